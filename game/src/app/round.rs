//! The game on the board, with who plays it and how it stands.

use super::attempt::Attempt;
use super::settings::Settings;
use crate::rules::{Cell, Column, Game, Outcome, Refusal, Side};
use crate::text::{Catalog, Key};

#[derive(Debug, Default)]
pub(super) struct Round {
    /// What is on the board.
    pub(super) game: Game,
    /// The same, followed by the moves that were undone.
    pub(super) whole: Game,
    pub(super) settings: Settings,
    /// Tells it from the other games of this browser; 0 before its first move.
    pub(super) number: u32,
    /// It has been in the tally, or is never to be. Undo does not clear this or `helped`.
    pub(super) counted: bool,
    /// It can set no record.
    pub(super) helped: bool,
    /// The full column that was pressed since the last move.
    pub(super) refused: Option<Column>,
    pub(super) set_record: bool,
    /// How many moves came from a diagram or a puzzle. Such a round's settings are not remembered.
    pub(super) given: Option<usize>,
    pub(super) attempt: Option<Attempt>,
}

impl Round {
    pub(super) fn new(settings: Settings) -> Self {
        Self { settings, ..Self::default() }
    }

    pub(super) fn play(&mut self, column: Column) -> Result<(), Refusal> {
        let slip = self.slip();
        self.game.play(column)?;
        self.set_slip(slip);
        (self.whole, self.refused) = (self.game.clone(), None);
        Ok(())
    }

    /// Puts the first `count` moves of the whole game on the board.
    pub(super) fn go_to(&mut self, count: usize) {
        self.game = self.whole.first(count);
        (self.helped, self.refused, self.set_record) = (true, None, false);
    }

    /// The index of the first move that was played here.
    pub(super) fn start(&self) -> usize {
        self.given.unwrap_or(0)
    }

    /// The moves that were given, as digits.
    pub(super) fn opening(&self) -> String {
        self.whole.first(self.start()).digits()
    }

    /// Whether a person plays the move at `index`.
    fn is_person_s(&self, index: usize) -> bool {
        self.settings.computer() != Some(Side::ALL[index % 2])
    }

    /// How many moves are left by an undo, which goes back to a person's last turn.
    pub(super) fn undo_point(&self) -> Option<usize> {
        (self.start()..self.game.moves().len()).rfind(|&index| self.is_person_s(index))
    }

    pub(super) fn redo_point(&self) -> Option<usize> {
        let end = self.whole.moves().len();
        (self.game.moves().len() + 1..=end).find(|&index| index == end || self.is_person_s(index))
    }

    /// The person's turn nearest to the move at `index`: that move, or the answer to it, or the one before.
    pub(super) fn retry_point(&self, index: usize) -> Option<usize> {
        (index.max(self.start())..self.game.moves().len())
            .find(|&index| self.is_person_s(index))
            .or_else(|| self.undo_point())
    }

    /// `None` once the game is over.
    pub(super) fn turn(&self) -> Option<Side> {
        self.game.outcome().is_none().then(|| self.game.position().turn())
    }

    pub(super) fn is_computer_s_turn(&self) -> bool {
        self.turn().is_some() && self.turn() == self.settings.computer()
    }

    pub(super) fn is_person_s_turn(&self) -> bool {
        self.turn().is_some() && !self.is_computer_s_turn()
    }

    /// Whether discarding the game would lose a person's moves.
    pub(super) fn is_worth_restoring(&self) -> bool {
        let first_person = self.settings.computer().map_or(Side::Red, Side::other);
        let has_moved = self.whole.discs_of(first_person) > 0 && self.whole.moves().len() > self.start();
        self.turn().is_some() && has_moved && self.attempt.is_none_or(|attempt| attempt.slip.is_none())
    }

    /// The line above the board.
    pub(super) fn status(&self, catalog: &Catalog) -> String {
        if let Some(column) = self.refused {
            return catalog.fill(Key::ColumnFull, &[&column.number().to_string()]);
        }
        if let Some(status) = self.puzzle_status(catalog) {
            return status;
        }
        let key = match self.game.outcome() {
            None => {
                let keys = [Key::YourTurn, Key::Thinking, Key::RedTurn, Key::YellowTurn];
                self.about(self.game.position().turn(), keys)
            }
            Some(Outcome::Win(_)) if self.set_record => Key::YouSetRecord,
            Some(Outcome::Win(side)) => {
                self.about(side, [Key::YouWon, Key::ComputerWon, Key::RedWon, Key::YellowWon])
            }
            Some(Outcome::Draw) => Key::Draw,
        };
        catalog.get(key).to_owned()
    }

    /// Who made the last move of `game`, and where.
    pub(super) fn who_played(&self, game: &Game, catalog: &Catalog) -> String {
        let keys = [Key::YouPlayed, Key::ComputerPlayed, Key::RedPlayed, Key::YellowPlayed];
        let key = self.about(game.position().turn().other(), keys);
        let words =
            |cell: Cell| catalog.fill(key, &[&cell.column.number().to_string(), &cell.row.to_string()]);
        game.last_cell().map(words).unwrap_or_default()
    }

    /// What a screen reader is told about the move that has just been made.
    pub(super) fn report(&self, catalog: &Catalog) -> String {
        let played = self.who_played(&self.game, catalog);
        match self.turn() {
            // The reply follows at once, so "thinking" would only be in its way.
            Some(_) if self.is_computer_s_turn() => played,
            None if self.attempt.is_none() => {
                format!("{played} {} {}", self.status(catalog), catalog.get(Key::CanReview))
            }
            _ => format!("{played} {}", self.status(catalog)),
        }
    }

    /// The wording that fits whoever plays `side`.
    fn about(&self, side: Side, [you, computer, red, yellow]: [Key; 4]) -> Key {
        match self.settings.computer() {
            Some(its_side) if its_side == side => computer,
            Some(_) => you,
            None => side.pick(red, yellow),
        }
    }
}
