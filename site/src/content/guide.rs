//! The guide: reads a language's pages in order, groups them in sections, and links them.

use std::path::Path;

use super::anchors::Anchors;
use super::document::DocumentReader;
use super::links::{self, Files};
use super::markdown::Direction;
use super::names;
use super::outline::{Entry, Outline};
use super::page::{Page, Section};
use super::proofs::Proofs;
use crate::input::{Problems, Source};
use crate::locale::Language;

/// The pages in `folder`, which is that of `language` in `content`.
pub(crate) fn load(
    content: &Path,
    folder: &Path,
    language: &Language,
    proofs: &mut Proofs,
    problems: &mut Problems,
) -> Vec<Page> {
    let outline = Outline::read(folder, problems);
    let mut guide = Guide::new(content, folder, language, proofs, problems);
    let index = outline.index.as_ref().map(|path| guide.read(path, "index", "", false));
    match index.filter(|index| !index.body.blocks.is_empty() || index.body.is_draft) {
        Some(index) => guide.add(titled(index, "index")),
        None => guide.files.add_index(folder, 0),
    }
    guide.add_entries(&outline.entries, "");
    guide.finish()
}

/// A guide of one page, `page.md`.
#[cfg(feature = "fuzz")]
pub(crate) fn of_text(
    text: &str,
    language: &Language,
    proofs: &mut Proofs,
    problems: &mut Problems,
) -> Vec<Page> {
    let mut guide = Guide::new(Path::new(""), Path::new(""), language, proofs, problems);
    let source = Source::new(Path::new("page.md"), text);
    let body = guide.reader.read(&source, true, guide.problems);
    guide.add(Page::new("page", "", source, body));
    guide.finish()
}

struct Guide<'a> {
    content: &'a Path,
    reader: DocumentReader<'a>,
    pages: Vec<Page>,
    files: Files<'a>,
    problems: &'a mut Problems,
}

impl<'a> Guide<'a> {
    fn new(
        content: &'a Path,
        folder: &'a Path,
        language: &Language,
        proofs: &'a mut Proofs,
        problems: &'a mut Problems,
    ) -> Self {
        let reader = DocumentReader::new(content, Direction::of_language(language), proofs);
        Self { content, reader, pages: Vec::new(), files: Files::new(folder), problems }
    }

    fn add_entries(&mut self, entries: &[Entry], prefix: &str) {
        for entry in entries {
            match &entry.section {
                Some(section) => self.add_section(entry, section, prefix),
                None => {
                    let page = self.read(&entry.path, &entry.label, prefix, true);
                    if entry.number.is_none() && !page.body.is_draft {
                        let cause = "this page comes after the numbered ones; to place it, name it as in 01-how-to-play.md";
                        self.problems.warn(&entry.path, cause);
                    }
                    self.add(page);
                }
            }
        }
    }

    fn add_section(&mut self, entry: &Entry, section: &Outline, prefix: &str) {
        let first = self.pages.len();
        let index = section.index.as_ref().map(|path| self.read(path, &entry.label, prefix, false));
        let heading = match index.map(|index| titled(index, &entry.label)) {
            Some(index) if index.body.is_draft => return self.files.add_draft(&entry.path, index.name),
            Some(index) if !index.body.blocks.is_empty() => {
                self.add(index);
                None
            }
            Some(Page { body, .. }) => Some(Section { title: body.title, description: body.description }),
            None => Some(Section { title: title_of(&entry.label), description: String::new() }),
        };
        let inner = self.pages.len();
        self.add_entries(&section.entries, &format!("{prefix}{}-", names::of_file(&entry.label)));
        if let Some(last) = self.pages[inner..].last_mut() {
            last.closes += 1;
            match heading {
                Some(heading) => self.pages[first].opens.insert(0, heading),
                None => self.pages[first].heads_section = true,
            }
        }
        if self.pages.len() > first {
            self.files.add_index(&entry.path, first);
        } else if let Some(index) = section.index.as_ref().filter(|_| section.entries.is_empty()) {
            self.problems.warn(index, "this section has no pages and no text, so it is left out");
        }
    }

    /// A page that cannot be read keeps its name, so that links to it are not reported too.
    fn read(&mut self, path: &Path, label: &str, prefix: &str, needs_title: bool) -> Page {
        let source = Source::read(self.content, path, self.problems);
        let body = source.as_ref().map(|source| self.reader.read(source, needs_title, self.problems));
        Page::new(label, prefix, source.unwrap_or_else(|| Source::new(path, "")), body.unwrap_or_default())
    }

    fn add(&mut self, page: Page) {
        if page.body.is_draft {
            return self.files.add_draft(&page.source.path, page.name);
        }
        self.files.add_page(&page.source.path, self.pages.len());
        self.pages.push(page);
    }

    fn finish(mut self) -> Vec<Page> {
        let anchors = Anchors::assign(&mut self.pages, self.problems);
        links::resolve(&mut self.pages, &anchors, &self.files, self.problems);
        self.pages
    }
}

fn titled(mut index: Page, label: &str) -> Page {
    if index.body.title.is_empty() {
        index.body.title = title_of(label);
    }
    index
}

fn title_of(label: &str) -> String {
    label.replace(['-', '_'], " ")
}
