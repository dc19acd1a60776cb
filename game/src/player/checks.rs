//! Tells a sound entry from a damaged one.

use super::activity::{Activity, ActivityId, decode_name, encode_name};
use super::drills::Drill;
use super::duels::read_duel;
use super::entry::{Entry, ONLY, Section, YES};
use super::games::PastGame;
use super::identity::{LANGUAGE, OWN_NAME};
use super::offers::{Discard, held_by};
use super::puzzles::{Daily, Solved, UNKNOWN_DAILY};
use super::roster::Member;
use super::scores::{read_record, record_entry};
use super::switches::Switch;
use super::totals::{EarlierTally, Totals};
use super::words::{from_hex, number, numbers, words};
use crate::rules::Game;

impl Entry {
    /// Whether this release could have written it.
    pub(crate) fn is_sound(&self) -> bool {
        let is_plain = |text: &str| !text.contains(|letter| letter < ' ' || letter == '\u{fffd}');
        !self.name.is_empty()
            && is_plain(&self.name)
            && (self.section == Section::Offer || is_plain(&self.value))
            && (self.is_removed() || self.has_sound_value().unwrap_or(false))
    }

    fn has_sound_value(&self) -> Option<bool> {
        let (name, value) = (self.name.as_str(), self.value.as_str());
        let is_same = |again: Self| again == Self { stamp: 0, ..self.clone() };
        let in_course = name.split_once('/').map(|(_, name)| name);
        Some(match self.section {
            Section::Game => {
                let past = PastGame::read(self)?;
                is_same(past.entry()) && (!past.result.is_listed || past.game().is_some())
            }
            Section::Own | Section::Side | Section::Friend => {
                let activity = Activity::from_line(value)?;
                let again = activity.entry();
                let name = if activity.id().is_of_a_course() { in_course? } else { name };
                (again.section, &*again.name, &*again.value) == (self.section, name, value)
            }
            Section::Waiting => is_same(Activity::from_line(value).filter(Activity::is_own)?.waiting_entry()),
            Section::Variation => {
                from_hex(in_course?).is_some() && value.parse::<Game>().ok()?.digits() == value
            }
            Section::Open => in_course? == ONLY && ActivityId::from_path(value).is_some(),
            Section::Record => {
                read_record(self).and_then(|(it, discs)| record_entry(it, discs)).map(is_same)?
            }
            Section::Puzzle => name.parse::<Game>().is_ok() && Solved::read(value).is_some(),
            Section::Daily => {
                number(in_course?)? < u32::MAX && (value == UNKNOWN_DAILY || Daily::read(value).is_some())
            }
            Section::Drill => is_same(Drill::read(value)?.entry()),
            Section::Stage => number(name).is_some() && numbers::<2>(&words(value))?[1] <= 1,
            Section::Exercise => in_course?.parse::<Game>().is_ok() && value == YES,
            Section::Page | Section::Edition => in_course.is_some() && value == YES,
            Section::Bookmark => in_course? == ONLY,
            Section::Setting if name == OWN_NAME => encode_name(&decode_name(value)) == value,
            Section::Setting if name == LANGUAGE => {
                value.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'-')
            }
            Section::Identity => from_hex(name).is_some() && value == YES,
            Section::Duel => from_hex(name).is_some() && read_duel(self).is_some(),
            Section::Member => is_same(Member::read(self)?.entry()),
            Section::Setting => Switch::named(name).is_some() && matches!(value, "on" | "off"),
            Section::EarlierTally => EarlierTally::read(value).is_some(),
            Section::EarlierLadder => Totals::default().count(self, 1).is_some(),
            Section::Offer => {
                Discard::of(self).is_some() && held_by(self).all(|held| held.is_some_and(|it| it.is_sound()))
            }
            Section::Migration => words(value).iter().all(|word| number(word).is_some()),
        })
    }
}
