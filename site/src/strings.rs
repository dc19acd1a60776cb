//! `strings.toml`: every key that is asked for must be there, and no other.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::LazyLock;

use game::Message;
use toml::de::{DeTable, DeValue};

use crate::Problems;
use crate::source::Source;

/// How the keys begin that the first release did not have. Content that lacks one was written before it,
/// and gets the project's own wording.
const LATER_KEYS: [&str; 5] = ["settings.perfect", "coach.", "hint.", "review.", "share."];
const OWN_STRINGS: &str = include_str!("../../content/ar/strings.toml");

struct Entry {
    offset: usize,
    /// `None` for a value of another type.
    text: Option<String>,
}

pub(crate) struct Strings<'a> {
    source: Source,
    /// By dotted key, those not asked for yet.
    entries: BTreeMap<String, Entry>,
    problems: &'a mut Problems,
}

impl<'a> Strings<'a> {
    pub(crate) fn load(path: &Path, problems: &'a mut Problems) -> Option<Self> {
        let source = Source::read(path, problems)?;
        let mut entries = BTreeMap::new();
        match DeTable::parse(&source.text) {
            Ok(table) => flatten("", table.get_ref(), &mut entries),
            Err(error) => {
                source.report(error.span().map_or(0, |span| span.start), error.message(), problems);
                return None;
            }
        }
        Some(Self { source, entries, problems })
    }

    pub(crate) fn label(&mut self, name: &str) -> String {
        self.take(name, &[], true)
    }

    pub(crate) fn message(&mut self, message: &Message, form: Option<&str>) -> String {
        match form {
            None => self.take(message.name, message.placeholders, true),
            // These forms stand for one count each, which the words can say without a digit.
            Some(form) => {
                let needs_count = !["zero", "one", "two"].contains(&form);
                self.take(&format!("{}.{form}", message.name), message.placeholders, needs_count)
            }
        }
    }

    /// Reports the keys that nothing asked for.
    pub(crate) fn finish(self) {
        for (name, entry) in &self.entries {
            self.source.report(entry.offset, format!("unknown key `{name}`"), self.problems);
        }
    }

    fn take(&mut self, name: &str, placeholders: &[&str], all_needed: bool) -> String {
        let Some(Entry { offset, text }) = self.entries.remove(name) else {
            return own_wording(name).unwrap_or_else(|| {
                self.problems.add(&self.source.path, None, format!("missing key `{name}`"));
                String::new()
            });
        };
        let mut report =
            |cause: String| self.source.report(offset, format!("`{name}` {cause}"), self.problems);
        let Some(text) = text.filter(|text| !text.is_empty()) else {
            report("must be a text in quotes, and not empty".to_owned());
            return String::new();
        };
        let used: Vec<&str> =
            text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0)).collect();
        for unknown in used.iter().filter(|used| !placeholders.contains(used)) {
            report(format!("has no placeholder {{{unknown}}}"));
        }
        for missing in placeholders.iter().filter(|known| all_needed && !used.contains(known)) {
            report(format!("must use {{{missing}}}"));
        }
        text
    }
}

fn own_wording(name: &str) -> Option<String> {
    static OWN: LazyLock<BTreeMap<String, Entry>> = LazyLock::new(|| {
        let mut entries = BTreeMap::new();
        if let Ok(table) = DeTable::parse(OWN_STRINGS) {
            flatten("", table.get_ref(), &mut entries);
        }
        entries
    });
    LATER_KEYS.iter().find(|start| name.starts_with(*start))?;
    OWN.get(name)?.text.clone()
}

fn flatten(prefix: &str, table: &DeTable, entries: &mut BTreeMap<String, Entry>) {
    for (key, value) in table {
        let name = format!("{prefix}{}", key.get_ref());
        match value.get_ref() {
            DeValue::Table(table) => flatten(&format!("{name}."), table, entries),
            other => {
                entries.insert(
                    name,
                    Entry { offset: key.span().start, text: other.as_str().map(str::to_owned) },
                );
            }
        }
    }
}
