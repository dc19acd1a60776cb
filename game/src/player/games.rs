//! The log of finished games.

use super::activity::{Activity, Mode, Settings};
use super::entry::{Entry, Section};
use super::record::Player;
use super::totals::GameResult;
use super::words::{from_hex, hex, number, words};
use crate::coach::Theme;
use crate::rules::Game;

/// Stands for moves that are cleared, and for a mistake that has not been sought yet.
const NOTHING: &str = "-";
const HELP: [&str; 2] = ["unaided", "helped"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PastGame {
    /// See [`Player::new_game_id`].
    pub(crate) id: u64,
    pub(crate) result: GameResult,
    /// When it ended, in days since 1970.
    pub(crate) day: u32,
    pub(crate) is_helped: bool,
    /// Once its lesson has been sought: the kind of mistake that lost it, if one did.
    pub(crate) mistake: Option<Option<Theme>>,
    /// As digits. They are replayed only when the game is opened.
    pub(crate) moves: String,
}

impl PastGame {
    pub(crate) fn entry(&self) -> Entry {
        let mistake = self.mistake.map_or(NOTHING, |found| found.map_or("none", Theme::name));
        let moves = if self.result.is_listed { &self.moves } else { NOTHING };
        let words =
            [&self.result.word(), &self.day.to_string(), HELP[usize::from(self.is_helped)], mistake, moves];
        Entry::new(Section::Game, &hex(self.id), &words.join(" "))
    }

    pub(crate) fn read(entry: &Entry) -> Option<Self> {
        let [result, day, help, mistake, moves] = words(&entry.value)[..] else { return None };
        Some(Self {
            id: from_hex(&entry.name)?,
            result: GameResult::read(result)?,
            day: number(day)?,
            is_helped: help == HELP[1],
            mistake: (mistake != NOTHING).then(|| Theme::named(mistake)),
            moves: moves.to_owned(),
        })
    }

    /// `None` unless the moves are there, and end as the result says.
    pub(crate) fn game(&self) -> Option<Game> {
        self.moves.parse::<Game>().ok().filter(|game| game.outcome() == Some(self.result.outcome))
    }

    pub(crate) fn settings(&self) -> Settings {
        match self.result.opponent {
            Some(opponent) => {
                Settings { mode: Mode::Computer, opponent, color: self.result.color, partner: 0 }
            }
            None => Settings { mode: Mode::TwoPlayers, ..Settings::default() },
        }
    }
}

impl Player {
    /// The high half is the time, but never before that of an earlier game, so ids sort as the games were played.
    /// The low half is `random`, which tells tabs and devices apart.
    pub(crate) fn new_game_id(&self, second: u32, random: u32) -> u64 {
        let newest = self.list(Section::Game).next_back().and_then(|entry| from_hex(&entry.name));
        let second = second.max(((newest.unwrap_or(0) >> 32) as u32).saturating_add(1));
        u64::from(second) << 32 | u64::from(random)
    }

    pub(crate) fn past_game(&self, id: u64) -> Option<PastGame> {
        PastGame::read(self.entry(Section::Game, &hex(id))?)
    }

    /// Whether the log has the end of this game, though this copy of it has not come that far.
    pub(super) fn has_ended_elsewhere(&self, game: &Activity) -> bool {
        game.as_match().is_some_and(|own| !own.is_counted && self.past_game(own.id).is_some())
    }

    pub(crate) const fn past_game_count(&self) -> usize {
        self.totals.listed as usize
    }

    /// The history, newest first.
    pub(crate) fn past_games(&self) -> impl Iterator<Item = PastGame> {
        let is_listed = |entry: &&Entry| GameResult::read(&entry.value).is_some_and(|it| it.is_listed);
        self.list(Section::Game)
            .rev()
            .filter(is_listed)
            .take(self.past_game_count())
            .filter_map(PastGame::read)
    }
}
