//! Gives each page and heading of a language a name that no other has, since they all share one HTML page.
//!
//! The names that the author chose come first. A heading without one is named by its words, as on GitHub.

use std::collections::{BTreeMap, BTreeSet};

use super::markdown::{Kind, plain_text, visit};
use super::page::Page;
use super::{ids, names};
use crate::input::{Problems, Source};

#[derive(Default)]
pub(super) struct Anchors {
    /// The game's, the pages' and each `{#name}`.
    chosen: BTreeSet<String>,
    /// For each page, the name of what each `#part` means in it.
    parts: Vec<BTreeMap<String, String>>,
    /// For each name that headings' words give, the names that those headings got.
    automatic: BTreeMap<String, Vec<String>>,
    /// The name of each page that could not keep its file's, by its sections and that name.
    renamed: BTreeMap<(String, String), String>,
    /// Every name that has been given.
    taken: BTreeSet<String>,
    page_names: Vec<String>,
}

impl Anchors {
    pub(super) fn assign(pages: &mut [Page], problems: &mut Problems) -> Self {
        let mut anchors =
            Self { chosen: ids::RESERVED.split(' ').map(str::to_owned).collect(), ..Self::default() };
        anchors.rename_namesakes(pages);
        anchors.page_names = pages.iter().map(|page| page.name.clone()).collect();
        anchors.parts = pages.iter_mut().map(|page| anchors.claim_chosen(page, problems)).collect();
        anchors.taken = anchors.chosen.clone();
        for (index, page) in pages.iter_mut().enumerate() {
            anchors.name_headings(page, index);
        }
        anchors
    }

    /// A section's page whose name is taken outside the sections, or in an earlier one, gets its sections' before it.
    fn rename_namesakes(&mut self, pages: &mut [Page]) {
        let outside = pages.iter().filter(|page| page.prefix.is_empty()).map(|page| page.name.clone());
        let mut owners: BTreeMap<_, _> =
            outside.chain(self.chosen.clone()).map(|name| (name, String::new())).collect();
        for page in pages {
            if *owners.entry(page.name.clone()).or_insert_with(|| page.prefix.clone()) != page.prefix {
                page.name.insert_str(0, &page.prefix);
                self.renamed.insert((page.prefix.clone(), page.own_name.clone()), page.name.clone());
            }
        }
    }

    fn claim_chosen(&mut self, page: &mut Page, problems: &mut Problems) -> BTreeMap<String, String> {
        let mut parts = BTreeMap::new();
        if page.own_name.is_empty() {
            problems.add(&page.source.path, "a page's file must have a name, as in 01-how-to-play.md");
        } else {
            self.claim(&page.name, 0, &page.source, problems);
        }
        // A title may repeat its page's name.
        page.body.title_name.take_if(|(name, _)| *name == page.name);
        let mut claim = |name: &mut String, offset: usize| {
            *name = names::plain(name);
            self.claim(name, offset, &page.source, problems);
            parts.insert(name.clone(), name.clone());
        };
        if let Some((name, offset)) = &mut page.body.title_name {
            claim(name, *offset);
        }
        visit(&mut page.body.blocks, &mut |node| {
            if let Kind::Heading { name: Some(name), .. } = &mut node.kind {
                claim(name, node.offset);
            }
        });
        parts
    }

    fn claim(&mut self, name: &str, offset: usize, source: &Source, problems: &mut Problems) {
        if !names::is_valid(name) {
            source.report(
                offset,
                format!("the name `{name}` may hold only letters, digits, - and _"),
                problems,
            );
        } else if !self.chosen.insert(name.to_owned()) {
            source.report(offset, format!("the name `{name}` is already taken"), problems);
        }
    }

    fn name_headings(&mut self, page: &mut Page, index: usize) {
        let mut repeats = BTreeMap::new();
        let title = self.free_part(names::of_heading(&page.body.title), index, &mut repeats);
        self.add_part(title, &page.name, index);
        visit(&mut page.body.blocks, &mut |node| {
            let Kind::Heading { name, .. } = &mut node.kind else { return };
            let words = names::of_heading(&plain_text(&node.children));
            if words.is_empty() || name.as_ref() == Some(&words) {
                return;
            }
            let part = self.free_part(words, index, &mut repeats);
            let name = name.get_or_insert_with(|| self.free_name(&part, &page.name));
            self.add_part(part, name, index);
        });
        self.parts[index].entry(page.own_name.clone()).or_insert_with(|| page.name.clone());
    }

    /// In one page, the same words again end in `-1`, `-2`, and so on.
    fn free_part(&self, words: String, page: usize, repeats: &mut BTreeMap<String, usize>) -> String {
        let mut part = words.clone();
        while self.parts[page].contains_key(&part) {
            let count = repeats.entry(words.clone()).or_default();
            *count += 1;
            part = format!("{words}-{count}");
        }
        part
    }

    /// The page's name goes before one that is taken.
    fn free_name(&mut self, part: &str, page: &str) -> String {
        let mut name = if self.taken.contains(part) { format!("{page}-{part}") } else { part.to_owned() };
        while !self.taken.insert(name.clone()) {
            name.push('-');
        }
        name
    }

    fn add_part(&mut self, part: String, name: &str, page: usize) {
        if !part.is_empty() {
            self.automatic.entry(part.clone()).or_default().push(name.to_owned());
            self.parts[page].insert(part, name.to_owned());
        }
    }

    pub(super) fn page(&self, page: usize) -> Option<&str> {
        self.page_names.get(page).map(String::as_str)
    }

    /// What `file.md#part` leads to.
    pub(super) fn in_page(&self, page: usize, part: &str) -> Option<&str> {
        let parts = self.parts.get(page)?;
        parts.get(part).or_else(|| parts.get(&part.to_lowercase())).map(String::as_str)
    }

    /// What `#name` leads to from the page of that index, in the sections that `prefix` names.
    pub(super) fn find(&self, name: &str, page: usize, prefix: &str) -> Result<Option<&str>, &'static str> {
        let sibling = self.renamed.get(&(prefix.to_owned(), name.to_owned()));
        let chosen = sibling.or_else(|| self.chosen.get(name)).map(String::as_str);
        if let Some(found) = chosen.or_else(|| self.in_page(page, name)) {
            return Ok(Some(found));
        }
        match self.automatic.get(&name.to_lowercase()).map(Vec::as_slice) {
            Some([only]) => Ok(Some(only)),
            Some(_) => Err("fits headings of several pages; name the file too, as in 02-name.md#part"),
            None => Ok(self.taken.get(name).map(String::as_str)),
        }
    }
}
