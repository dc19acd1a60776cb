//! The keys above a page: YAML between two lines of `---`, or TOML between two of `+++`.

use std::collections::BTreeSet;

use game::is_invisible;
use toml::de::{DeTable, DeValue};
use yaml_rust2::parser::{Event, Parser};
use yaml_rust2::scanner::{ScanError, TScalarStyle};

use crate::input::{Problems, Source};

/// Other tools' keys that change nothing which an author would look for here.
const HARMLESS_KEYS: [&str; 20] = [
    "author",
    "authors",
    "categories",
    "category",
    "comments",
    "date",
    "dir",
    "direction",
    "extra",
    "keywords",
    "lang",
    "language",
    "lastmod",
    "layout",
    "tags",
    "taxonomies",
    "template",
    "toc",
    "type",
    "updated",
];

#[derive(Debug, Default)]
pub(crate) struct FrontMatter {
    pub(crate) title: String,
    pub(crate) description: String,
    pub(crate) is_draft: bool,
    /// It could not be read, which has been reported.
    pub(crate) is_faulty: bool,
    /// The offset at which the Markdown begins.
    pub(crate) end: usize,
}

struct Entry {
    key: String,
    /// `None` for a list or a table.
    value: Option<String>,
    /// The file's.
    line: usize,
}

impl FrontMatter {
    /// pulldown-cmark's own option would also take any later text between two rules for front matter, and hide it.
    pub(crate) fn read(page: &Source, problems: &mut Problems) -> Self {
        let mut lines = page.text.split('\n');
        let Some(fence @ ("---" | "+++")) = lines.next().map(bare) else { return Self::default() };
        let Some(count) = lines.clone().position(|line| bare(line) == fence) else {
            page.report(0, format!("the front matter has no closing `{fence}`"), problems);
            return Self { is_faulty: true, end: page.text.len(), ..Self::default() };
        };
        let first_line = page.line(0) + 1;
        let keys = page.part(&lines.take(count).map(tidied).collect::<String>(), first_line);
        let entries = if fence == "---" { yaml(&keys, problems) } else { toml(&keys, problems) };
        let end = page.offset(first_line + count + 1);
        let (mut matter, mut seen) =
            (Self { is_faulty: entries.is_none(), end, ..Self::default() }, BTreeSet::new());
        for Entry { key, value, line } in entries.into_iter().flatten() {
            let (name, offset) = (key.to_lowercase(), page.offset(line));
            let is_known = ["title", "description", "draft", "published"].contains(&name.as_str());
            if is_known && !seen.insert(name.clone()) {
                page.report(offset, format!("`{name}` is given twice"), problems);
            } else if is_known {
                matter.set(&name, value).unwrap_or_else(|cause| page.report(offset, cause, problems));
            } else if !HARMLESS_KEYS.contains(&name.as_str()) {
                let cause = format!("`{key}` has no effect; a page's keys are title, description and draft");
                page.warn(offset, cause, problems);
            }
        }
        matter
    }

    fn set(&mut self, name: &str, value: Option<String>) -> Result<(), String> {
        let text = value.map(|text| text.split_ascii_whitespace().collect::<Vec<_>>().join(" "));
        let not_text = || format!("`{name}` must be a text; put it in quotes");
        match name {
            "title" => {
                self.is_faulty |= text.is_none();
                self.title = text.ok_or_else(not_text)?;
            }
            "description" => self.description = text.ok_or_else(not_text)?,
            _ => match text.map(|text| text.to_lowercase()).as_deref() {
                Some("true" | "yes") => self.is_draft |= name == "draft",
                // Jekyll's way to mark a draft.
                Some("false" | "no") => self.is_draft |= name == "published",
                _ => return Err(format!("`{name}` must be true or false")),
            },
        }
        Ok(())
    }
}

fn bare(line: &str) -> &str {
    line.trim_start_matches(is_invisible)
        .trim_end_matches(|last: char| last.is_whitespace() || is_invisible(last))
}

/// Without the unseen marks and no-break spaces around its key, its value and their `:` or `=`.
fn tidied(line: &str) -> String {
    let line = bare(line);
    let words = line.find(|it: char| !it.is_ascii() && !it.is_whitespace() && !is_invisible(it));
    let (markup, words) = line.split_at(words.unwrap_or(line.len()));
    [&markup.replace(is_invisible, "").replace('\u{a0}', " "), words, "\n"].concat()
}

fn toml(keys: &Source, problems: &mut Problems) -> Option<Vec<Entry>> {
    let text = |value: &DeValue| match value {
        DeValue::Boolean(switch) => Some(switch.to_string()),
        other => other.as_str().map(str::to_owned),
    };
    let report = |error: toml::de::Error| {
        let advice = "each line here must be `key = value`, with straight quotes (\") around a text";
        keys.report(
            error.span().map_or(0, |span| span.start),
            format!("{}; {advice}", error.message()),
            problems,
        );
    };
    let table = DeTable::parse(&keys.text).map_err(report).ok()?;
    let entries = table.get_ref().iter().map(|(key, value)| Entry {
        key: key.get_ref().to_string(),
        value: text(value.get_ref()),
        line: keys.line(key.span().start),
    });
    Some(entries.collect())
}

fn yaml(keys: &Source, problems: &mut Problems) -> Option<Vec<Entry>> {
    let report = |error: ScanError| {
        let line = (keys.line(0) + error.marker().line() - 1).min(keys.line(keys.text.trim_end().len()));
        let advice = "each line here must be `key: value`, with quotes around a value that holds a colon";
        keys.report(keys.offset(line), format!("{}; {advice}", error.info()), problems);
    };
    let entries = yaml_entries(keys).map_err(report).ok()?;
    for (entry, _) in entries.iter().filter(|(_, is_plain)| *is_plain) {
        let line = &keys.text[keys.offset(entry.line)..keys.offset(entry.line + 1)];
        let is_cut =
            line.split(" #").skip(1).any(|rest| rest.starts_with(|first: char| !first.is_whitespace()));
        if is_cut && ["title", "description"].contains(&entry.key.as_str()) {
            let cause = format!("YAML ends `{}` at the #; to keep the rest, put it in quotes", entry.key);
            keys.warn(keys.offset(entry.line), cause, problems);
        }
    }
    Some(entries.into_iter().map(|(entry, _)| entry).collect())
}

/// Each outermost key, and whether its value has no quotes. It goes by events, so that no alias is ever expanded.
fn yaml_entries(keys: &Source) -> Result<Vec<(Entry, bool)>, ScanError> {
    let mut parser = Parser::new_from_str(&keys.text);
    let (mut entries, mut key, mut depth) = (Vec::new(), None, 0);
    loop {
        let (event, place) = parser.next_token()?;
        let is_outermost = depth == 1;
        let (value, is_plain) = match event {
            Event::StreamEnd => return Ok(entries),
            Event::Scalar(..) | Event::SequenceStart(..) if depth == 0 => {
                return Err(ScanError::new(place, "no key is here"));
            }
            Event::Scalar(text, TScalarStyle::Plain, ..) if text == "~" || text == "null" => {
                (Some(String::new()), true)
            }
            Event::Scalar(text, style, ..) => (Some(text), style == TScalarStyle::Plain),
            Event::Alias(_) => (None, false),
            Event::MappingStart(..) | Event::SequenceStart(..) => {
                depth += 1;
                (None, false)
            }
            Event::MappingEnd | Event::SequenceEnd => {
                depth -= 1;
                continue;
            }
            _ => continue,
        };
        match key.take_if(|_| is_outermost) {
            Some((key, line)) => entries.push((Entry { key, value, line }, is_plain)),
            None if is_outermost => key = Some((value.unwrap_or_default(), keys.line(0) + place.line() - 1)),
            None => {}
        }
    }
}
