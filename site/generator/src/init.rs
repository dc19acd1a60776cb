//! `init`

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};

use crate::console;
use crate::host::Host;

const SETTINGS: &str = include_str!("../starter/site.toml");
const PAGE_NAMES: [&str; 2] = ["01-how-to-play.md", "02-first-lesson.md"];
const ARABIC_PAGES: [&str; 2] =
    [include_str!("../starter/ar/01-how-to-play.md"), include_str!("../starter/ar/02-first-lesson.md")];
const ENGLISH_PAGES: [&str; 2] =
    [include_str!("../starter/en/01-how-to-play.md"), include_str!("../starter/en/02-first-lesson.md")];

/// The options of `init`.
#[derive(Debug, clap::Args)]
pub struct Options {
    /// The site's folder; . for the one that you are in
    dir: PathBuf,
    /// The language's code. For any but ar and en, you get the English to translate
    #[arg(long, value_name = "CODE", default_value = "ar")]
    language: String,
}

pub(crate) fn run(Options { dir, language }: &Options, host: &Host) -> Result<()> {
    let (strings, pages) = match language.as_str() {
        "ar" => (include_str!("../starter/ar/strings.toml").to_owned(), ARABIC_PAGES),
        "en" => (include_str!("../starter/en/strings.toml").to_owned(), ENGLISH_PAGES),
        other => (site::strings_to_translate(other).map_err(|cause| anyhow!(cause))?, ENGLISH_PAGES),
    };
    let content = dir.join("content");
    let folder = content.join(language);
    ensure!(!folder.exists(), "{} is there already; nothing was changed", folder.display());
    let is_new_site = !fs::read_dir(&content).is_ok_and(|mut entries| entries.next().is_some());

    // Each `RandomState` has keys of its own, seeded by the system.
    let id = format!("\"course-{:016x}\"", RandomState::new().hash_one(()));
    let settings =
        SETTINGS.replace("\"ID\"", &id).replace("language = \"ar\"", &format!("language = \"{language}\""));
    let mut files = Vec::from_iter(is_new_site.then(|| (content.join("site.toml"), settings.as_str())));
    files.push((folder.join("strings.toml"), &strings));
    files.extend(PAGE_NAMES.map(|name| folder.join(name)).into_iter().zip(pages));
    fs::create_dir_all(&folder).with_context(|| format!("cannot make the folder {}", folder.display()))?;
    for (path, text) in files {
        fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
        console::print(path.display());
    }
    console::tell(match &host.checkout {
        None if dir == Path::new(".") => format!("Now run: {} serve", host.name()),
        Some(_) => format!("Now run: {} serve --content {}", host.name(), content.display()),
        None => format!("Now go to the folder {}, and run: {} serve", dir.display(), host.name()),
    });
    Ok(())
}
