//! The guide: finds a language's pages, orders them, and checks the links between them.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use crate::markdown::{self, Rendered};
use crate::source::Source;
use crate::{Problems, ids};

#[derive(Debug)]
pub(crate) struct Page {
    name: String,
    pub(crate) body: Rendered,
    source: Source,
}

impl Page {
    pub(crate) fn id(&self) -> String {
        ids::of(&self.name)
    }
}

pub(crate) fn load(folder: &Path, problems: &mut Problems) -> Vec<Page> {
    let mut pages = Vec::new();
    for (_, name, path) in page_files(folder, problems) {
        if let Some(source) = Source::read(&path, problems) {
            pages.push(Page { name, body: markdown::render(&source, problems), source });
        }
    }
    check_links(&pages, problems);
    pages
}

/// The number, name and path of each `NN-name.md`, in order.
fn page_files(folder: &Path, problems: &mut Problems) -> BTreeSet<(u32, String, PathBuf)> {
    let entries = fs::read_dir(folder).and_then(Iterator::collect::<Result<Vec<_>, _>>);
    let entries = entries.map_err(|error| problems.add(folder, None, error)).unwrap_or_default();
    let mut files = BTreeSet::new();
    for path in entries.iter().map(fs::DirEntry::path) {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        // Editors and file managers leave such files beside the real ones.
        let is_stray = stem.starts_with(['.', '~', '#']);
        if is_stray || !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("md")) {
            continue;
        }
        match stem.split_once('-').and_then(|(number, name)| Some((number.parse().ok()?, name))) {
            Some((number, name)) => drop(files.insert((number, name.to_owned(), path.clone()))),
            None => {
                problems.add(&path, None, "a page's file must be named NN-name.md, as in 01-how-to-play.md")
            }
        }
    }
    files
}

fn check_links(pages: &[Page], problems: &mut Problems) {
    let mut names = BTreeSet::from(ids::RESERVED);
    for Page { name, body, source } in pages {
        let anchors = body.anchors.iter().map(|(name, offset)| (name, *offset));
        for (name, offset) in anchors.chain([(name, 0)]) {
            if name.is_empty()
                || !name.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter))
            {
                source.report(
                    offset,
                    format!("the name `{name}` may hold only letters, digits, - and _"),
                    problems,
                );
            } else if !names.insert(name) {
                source.report(offset, format!("the name `{name}` is already taken"), problems);
            }
        }
    }
    for Page { body, source, .. } in pages {
        for (name, offset) in body.links.iter().filter(|(name, _)| !names.contains(name.as_str())) {
            source.report(*offset, format!("the link `#{name}` leads nowhere"), problems);
        }
    }
}
