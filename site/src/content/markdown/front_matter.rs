//! The keys above a page: YAML between two lines of `---`, or TOML between two of `+++`.

use std::collections::BTreeMap;

use game::is_invisible;
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::input::{Problems, Source};

/// Other tools' keys that change nothing which an author would look for here.
const HARMLESS_KEYS: &str = "author authors categories category comments date dir direction extra keywords lang \
    language lastmod layout tags taxonomies template toc type updated";

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct FrontMatter {
    pub(crate) title: Option<String>,
    pub(crate) description: Option<String>,
    draft: bool,
    /// Jekyll's way to mark a draft.
    published: Option<bool>,
    #[serde(flatten)]
    others: BTreeMap<String, IgnoredAny>,
}

impl FrontMatter {
    /// Also gives the offset at which the Markdown begins. `None` if the keys are faulty, which is reported.
    ///
    /// pulldown-cmark's own option would also take any later text between two rules for front matter, and hide it.
    pub(crate) fn read(page: &Source, problems: &mut Problems) -> (Option<Self>, usize) {
        let mut lines = page.text.split('\n');
        let Some(fence @ ("---" | "+++")) = lines.next().map(bare) else { return (Some(Self::default()), 0) };
        let Some(count) = lines.clone().position(|line| bare(line) == fence) else {
            page.report(0, format!("the front matter has no closing `{fence}`"), problems);
            return (None, page.text.len());
        };
        let keys = page.part(&lines.take(count).map(tidied).collect::<String>(), page.line(0) + 1);
        let read = if fence == "---" { yaml(&keys) } else { toml(&keys) };
        let matter = read.map_err(|(offset, cause)| keys.report(offset, cause, problems)).ok();
        for (line, text) in (keys.line(0)..).zip(keys.text.lines()) {
            if let Some(cause) = matter.as_ref().and_then(|matter| matter.warning(text)) {
                keys.warn(keys.offset(line), cause, problems);
            }
        }
        (matter, page.offset(page.line(0) + count + 2))
    }

    pub(crate) fn is_draft(&self) -> bool {
        self.draft || self.published == Some(false)
    }

    /// A misspelt `draft` would publish the page, so no key is passed over in silence unless it is known to be harmless.
    fn warning(&self, line: &str) -> Option<String> {
        let (key, value) = line.split_once([':', '=']).map(|(key, value)| (key.trim_end(), value.trim()))?;
        let is_cut =
            !value.starts_with(['"', '\'']) && value.split(" #").skip(1).any(|rest| !rest.starts_with(' '));
        if is_cut && ["title", "description"].contains(&key) {
            return Some(format!("YAML ends `{key}` at the #; to keep the rest, put it in quotes"));
        }
        (self.others.contains_key(key) && !HARMLESS_KEYS.split(' ').any(|harmless| harmless == key))
            .then(|| format!("`{key}` has no effect; a page's keys are title, description and draft"))
    }
}

fn bare(line: &str) -> &str {
    line.trim_start_matches(is_invisible)
        .trim_end_matches(|last: char| last.is_whitespace() || is_invisible(last))
}

/// With its key in lower case, and without the unseen marks and no-break spaces around that.
fn tidied(line: &str) -> String {
    let line = bare(line);
    let words = line.find(|it: char| !it.is_ascii() && !it.is_whitespace() && !is_invisible(it));
    let (markup, words) = line.split_at(words.unwrap_or(line.len()));
    let mut markup = markup.replace(is_invisible, "").replace('\u{a0}', " ");
    let key = markup.find([':', '=']).filter(|_| !markup.starts_with(' ')).unwrap_or(0);
    markup[..key].make_ascii_lowercase();
    [&markup, words, "\n"].concat()
}

fn toml(keys: &Source) -> Result<FrontMatter, (usize, String)> {
    let advice = "each line here must be `key = value`, with straight quotes (\") around a text";
    toml::from_str(&keys.text).map_err(|error| {
        (error.span().map_or(0, |span| span.start), format!("{}; {advice}", error.message()))
    })
}

fn yaml(keys: &Source) -> Result<FrontMatter, (usize, String)> {
    let advice = "each line here must be `key: value`, with quotes around a value that holds a colon";
    serde_saphyr::from_str(&keys.text).map(Option::unwrap_or_default).map_err(|error| {
        let line = keys.line(0) + error.location().map_or(0, |place| place.line().saturating_sub(1) as usize);
        let message = error.without_snippet().render_with_formatter(&serde_saphyr::UserMessageFormatter);
        // Its own line number counts from the front matter's first.
        let cause = message.split(" at line ").next().unwrap_or_default();
        (keys.offset(line).min(keys.text.trim_end().len()), format!("{cause}; {advice}"))
    })
}
