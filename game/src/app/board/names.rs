//! The names of the ladder's opponents, and of people.

use crate::ai::Opponent;
use crate::text::{Catalog, Key};

/// The weakest first.
const NAMES: [Key; Opponent::COUNT] = [
    Key::Name1,
    Key::Name2,
    Key::Name3,
    Key::Name4,
    Key::Name5,
    Key::Name6,
    Key::Name7,
    Key::Name8,
    Key::Name9,
    Key::Name10,
    Key::Name11,
    Key::Name12,
];

/// The name of its animal.
pub fn name_of(opponent: Opponent, catalog: &Catalog) -> &str {
    catalog.get(NAMES[opponent.index()])
}

/// The name of its level, if it is one of the four.
pub fn level_of(opponent: Opponent, catalog: &Catalog) -> Option<&str> {
    Some(catalog.get([Key::Easy, Key::Medium, Key::Hard, Key::Perfect][opponent.level()? as usize]))
}

/// With its level's name, if it has one.
pub(crate) fn full_name(opponent: Opponent, catalog: &Catalog) -> String {
    let name = name_of(opponent, catalog);
    level_of(opponent, catalog)
        .map_or_else(|| name.to_owned(), |level| catalog.fill(Key::NameAndLevel, &[name, level]))
}

/// A person's name, marked so that it cannot reorder the words around it.
pub(crate) fn isolated(name: &str) -> String {
    ["\u{2068}", name, "\u{2069}"].concat()
}

/// What the page calls the people at this device. Someone who is alone is only "you".
#[derive(Default)]
pub(crate) struct Names {
    pub(crate) own: Option<String>,
    /// The second of two players, if that is not a guest.
    pub(crate) partner: Option<String>,
}

impl Names {
    pub(crate) fn pair(&self) -> Option<[&str; 2]> {
        Some([self.own.as_deref()?, self.partner.as_deref()?])
    }
}
