//! Who a player is: their name, their language, and the numbers by which their files are known.

use super::activity::{decode_name, encode_name};
use super::entry::{Entry, Section, YES};
use super::offers::Discard;
use super::record::Player;
use super::words::{from_hex, hex};

/// The settings that are not switches.
pub(crate) const OWN_NAME: &str = "name";
pub(super) const LANGUAGE: &str = "language";

/// The name of the player who wrote a file, or nothing.
pub(crate) fn name_in(file: &[Entry]) -> String {
    let entry = file.iter().find(|entry| entry.section == Section::Setting && entry.name == OWN_NAME);
    entry.map(|entry| decode_name(&entry.value)).unwrap_or_default()
}

impl Player {
    /// It goes in links to friends too. Someone who plays alone need not have one.
    pub(crate) fn name(&self) -> String {
        decode_name(self.get(Section::Setting, OWN_NAME).unwrap_or_default())
    }

    /// Gives whether that replaced another name, which is then on offer.
    pub(crate) fn rename(&mut self, name: &str) -> bool {
        let old = self.entry(Section::Setting, OWN_NAME).filter(|old| !old.is_removed()).cloned();
        self.set(Section::Setting, OWN_NAME, &encode_name(name));
        self.add_offer(Discard::Name, old.filter(|old| decode_name(&old.value) != name).as_slice())
    }

    /// The code of the edition that the player uses.
    pub(crate) fn language(&self) -> Option<&str> {
        self.get(Section::Setting, LANGUAGE)
    }

    pub(crate) fn set_language(&mut self, code: &str) {
        self.set(Section::Setting, LANGUAGE, code);
    }

    /// A player who has none takes `new`. One who has joined the records of two devices has two.
    pub(crate) fn identity(&mut self, new: u64) -> u64 {
        let known = self.list(Section::Identity).next().and_then(|entry| from_hex(&entry.name));
        self.set(Section::Identity, &hex(known.unwrap_or(new)), YES);
        known.unwrap_or(new)
    }

    pub(crate) fn has_written(&self, file: &[Entry]) -> bool {
        file.iter().any(|it| it.section == Section::Identity && self.get(it.section, &it.name).is_some())
    }

    /// Whether they have no name, and have finished, solved and sent nothing.
    pub(crate) fn is_new(&self) -> bool {
        use Section::{EarlierTally, Exercise, Friend, Game, Puzzle, Record};
        let sections = [Game, Puzzle, Exercise, Friend, Record, EarlierTally];
        self.name().is_empty() && sections.into_iter().all(|section| self.list(section).next().is_none())
    }
}
