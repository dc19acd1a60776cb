//! `strings.toml`: checks each string that is asked for, and warns of any other key.
//!
//! A missing string gets the project's own wording. A file with a `[language]` table is a whole translation, and is
//! warned of what it lacks. Arabic and English may instead have just their changes, or no file.

use std::path::Path;

use game::Message;

use super::entries::{Entries, flatten};
use super::fallback::Fallback;
use super::plural::PluralRule;
use crate::input::{Problems, Source};

/// More missing strings than this are listed in one warning.
const SEPARATE_WARNINGS: usize = 10;

pub(super) struct Strings<'a> {
    /// `None` if it could not be read, which has been reported. Then nothing more is.
    source: Option<Source>,
    /// Those not asked for yet.
    entries: Entries,
    is_whole_translation: bool,
    /// The keys for which our wording stands in.
    inherited: Vec<String>,
    code: &'a str,
    fallback: &'static Fallback,
    problems: &'a mut Problems,
}

impl<'a> Strings<'a> {
    pub(super) fn load(content: &Path, code: &'a str, problems: &'a mut Problems) -> Self {
        let path = &content.join(code).join("strings.toml");
        let fallback = Fallback::for_language(code);
        if !path.exists() && fallback.code != code {
            let advice =
                "move this folder aside, and `init . --language` with its code writes one to translate";
            problems.add(path, format!("is missing, and any language but ar and en needs it; {advice}"));
        }
        let source = path.exists().then(|| Source::read(content, path, problems)).flatten();
        let entries = source.as_ref().and_then(|source| Some(flatten(&source.toml(problems)?)));
        Self {
            source: source.filter(|_| entries.is_some()),
            is_whole_translation: entries.iter().flatten().any(|(name, _)| name.starts_with("language.")),
            entries: entries.unwrap_or_default(),
            inherited: Vec::new(),
            code,
            fallback,
            problems,
        }
    }

    pub(super) fn message(&mut self, message: &Message, form: Option<&str>, rule: &PluralRule) -> String {
        let Message { name: key, placeholders, .. } = *message;
        let Some(form) = form else { return self.take(key, placeholders, true, self.fallback.text(key)) };
        let name = format!("{key}.{form}");
        match rule.counts(form).count() {
            0 => {
                if rule.is_known() && self.entries.contains_key(&name) {
                    self.report(
                        &name,
                        format!("`{name}` is a form that this language's plural rule never uses"),
                    );
                }
                self.entries.remove(&name);
                String::new()
            }
            // A form for one or two counts can say them in words.
            counts => self.take(&name, placeholders, counts > 2, self.fallback.counted(key, form, rule)),
        }
    }

    /// A fact about the language, which `read` must understand. Our own is true only of the same language.
    pub(super) fn fact<T: Default>(&mut self, name: &str, read: fn(&str) -> Option<T>, fault: &str) -> T {
        let given = self.entries.get(name).and_then(|entry| entry.text.as_deref());
        if given.is_some_and(|text| !text.is_empty() && read(text).is_none()) {
            self.report(name, format!("`{name}` {fault}"));
        }
        let own = self.fallback.text(name).filter(|_| self.fallback.code == self.code);
        read(&self.take(name, &[], true, own)).unwrap_or_default()
    }

    /// Warns of the keys that are missing, and of those that nothing asked for.
    pub(super) fn finish(mut self) {
        let missing = if self.is_whole_translation { self.inherited.clone() } else { Vec::new() };
        let ours = self.fallback.name;
        if missing.len() > SEPARATE_WARNINGS {
            let (count, names) = (missing.len(), missing.join("`, `"));
            self.warn(
                "language.name",
                format!("{count} keys are missing, and our {ours} is used: `{names}`"),
            );
        } else {
            missing
                .iter()
                .for_each(|name| self.warn(name, format!("missing key `{name}`; our {ours} is used")));
        }
        for name in self.entries.keys().cloned().collect::<Vec<_>>() {
            self.warn(&name, format!("unknown key `{name}`; it has no effect"));
        }
    }

    /// The text of `name`, or else `own`.
    fn take(&mut self, name: &str, placeholders: &[&str], all_needed: bool, own: Option<&str>) -> String {
        let Some(entry) = self.entries.get(name) else {
            match own {
                Some(_) => self.inherited.push(name.to_owned()),
                None => self.report(name, format!("missing key `{name}`")),
            }
            return own.unwrap_or_default().to_owned();
        };
        let text = entry.text.clone().unwrap_or_default();
        for fault in faults(&text, placeholders, all_needed) {
            self.report(name, format!("`{name}` {fault}"));
        }
        self.entries.remove(name);
        text
    }

    fn report(&mut self, name: &str, cause: String) {
        if let Some(source) = &self.source {
            source.report(self.offset(name, source), cause, self.problems);
        }
    }

    fn warn(&mut self, name: &str, cause: String) {
        if let Some(source) = &self.source {
            source.warn(self.offset(name, source), cause, self.problems);
        }
    }

    /// Where the key is, or else the table that lacks it.
    fn offset(&self, name: &str, source: &Source) -> usize {
        let table = || source.text.find(&format!("[{}]", name.rsplit_once('.')?.0));
        self.entries.get(name).map(|entry| entry.offset).or_else(table).unwrap_or(0)
    }
}

fn faults(text: &str, placeholders: &[&str], all_needed: bool) -> Vec<String> {
    if text.is_empty() {
        return vec!["must be a text in quotes, and not empty".to_owned()];
    }
    let used: Vec<&str> = text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0)).collect();
    let unknown = used.iter().filter(|used| !placeholders.contains(used));
    let missing = placeholders.iter().filter(|known| all_needed && !used.contains(known));
    let unknown = unknown.map(|name| format!("has no placeholder {{{name}}}"));
    unknown.chain(missing.map(|name| format!("must use {{{name}}}"))).collect()
}
