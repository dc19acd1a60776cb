//! The keys of `site.toml`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use toml::de::DeValue;

use super::colours::Colours;
use super::logo::Logo;
use super::stylesheet;
use crate::content::names;
use crate::input::{Problems, Source, check_inside, find_file, plain_digits};
use crate::locale::is_language_code;

const KEYS: &str = "id, address, language, logo, stylesheet, puzzles, budget-kb and the table [colours]";
const LONGEST_ID: usize = 64;

#[derive(Debug, Default)]
pub(crate) struct Settings {
    /// Names the course.
    pub(crate) id: Option<String>,
    /// Where the site is published, which link previews and search engines want in full. It ends with a slash.
    pub(crate) address: Option<String>,
    /// The name of the folder whose language is at the site's root.
    pub(crate) language: Option<String>,
    pub(crate) logo: Option<Arc<Logo>>,
    /// Minified, and safe inside a `style` element.
    pub(crate) stylesheet: String,
    pub(crate) colours: Option<Colours>,
    pub(crate) hides_puzzles: bool,
    pub(crate) budget_kb: Option<usize>,
}

impl Settings {
    pub(crate) fn path(content: &Path) -> PathBuf {
        content.join("site.toml")
    }

    pub(crate) fn load(content: &Path, problems: &mut Problems) -> Self {
        let (path, mut settings) = (Self::path(content), Self::default());
        let Some(source) = path.exists().then(|| Source::read(content, &path, problems)).flatten() else {
            return settings;
        };
        for (key, value) in source.toml(problems).unwrap_or_default() {
            if let Err(cause) = settings.set(key.get_ref(), value.get_ref(), content, &source, problems) {
                source.report(key.span().start, cause, problems);
            }
        }
        settings
    }

    /// The page's background, light and dark.
    pub(crate) fn backgrounds(&self) -> [String; 2] {
        self.colours.as_ref().unwrap_or(&Colours::OURS).backgrounds()
    }

    fn set(
        &mut self,
        key: &str,
        value: &DeValue,
        content: &Path,
        source: &Source,
        problems: &mut Problems,
    ) -> Result<(), String> {
        let must = |what: &str| format!("`{key}` must be {what}");
        let fault = |cause: String| format!("the {key} `{}` {cause}", value.as_str().unwrap_or_default());
        let file = |example: &str| {
            let name = value
                .as_str()
                .ok_or_else(|| must(&format!("a file's name in quotes, as in \"{example}\"")))?;
            let found = find_file(content, &source.path, name).map_err(str::to_owned);
            found.and_then(|path| check_inside(content, &path).map(|()| path)).map_err(fault)
        };
        match key {
            "id" => {
                let id = value.as_str().map(names::plain);
                let id = id.filter(|id| names::is_valid(id) && id.chars().count() <= LONGEST_ID);
                let form =
                    format!("1 to {LONGEST_ID} letters, digits, - or _ in quotes, as in \"oak-school\"");
                self.id = Some(id.ok_or_else(|| must(&form))?);
            }
            "address" => {
                let address = value.as_str().map(plain).filter(|address| is_folder_on_the_web(address));
                let address =
                    address.ok_or_else(|| must("the site's folder, as in \"https://example.org/game/\""))?;
                self.address = Some(format!("{}/", address.trim_end_matches('/')));
            }
            "language" => {
                let code = value
                    .as_str()
                    .map(plain)
                    .ok_or_else(|| must("a language's code in quotes, as in \"fr\""))?;
                if !is_language_code(&code) || !content.join(&code).is_dir() {
                    return Err(must(&format!(
                        "the code of a language that has a folder here; `{code}` has none"
                    )));
                }
                self.language = Some(code);
            }
            "logo" => self.logo = Some(Logo::read(content, &file("logo.png")?).map_err(fault)?),
            "stylesheet" => self.stylesheet = stylesheet::read(content, &file("extra.css")?, problems),
            "puzzles" => self.hides_puzzles = !value.as_bool().ok_or_else(|| must("true or false"))?,
            "budget-kb" => {
                let number =
                    value.as_integer().and_then(|kb| usize::from_str_radix(kb.as_str(), kb.radix()).ok());
                self.budget_kb =
                    Some(number.filter(|&kb| kb > 0).ok_or_else(|| must("a whole number of KB, as in 300"))?);
            }
            "colours" | "colors" if self.colours.is_none() => {
                let table =
                    value.as_table().ok_or_else(|| must("a table: [colours], and its keys below it"))?;
                self.colours = Some(Colours::read(table, source, problems));
            }
            _ => return Err(format!("unknown key `{key}`; the keys are {KEYS}")),
        }
        Ok(())
    }
}

fn plain(text: &str) -> String {
    plain_digits(text).trim().to_owned()
}

fn is_folder_on_the_web(address: &str) -> bool {
    let rest = address.strip_prefix("https://").or_else(|| address.strip_prefix("http://"));
    rest.is_some_and(|rest| !rest.is_empty() && !rest.contains(['?', '#', ' ']) && !rest.ends_with(".html"))
}
