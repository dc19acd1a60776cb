//! One language's folder: its strings and its guide.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::guide;
use super::outline::has_pages;
use super::page::Page;
use super::proofs::Proofs;
use super::settings::Settings;
use super::unmeant::Siblings;
use crate::input::{Problems, Source, is_stray};
use crate::locale::{MAIN_LANGUAGE, Translation, is_language_code};

#[derive(Debug)]
pub(crate) struct Edition {
    pub(crate) translation: Translation,
    pub(crate) pages: Vec<Page>,
}

/// The root's language first, then the others by their codes.
pub(crate) fn load_all(
    content: &Path,
    settings: &Settings,
    proofs: &mut Proofs,
    problems: &mut Problems,
) -> Vec<Edition> {
    let mut codes = language_codes(content, problems);
    let root = settings.language.clone().or_else(|| usual_root(content, &codes, problems));
    codes.retain(|code| Some(code) != root.as_ref());
    let load = |code: String| {
        let folder = content.join(&code);
        let mut translation = Translation::load(content, &code, problems);
        translation.language.is_root = Some(&code) == root.as_ref();
        let pages = guide::load(content, &folder, &translation.language, proofs, problems);
        Edition { translation, pages }
    };
    root.iter().cloned().chain(codes).map(load).collect()
}

/// Arabic, or else the only language.
fn usual_root(content: &Path, codes: &BTreeSet<String>, problems: &mut Problems) -> Option<String> {
    match Vec::from_iter(codes.iter().map(String::as_str))[..] {
        _ if codes.contains(MAIN_LANGUAGE) => return Some(MAIN_LANGUAGE.to_owned()),
        [only] => return Some(only.to_owned()),
        [] => problems.add(
            content,
            "holds no language; put the pages in a folder that is named by its code, such as ar or en",
        ),
        [first, ..] => problems.add(
            &Settings::path(content),
            format!("name the language that opens first, as in language = \"{first}\""),
        ),
    }
    None
}

/// Other folders, such as one of pictures, are not languages.
fn language_codes(content: &Path, problems: &mut Problems) -> BTreeSet<String> {
    let mut codes = BTreeSet::new();
    let entries = fs::read_dir(content).into_iter().flatten().flatten();
    let folders: Vec<PathBuf> = entries.map(|entry| entry.path()).filter(|path| path.is_dir()).collect();
    let siblings = Siblings::new(&folders);
    for folder in &folders {
        let name = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let is_begun = || folder.join("strings.toml").exists() || has_pages(folder);
        match siblings.why_left_out(folder) {
            _ if is_stray(&name) => {}
            Some(cause) if is_begun() => problems.warn(folder, cause),
            None if is_language_code(&name) && is_begun() => drop(codes.insert(name)),
            None if !name.starts_with(MAIN_LANGUAGE) && declares_language(content, folder) => {
                problems.add(folder, "a language's folder must be named by its code, as in en or pt-BR");
            }
            _ => {}
        }
    }
    codes
}

fn declares_language(content: &Path, folder: &Path) -> bool {
    let strings = Source::read(content, &folder.join("strings.toml"), &mut Problems::default());
    strings.is_some_and(|strings| strings.text.contains("[language]"))
}
