//! One language's folder: its strings and its guide.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use super::guide;
use super::outline::Outline;
use super::page::Page;
use super::proofs::Proofs;
use super::settings::Settings;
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
        let mut translation = Translation::load(&folder.join("strings.toml"), &code, problems);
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
    for entry in fs::read_dir(content).into_iter().flatten().flatten() {
        let (folder, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
        if is_language_code(&name) && (folder.join("strings.toml").exists() || has_pages(&folder)) {
            codes.insert(name);
        } else if !is_stray(&name) && !name.starts_with(MAIN_LANGUAGE) && declares_language(&folder) {
            problems.add(&folder, "a language's folder must be named by its code, as in en or pt-BR");
        }
    }
    codes
}

fn has_pages(folder: &Path) -> bool {
    let mut problems = Problems::default();
    // An outline that passes a limit is empty, with an error.
    folder.is_dir() && (Outline::read(folder, &mut problems).count_files() > 0 || problems.has_errors())
}

fn declares_language(folder: &Path) -> bool {
    let strings = Source::read(&folder.join("strings.toml"), &mut Problems::default());
    strings.is_some_and(|strings| strings.text.contains("[language]"))
}
