//! The stored format, which `docs/formats.md` describes: a header, then `name value` lines.
//!
//! A saved copy of this release may one day open a later release's data, so lines are edited one by
//! one, and those that it does not know, like a higher version, are written back as they were.

use std::ops::RangeInclusive;

use super::round::Round;
use super::scores::Scores;
use super::settings::Settings;
use crate::ai::Level;
use crate::rules::Outcome;

const HEADER: &str = "four-in-a-row";
const VERSION: u32 = 4;
/// The game on the board, and the one that can be restored.
const ROUNDS: [&str; 2] = ["game", "discarded"];
const LAST_NUMBER: &str = "last-game";
const RECORD: &str = "fastest.";
const SOLVED: &str = "solved";
const ENDED: &str = "ended";
/// How many ended games are remembered, against another tab that still has one of them open.
const ENDED_KEPT: usize = 16;
/// Far more than any release writes. Each line is looked up among the others, so a flood would freeze the page.
const MOST_LINES: usize = 200;
/// Room for as many solved puzzles as a site can have.
pub(crate) const MOST_BYTES: usize = 250_000;
const COUNTS: RangeInclusive<u32> = 0..=u32::MAX;
/// A win takes at least 4 of a player's 21 discs.
const RECORDS: RangeInclusive<u32> = 4..=21;

/// A choice that holds for every game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Switch {
    Shortcuts,
    Threats,
    Verdicts,
    Sound,
    Vibration,
}

impl Switch {
    const fn name(self) -> &'static str {
        match self {
            Self::Shortcuts => "shortcuts",
            Self::Threats => "threats",
            Self::Verdicts => "verdicts",
            Self::Sound => "sound",
            Self::Vibration => "vibration",
        }
    }
}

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
                Some((name, value)) => whole &= stored.take_line(name, value),
                None => whole = false,
            }
        }
        // What is written back must have room for this release's own lines.
        if stored.fields.len() == MOST_LINES {
            stored.fields.truncate(MOST_LINES / 2);
            whole = false;
        }
        (stored, whole)
    }

    /// Adds a line that was read, if some release could have written it, and says whether it did.
    pub(super) fn take_line(&mut self, name: &str, value: &str) -> bool {
        let has_room = self.fields.len() < MOST_LINES && name.len() + value.len() <= MOST_BYTES;
        let is_taken = has_room && self.get(name).is_none() && is_sound(name, value);
        if is_taken {
            self.set(name, value);
        }
        is_taken
    }

    pub(crate) fn text(&self) -> String {
        format!("{HEADER} {}\n{}", self.version, self.lines(|_| true))
    }

    /// The lines of the tally, the records and the solved puzzles.
    pub(super) fn score_lines(&self) -> String {
        self.lines(is_score)
    }

    fn lines(&self, is_wanted: fn(&str) -> bool) -> String {
        let wanted = self.fields.iter().filter(|(name, _)| is_wanted(name));
        wanted.map(|(name, value)| format!("{name} {value}\n")).collect()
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

    pub(crate) fn is_on(&self, switch: Switch) -> bool {
        match self.get(switch.name()) {
            Some("on") => true,
            Some("off") => false,
            _ => switch == Switch::Shortcuts,
        }
    }

    pub(crate) fn turn(&mut self, switch: Switch, on: bool) {
        self.set(switch.name(), if on { "on" } else { "off" });
    }

    /// The round on the board, and the one that can be restored.
    pub(super) fn rounds(&self) -> [Option<Round>; 2] {
        ROUNDS.map(|name| Round::from_line(self.get(name)?))
    }

    pub(super) fn set_rounds(&mut self, lines: &[Option<String>; 2]) {
        for (name, line) in ROUNDS.into_iter().zip(lines) {
            self.set_or_remove(name, line.as_deref());
        }
    }

    /// A number that no recent game has had, and never 0.
    pub(super) fn number_a_game(&mut self) -> u32 {
        let last: u32 = self.get(LAST_NUMBER).and_then(|number| number.parse().ok()).unwrap_or(0);
        let number = last.checked_add(1).unwrap_or(1);
        self.set(LAST_NUMBER, &number.to_string());
        // After damage, a number can come round again.
        self.set_ended(number, false);
        number
    }

    /// Notes that the game with this number has ended, and says whether that is news.
    pub(super) fn note_end(&mut self, number: u32) -> bool {
        !self.set_ended(number, true)
    }

    /// Gives whether it had ended before.
    fn set_ended(&mut self, number: u32, has_ended: bool) -> bool {
        let (number, old) = (number.to_string(), self.get(ENDED).unwrap_or_default().to_owned());
        let others = old.split(' ').filter(|&other| !other.is_empty() && other != number);
        let ended: Vec<&str> =
            has_ended.then_some(number.as_str()).into_iter().chain(others).take(ENDED_KEPT).collect();
        self.set_or_remove(ENDED, Some(ended.join(" ")).filter(|list| !list.is_empty()).as_deref());
        old.split(' ').any(|other| other == number)
    }

    /// The positions of the solved puzzles, with spaces between them.
    pub(super) fn solved(&self) -> &str {
        self.get(SOLVED).unwrap_or_default()
    }

    /// Says whether that is news.
    pub(super) fn note_solved(&mut self, moves: &str) -> bool {
        let is_news = self.solved().split(' ').all(|known| known != moves);
        if is_news {
            self.set(SOLVED, format!("{} {moves}", self.solved()).trim_start_matches(' '));
        }
        is_news
    }

    pub(super) fn forget_solved(&mut self, moves: &str) {
        let rest: Vec<&str> = self.solved().split(' ').filter(|&known| known != moves).collect();
        self.set_or_remove(SOLVED, Some(rest.join(" ")).filter(|list| !list.is_empty()).as_deref());
    }

    /// Repeats what has happened to the scores and the solved puzzles between `earlier` and `later`.
    pub(super) fn follow(&mut self, earlier: &Self, later: &Self) {
        let (before, after) = (earlier.scores(), later.scores());
        if before != after {
            self.edit_scores(|scores| scores.follow(&before, &after));
        }
        let solved = later.solved().strip_prefix(earlier.solved()).unwrap_or_default();
        for moves in solved.split(' ').filter(|moves| !moves.is_empty()) {
            self.note_solved(moves);
        }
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

    pub(crate) fn edit_scores<T>(&mut self, change: impl FnOnce(&mut Scores) -> T) -> T {
        let mut scores = self.scores();
        let result = change(&mut scores);
        self.set_scores(&scores);
        result
    }

    fn set_scores(&mut self, scores: &Scores) {
        for (outcome, count) in Outcome::ALL.into_iter().zip(scores.tally.0) {
            self.set(outcome.name(), &count.to_string());
        }
        for &level in Level::ALL {
            let discs = scores.records.get(level).map(|discs| discs.to_string());
            self.set_or_remove(&record_name(level), discs.as_deref());
        }
    }

    fn set_or_remove(&mut self, name: &str, value: Option<&str>) {
        match value {
            Some(value) => self.set(name, value),
            None => self.fields.retain(|(known, _)| known != name),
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
    format!("{RECORD}{}", level.name())
}

fn is_count(name: &str) -> bool {
    Outcome::ALL.iter().any(|outcome| outcome.name() == name)
}

fn is_score(name: &str) -> bool {
    is_count(name) || name.starts_with(RECORD) || name == SOLVED
}

/// Whether some release could have written this line.
fn is_sound(name: &str, value: &str) -> bool {
    let within = |range: RangeInclusive<u32>| value.parse().is_ok_and(|number| range.contains(&number));
    if is_count(name) {
        within(COUNTS)
    } else if ROUNDS.contains(&name) {
        Round::from_line(value).is_some()
    } else if name.starts_with(RECORD) {
        within(RECORDS)
    } else {
        !name.is_empty() && name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'.' | b'-'))
    }
}
