//! Tells by its name that a page or a folder is a draft, or a copy that a file manager or a syncing tool made.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use game::digit;

use super::names;

const DRAFTS: [&str; 6] = ["draft", "drafts", "مسودة", "مسودات", "المسودة", "المسودات"];
/// What Dropbox, Nextcloud, Syncthing, Google Drive and their like add to a name, after a bracket or a sign.
const CONFLICTS: [&str; 7] = ["conflict", "conflit", "konflikt", "متعارض", "تعارض", "sfconflict", "çakış"];
/// What Windows, macOS and Linux add to a copy's name, and what people add to a version that they put by.
const COPIES: &str = "copy copie copia cópia kopie kopia kopya kopyası копия نسخة نسخه کپی \
    backup bak old orig draft قديم قديمة احتياطية مسودة";
/// These may stand beside such a word, as in `Copy of` and `(3rd copy)`.
const FILLERS: &str = "of de di von van another st nd rd th من أخرى";
/// OneDrive adds the computer's name.
const COMPUTERS: &str = "desktop laptop pc macbook imac";

/// The names of the pages and the folders that stand together in one folder.
pub(super) struct Siblings(BTreeSet<String>);

impl Siblings {
    pub(super) fn new(paths: &[PathBuf]) -> Self {
        Self(paths.iter().map(|path| name(path)).collect())
    }

    /// The warning for `path`, if it is not meant to be published.
    pub(super) fn why_left_out(&self, path: &Path) -> Option<String> {
        let name = name(path);
        let what = if is_draft(&name) {
            "a draft"
        } else if is_conflict(&name) {
            "a conflicted copy"
        } else if self.is_copy(&name) {
            "a copy of the one beside it"
        } else {
            return None;
        };
        Some(format!("left out: by its name it is {what}; to publish it, rename it"))
    }

    /// Whether it is a sibling's name with the mark of a copy after it or before it.
    fn is_copy(&self, name: &str) -> bool {
        name.char_indices().skip(1).map(|(at, _)| name.split_at(at)).any(|(start, end)| {
            let is_parted =
                !(start.ends_with(char::is_alphanumeric) && end.starts_with(char::is_alphanumeric));
            let has_suffix = || self.0.contains(start) && (says_copy(end) || is_automatic(start, end));
            is_parted && (has_suffix() || (self.0.contains(end) && says_copy(start)))
        })
    }
}

/// In lower case, and without `.md`.
fn name(path: &Path) -> String {
    let name = names::plain(&path.file_name().unwrap_or_default().to_string_lossy()).to_lowercase();
    name.strip_suffix(".md").unwrap_or(&name).to_owned()
}

fn is_draft(name: &str) -> bool {
    let is_marked = |word: &&str| name.ends_with(&format!("({word})")) || name.ends_with(&format!(".{word}"));
    (name.starts_with('_') && name != "_index") || DRAFTS.contains(&name) || DRAFTS.iter().any(is_marked)
}

fn is_conflict(name: &str) -> bool {
    let mut in_brackets = name.split(['(', '[']).skip(1);
    in_brackets.any(|note| CONFLICTS.iter().any(|word| note.contains(word)))
        || [".sync-conflict-", "_conflict-", ".conflict"].iter().any(|mark| name.contains(mark))
}

fn says_copy(mark: &str) -> bool {
    words(mark).any(|word| is_among(word, COPIES))
        && words(mark).all(|word| is_among(word, COPIES) || is_among(word, FILLERS))
}

/// A download's ` (1)`, iCloud's ` 2` or a computer's name. `unit 2` beside `unit` is no copy, but `01-a 2` is.
fn is_automatic(original: &str, mark: &str) -> bool {
    let is_number = |text: &str| !text.is_empty() && text.chars().all(|letter| digit(letter).is_some());
    let is_numbered = original.starts_with(|first| digit(first).is_some());
    mark.trim_start().strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).is_some_and(is_number)
        || (is_numbered && mark.strip_prefix(' ').is_some_and(is_number))
        || (mark.starts_with('-') && words(mark).any(|word| is_among(word, COMPUTERS)))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty())
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}
