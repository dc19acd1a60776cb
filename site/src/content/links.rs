//! Turns each link to a page or a heading into its address in the built page. One that leads nowhere keeps its words.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::take;
use std::path::Path;

use game::{Game, is_invisible};
use percent_encoding::percent_decode_str;

use super::anchors::Anchors;
use super::markdown::{Kind, Node, visit};
use super::outline::split_number;
use super::page::Page;
use super::{ids, names};
use crate::input::{Problems, Source};
use crate::locale::is_language_code;

const SCHEMES: [&str; 3] = ["https://", "http://", "mailto:"];
/// The game's addresses that are no name in the content.
const SCREENS: [&str; 2] = ["/puzzles", "/progress"];
const DRAFT: &str = "leads to a draft, which is not published";

/// The way from a language's folder to a file or a folder, without `.md`.
type Way = Vec<String>;

/// What each of a language's files and folders has become.
pub(super) struct Files<'a> {
    folder: &'a Path,
    /// The index of a page, or of a section's first.
    pages: BTreeMap<Way, usize>,
    drafts: BTreeSet<Way>,
    draft_names: BTreeSet<String>,
}

impl<'a> Files<'a> {
    pub(super) fn new(folder: &'a Path) -> Self {
        Self { folder, pages: BTreeMap::new(), drafts: BTreeSet::new(), draft_names: BTreeSet::new() }
    }

    pub(super) fn add_page(&mut self, file: &Path, page: usize) {
        self.pages.insert(self.way(file), page);
    }

    /// `folder` and its index lead to `page`.
    pub(super) fn add_index(&mut self, folder: &Path, page: usize) {
        for name in ["", "index", "_index"] {
            self.pages.entry(self.way(&folder.join(name))).or_insert(page);
        }
    }

    /// A page's file, or a whole section's folder.
    pub(super) fn add_draft(&mut self, path: &Path, name: String) {
        self.drafts.insert(self.way(path));
        self.draft_names.insert(name);
    }

    fn way(&self, path: &Path) -> Way {
        path.strip_prefix(self.folder)
            .unwrap_or(path)
            .iter()
            .map(|step| plain_step(&step.to_string_lossy()))
            .collect()
    }

    /// A link starts at its page's folder, or with `/` or Zola's `@/` at the language's. Other generators give pages
    /// other addresses, so one that leads to no file goes to the page that its last name fits.
    fn find(&self, link: &str, from: &Path) -> Result<usize, &'static str> {
        let from_top = link.strip_prefix("@/").or_else(|| link.strip_prefix('/'));
        let mut way = self.way(from.parent().filter(|_| from_top.is_none()).unwrap_or(self.folder));
        for step in from_top.unwrap_or(link).split(['/', '\\']) {
            match step {
                "" | "." => {}
                ".." => drop(way.pop()),
                name if way.is_empty() && self.folder.ends_with(name) => {}
                name => way.push(plain_step(name)),
            }
        }
        let name = |way: &Way| way.last().map(|last| names::of_heading(&split_number(last).1));
        let mut fitting =
            self.pages.iter().filter(|(other, _)| name(other) == name(&way)).map(|(_, &page)| page);
        match self.pages.get(&way) {
            Some(&page) => Ok(page),
            None if (1..=way.len()).any(|steps| self.drafts.contains(&way[..steps])) => Err(DRAFT),
            None if way
                .first()
                .is_some_and(|top| is_language_code(top) && self.folder.with_file_name(top).is_dir()) =>
            {
                Err("leaves this language's folder")
            }
            None => {
                let only = fitting.next().filter(|&first| fitting.all(|page| page == first));
                only.ok_or("leads to no page; its path starts at this page's folder")
            }
        }
    }
}

fn plain_step(name: &str) -> String {
    let name = names::plain(name);
    name.rsplit_once('.')
        .filter(|(_, ending)| ["md", "html"].contains(&ending.to_lowercase().as_str()))
        .map_or(&*name, |(stem, _)| stem)
        .to_owned()
}

fn decoded(text: &str) -> String {
    names::plain(&percent_decode_str(text).decode_utf8_lossy())
}

pub(super) fn resolve(pages: &mut [Page], anchors: &Anchors, files: &Files, problems: &mut Problems) {
    for (index, page) in pages.iter_mut().enumerate() {
        let linker = Linker { anchors, files, page: index, prefix: &page.prefix };
        linker.resolve(&mut page.body.blocks, &page.source, problems);
        for phrase in page.body.boards.iter_mut().flat_map(|board| board.phrases_mut()) {
            if let Some(source) = &phrase.source {
                linker.resolve(&mut phrase.nodes, source, problems);
            }
        }
    }
}

/// Follows the links of one page.
struct Linker<'a> {
    anchors: &'a Anchors,
    files: &'a Files<'a>,
    page: usize,
    prefix: &'a str,
}

impl Linker<'_> {
    fn resolve(&self, nodes: &mut [Node], source: &Source, problems: &mut Problems) {
        visit(nodes, &mut |node| {
            let Kind::Link { address, .. } = &mut node.kind else { return };
            let link = take(address);
            let moves = link.strip_prefix("#play=").map(|moves| decoded(moves).parse::<Game>());
            match (moves, self.address(link.trim_matches(is_invisible), &source.path)) {
                (Some(Err(error)), _) => {
                    source.report(node.offset, format!("illegal position: {error}"), problems)
                }
                (_, Ok(found)) => *address = found,
                (_, Err(cause)) => source.warn(node.offset, format!("the link `{link}` {cause}"), problems),
            }
        });
    }

    fn address(&self, link: &str, from: &Path) -> Result<String, &'static str> {
        if SCHEMES.iter().any(|it| link.get(..it.len()).is_some_and(|start| start.eq_ignore_ascii_case(it))) {
            return Ok(link.to_owned());
        }
        let (file, part) = link.split_once('#').unwrap_or((link, ""));
        let (file, part) = (decoded(file), decoded(part));
        let name = if file.is_empty() { self.name(&part) } else { self.name_in_file(&file, &part, from) };
        name.map(|name| format!("#{}", ids::of(name)))
    }

    fn name<'a>(&'a self, name: &'a str) -> Result<&'a str, &'static str> {
        match self.anchors.find(name, self.page, self.prefix)? {
            Some(found) => Ok(found),
            None if SCREENS.contains(&name) || name.starts_with("play=") => Ok(name),
            None => Err(if self.files.draft_names.contains(name) { DRAFT } else { "leads nowhere" }),
        }
    }

    fn name_in_file(&self, file: &str, part: &str, from: &Path) -> Result<&str, &'static str> {
        if file.contains(':') || file.starts_with("//") {
            return Err("must be a page's file, or begin with #, https://, http:// or mailto:");
        }
        let page = self.files.find(file, from)?;
        let name = if part.is_empty() { self.anchors.page(page) } else { self.anchors.in_page(page, part) };
        name.ok_or("leads to a page that has no such heading")
    }
}
