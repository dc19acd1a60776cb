//! Finds a language's page files and the folders that group them, and puts them in order.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use game::{digit, is_invisible};

use super::unmeant::Siblings;
use crate::input::{Problems, is_stray, limits, plain_digits};

/// A language's folder, or a section's.
#[derive(Debug, Default)]
pub(super) struct Outline {
    /// Its `index.md` or `_index.md`.
    pub(super) index: Option<PathBuf>,
    pub(super) entries: Vec<Entry>,
}

#[derive(Debug)]
pub(super) struct Entry {
    pub(super) number: Option<u64>,
    /// The file's or folder's name, without its number and `.md`.
    pub(super) label: String,
    pub(super) path: PathBuf,
    /// `None` for a page.
    pub(super) section: Option<Outline>,
}

impl Outline {
    pub(super) fn read(folder: &Path, problems: &mut Problems) -> Self {
        let mut walk = Walk { seen: folder.canonicalize().into_iter().collect(), problems };
        let outline = walk.outline(folder, 0);
        if walk.is_past_limit() {
            problems.add(folder, format!("more than {} folders", limits::FOLDERS));
        } else if outline.count_files() > limits::PAGES {
            problems.add(folder, format!("more than {} pages", limits::PAGES));
        } else {
            return outline;
        }
        Self::default()
    }

    fn count_files(&self) -> usize {
        let count = |entry: &Entry| entry.section.as_ref().map_or(1, Self::count_files);
        usize::from(self.index.is_some()) + self.entries.iter().map(count).sum::<usize>()
    }
}

pub(super) fn has_pages(folder: &Path) -> bool {
    let mut problems = Problems::default();
    // An outline that passes a limit is empty, with an error.
    Outline::read(folder, &mut problems).count_files() > 0 || problems.has_errors()
}

struct Walk<'a> {
    /// The real path of each folder so far, since a symbolic link can lead back to one.
    seen: BTreeSet<PathBuf>,
    problems: &'a mut Problems,
}

impl Walk<'_> {
    /// The language's own folder is not counted.
    fn is_past_limit(&self) -> bool {
        self.seen.len() > limits::FOLDERS + 1
    }

    fn outline(&mut self, folder: &Path, depth: usize) -> Outline {
        let files = fs::read_dir(folder).and_then(Iterator::collect::<Result<Vec<_>, _>>);
        let files = files.map_err(|error| self.problems.add(folder, error)).unwrap_or_default();
        let mut paths: Vec<PathBuf> = files.iter().map(fs::DirEntry::path).collect();
        paths.sort_by_cached_key(|path| (path.is_symlink(), path.clone()));
        let (mut outline, siblings) = (Outline::default(), Siblings::new(&paths));
        for path in paths {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            if is_stray(&name) {
                continue;
            }
            if let Some(cause) = siblings.why_left_out(&path) {
                if is_page(&path) || self.holds_pages(&path) {
                    self.problems.warn(&path, cause);
                }
            } else if path.is_dir() {
                let section = self.section(&path, depth + 1);
                outline.entries.extend(section.map(|section| Entry::new(&name, path, Some(section))));
            } else if !is_page(&path) {
                self.check_ending(&path);
            } else if !is_index(&stem(&path)) {
                outline.entries.push(Entry::new(&stem(&path), path, None));
            } else if outline.index.replace(path.clone()).is_some() {
                self.problems.add(&path, "a folder has index.md or _index.md, but not both");
            }
        }
        outline.entries.sort_by_cached_key(Entry::rank);
        outline
    }

    /// `None` if the folder holds no pages.
    fn section(&mut self, folder: &Path, depth: usize) -> Option<Outline> {
        if self.is_past_limit() {
            return None;
        }
        if !self.seen.insert(folder.canonicalize().ok()?) {
            self.problems.warn(folder, "this leads to a folder that is already read, and is left out");
            return None;
        }
        let section = Some(self.outline(folder, depth)).filter(|section| section.count_files() > 0)?;
        if depth == limits::SECTION_DEPTH + 1 {
            self.problems
                .add(folder, format!("sections are nested more than {} deep", limits::SECTION_DEPTH));
        }
        Some(section)
    }

    /// Looks into a folder that is left out, whose problems then do not count.
    fn holds_pages(&self, folder: &Path) -> bool {
        let mut walk = Walk { seen: self.seen.clone(), problems: &mut Problems::default() };
        folder.is_dir() && walk.section(folder, 0).is_some()
    }

    /// Notepad adds `.txt` to a name, and other tools end a page's in `.markdown`.
    fn check_ending(&mut self, path: &Path) {
        let meant = path.with_extension("");
        match path.extension().and_then(|ending| ending.to_str()) {
            Some("txt") if is_page(&meant) && !meant.exists() => {
                self.problems.add(path, "a page's file must end in .md; take .txt off its name")
            }
            Some("markdown" | "mdx") => self.problems.warn(path, "left out: a page's file must end in .md"),
            _ => {}
        }
    }
}

impl Entry {
    fn new(name: &str, path: PathBuf, section: Option<Outline>) -> Self {
        let (number, label) = split_number(name);
        Self { number, label, path, section }
    }

    /// By number, then by name. Among those without a number, `unit2` comes before `unit10`.
    fn rank(&self) -> (u64, String, u64, PathBuf) {
        let Some(number) = self.number else {
            let label = plain_digits(&self.label);
            let (words, rest) =
                label.split_at(label.find(|it: char| it.is_ascii_digit()).unwrap_or(label.len()));
            let digits = rest.split(|it: char| !it.is_ascii_digit()).next().unwrap_or_default();
            return (u64::MAX, words.to_owned(), digits.parse().unwrap_or(0), self.path.clone());
        };
        (number, self.label.clone(), 0, self.path.clone())
    }
}

/// The number that orders a file or a folder, and the rest of its name.
pub(super) fn split_number(name: &str) -> (Option<u64>, String) {
    let name = name.trim_matches(is_invisible);
    let rest = name.trim_start_matches(|letter| digit(letter).is_some() || is_invisible(letter));
    let label = if rest.is_empty() { Some(name) } else { rest.strip_prefix(['-', '_', ' ', '.']) };
    let number = plain_digits(&name[..name.len() - rest.len()]).parse().ok().filter(|_| label.is_some());
    let label = label.filter(|_| number.is_some()).unwrap_or(name);
    (number, label.strip_prefix("- ").unwrap_or(label).trim().to_owned())
}

fn is_page(path: &Path) -> bool {
    !is_stray(&path.file_name().unwrap_or_default().to_string_lossy())
        && path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("md"))
        && !stem(path).eq_ignore_ascii_case("readme")
}

fn is_index(stem: &str) -> bool {
    ["index", "_index"].iter().any(|index| stem.eq_ignore_ascii_case(index))
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
