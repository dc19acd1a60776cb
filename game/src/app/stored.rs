//! The stored format, which `docs/formats.md` describes: a header, then `name value` lines.
//!
//! A saved copy of this release may one day open a later release's data, so lines are edited one by
//! one, and those that it does not know, like a higher version, are written back as they were.

use std::ops::RangeInclusive;

use super::scores::Scores;
use super::settings::Settings;
use crate::ai::Level;
use crate::rules::Outcome;

const HEADER: &str = "four-in-a-row";
const VERSION: u32 = 1;
const SHORTCUTS: &str = "shortcuts";
const COUNTS: RangeInclusive<u32> = 0..=u32::MAX;
/// A win takes at least 4 of a player's 21 discs.
const RECORDS: RangeInclusive<u32> = 4..=21;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stored {
    version: u32,
    fields: Vec<(String, String)>,
}

impl Default for Stored {
    fn default() -> Self {
        Self { version: VERSION, fields: Vec::new() }
    }
}

impl Stored {
    /// Keeps whatever can be read. The flag says whether that was all of it.
    pub(crate) fn parse(text: &str) -> (Self, bool) {
        let mut stored = Self::default();
        let mut whole = text.starts_with(HEADER);
        for line in text.split_inclusive('\n') {
            // A line without its end may have been cut in the middle of a number.
            match line.strip_suffix('\n').and_then(|line| line.split_once(' ')) {
                Some((HEADER, version)) => match version.parse() {
                    Ok(version) => stored.version = VERSION.max(version),
                    Err(_) => whole = false,
                },
                Some((name, value)) if stored.get(name).is_none() && is_sound(name, value) => {
                    stored.set(name, value);
                }
                _ => whole = false,
            }
        }
        (stored, whole)
    }

    pub(crate) fn text(&self) -> String {
        let mut text = format!("{HEADER} {}\n", self.version);
        for (name, value) in &self.fields {
            text += &format!("{name} {value}\n");
        }
        text
    }

    pub(crate) fn settings(&self) -> Settings {
        self.fields.iter().fold(Settings::default(), |settings, (name, value)| settings.with(name, value))
    }

    /// Writes only what differs from `old`: another tab or release may have chosen the rest.
    pub(crate) fn change_settings(&mut self, old: Settings, new: Settings) {
        for (before, (name, value)) in old.fields().into_iter().zip(new.fields()) {
            if before.1 != value {
                self.set(name, value);
            }
        }
    }

    pub(crate) fn shortcuts(&self) -> bool {
        self.get(SHORTCUTS) != Some("off")
    }

    pub(crate) fn set_shortcuts(&mut self, on: bool) {
        self.set(SHORTCUTS, if on { "on" } else { "off" });
    }

    pub(crate) fn scores(&self) -> Scores {
        let number = |name: &str| self.get(name)?.parse().ok();
        let mut scores = Scores::default();
        scores.tally.0 = Outcome::ALL.map(|outcome| number(outcome.name()).unwrap_or(0));
        for (record, &level) in scores.records.0.iter_mut().zip(Level::ALL) {
            *record = number(&record_name(level));
        }
        scores
    }

    pub(crate) fn set_scores(&mut self, scores: &Scores) {
        for (outcome, count) in Outcome::ALL.into_iter().zip(scores.tally.0) {
            self.set(outcome.name(), &count.to_string());
        }
        for &level in Level::ALL {
            let name = record_name(level);
            match scores.records.get(level) {
                Some(discs) => self.set(&name, &discs.to_string()),
                None => self.fields.retain(|(known, _)| *known != name),
            }
        }
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.fields.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    fn set(&mut self, name: &str, value: &str) {
        match self.fields.iter_mut().find(|(known, _)| known == name) {
            Some(field) => field.1 = value.to_owned(),
            None => self.fields.push((name.to_owned(), value.to_owned())),
        }
    }
}

fn record_name(level: Level) -> String {
    format!("fastest.{}", level.name())
}

/// Whether some release could have written this line.
fn is_sound(name: &str, value: &str) -> bool {
    let within = |range: RangeInclusive<u32>| value.parse().is_ok_and(|number| range.contains(&number));
    if Outcome::ALL.iter().any(|outcome| outcome.name() == name) {
        within(COUNTS)
    } else if name.starts_with("fastest.") {
        within(RECORDS)
    } else {
        !name.is_empty() && name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'.' | b'-'))
    }
}
