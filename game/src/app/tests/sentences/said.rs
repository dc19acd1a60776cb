//! Words in the language of `Tab`, read back into messages and their values.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::fixtures::column;
use crate::rules::{Column, Side};
use crate::text::Catalog;

static PLACEHOLDERS: LazyLock<BTreeMap<&str, &[&str]>> = LazyLock::new(|| {
    let mut placeholders = BTreeMap::new();
    Catalog::collect(|message, _| {
        placeholders.insert(message.name, message.placeholders);
        String::new()
    });
    placeholders
});

/// A message's key with the value of each placeholder, or else a number or a list of them.
#[derive(Debug)]
pub(super) struct Said {
    pub(super) key: String,
    pub(super) values: BTreeMap<&'static str, Said>,
}

impl Said {
    pub(super) fn all(text: &str) -> Vec<Self> {
        let mut words = text.split_whitespace().map(|word| word.trim_end_matches('.'));
        std::iter::from_fn(|| Self::read(&mut words)).collect()
    }

    fn read(words: &mut dyn Iterator<Item = &str>) -> Option<Self> {
        let key = words.next()?.to_owned();
        let names = PLACEHOLDERS.get(key.as_str()).copied().unwrap_or_default();
        Some(Self { key, values: names.iter().map(|&name| (name, Self::read(words).unwrap())).collect() })
    }

    pub(super) fn number(&self, name: &str) -> u32 {
        let value = &self.values[name];
        value.values.get("count").unwrap_or(value).key.parse().unwrap()
    }

    pub(super) fn column(&self, name: &str) -> Column {
        column(self.number(name) as u8)
    }

    /// Whether the placeholder names `side`, if the message has it.
    pub(super) fn names(&self, placeholder: &str, side: Side) -> bool {
        self.values.get(placeholder).is_none_or(|name| name.key.strip_prefix("coach.") == Some(side.name()))
    }

    /// Whether its `columns` are just these, in the singular, the dual or the plural as their number demands.
    pub(super) fn lists(&self, columns: impl IntoIterator<Item = Column>) -> bool {
        let mut numbers: Vec<u8> = columns.into_iter().map(Column::number).collect();
        numbers.sort_unstable();
        numbers.dedup();
        let (key, parts): (_, &[&str]) = match numbers.len() {
            1 => ("nudge.one-column", &["column"]),
            2 => ("nudge.two-columns", &["first", "last"]),
            _ => ("nudge.many-columns", &["others", "last"]),
        };
        let list = &self.values["columns"];
        let listed = parts.iter().flat_map(|part| list.values[part].key.split("column.separator"));
        list.key == key && listed.map(|number| number.parse::<u8>().unwrap()).eq(numbers)
    }
}
