//! The lines that the player has tried on the study board. They are found by the moves of the game that was studied.

use super::entry::{Entry, Section};
use super::record::Player;
use super::words::{checksum, hex, sorted};
use crate::rules::Game;

/// A removed entry keeps its name, which must not give the moves of a cleared history away.
fn name(moves: &str) -> String {
    hex(checksum(moves))
}

/// A name is that of the game, and then that of the variation as it began.
fn game_of(entry: &Entry) -> &str {
    entry.name.split('/').next().unwrap_or_default()
}

impl Entry {
    /// The same variation under the name that its moves would get now.
    pub(super) fn renamed_variation(&self) -> Self {
        Self::new(Section::Variation, &[game_of(self), "/", &name(&self.value)].concat(), &self.value)
    }
}

impl Player {
    fn entries_of(&self, game: &Game) -> impl Iterator<Item = &Entry> {
        let name = name(&game.digits());
        self.list(Section::Variation).filter(move |entry| game_of(entry) == name)
    }

    /// Each from the empty board, in the order of their digits.
    pub(crate) fn variations(&self, game: &Game) -> Vec<Game> {
        let lines = sorted(self.entries_of(game).map(|entry| entry.value.clone()).collect());
        lines.iter().filter_map(|line| line.parse().ok()).collect()
    }

    /// Lengthens the variation that `line` continues, or else adds it.
    pub(crate) fn add_variation(&mut self, game: &Game, line: &Game) {
        let (main, moves) = (game.digits(), line.digits());
        if main.starts_with(&moves) || self.entries_of(game).any(|entry| entry.value.starts_with(&moves)) {
            return;
        }
        let new = Entry::new(Section::Variation, &name(&main), &moves).renamed_variation();
        let continued = self.entries_of(game).find(|entry| moves.starts_with(&entry.value));
        self.put(Entry { name: continued.map_or(new.name, |entry| entry.name.clone()), ..new });
    }

    pub(super) fn variations_of_past_games(&self) -> Vec<Entry> {
        let games = sorted(self.past_games().map(|past| name(&past.moves)).collect());
        let is_of_one =
            |entry: &&Entry| games.binary_search_by(|game| game.as_str().cmp(game_of(entry))).is_ok();
        self.list(Section::Variation).filter(is_of_one).cloned().collect()
    }
}
