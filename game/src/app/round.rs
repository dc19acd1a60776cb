//! The game on the board, with who plays it and how it stands.

use super::settings::Settings;
use crate::rules::{Cell, Column, Game, Outcome, Side};
use crate::text::{Catalog, Key};

#[derive(Debug, Default)]
pub(super) struct Round {
    pub(super) game: Game,
    pub(super) settings: Settings,
    /// The full column that was pressed since the last move.
    pub(super) refused: Option<Column>,
    pub(super) set_record: bool,
}

impl Round {
    pub(super) fn new(game: Game, settings: Settings) -> Self {
        Self { game, settings, refused: None, set_record: false }
    }

    /// `None` once the game is over.
    pub(super) fn turn(&self) -> Option<Side> {
        self.game.outcome().is_none().then(|| self.game.position().turn())
    }

    pub(super) fn is_computer_s_turn(&self) -> bool {
        self.turn().is_some() && self.turn() == self.settings.computer()
    }

    /// Whether discarding the game would lose a person's moves.
    pub(super) fn is_worth_restoring(&self) -> bool {
        let first_person = self.settings.computer().map_or(Side::Red, Side::other);
        self.turn().is_some() && self.game.discs_of(first_person) > 0
    }

    /// The line above the board.
    pub(super) fn status(&self, catalog: &Catalog) -> String {
        if let Some(column) = self.refused {
            return catalog.fill(Key::ColumnFull, &[&column.number().to_string()]);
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

    /// What a screen reader is told about the move that has just landed in `cell`.
    pub(super) fn report(&self, cell: Cell, catalog: &Catalog) -> String {
        let keys = [Key::YouPlayed, Key::ComputerPlayed, Key::RedPlayed, Key::YellowPlayed];
        let key = self.about(self.game.position().turn().other(), keys);
        let played = catalog.fill(key, &[&cell.column.number().to_string(), &cell.row.to_string()]);
        // The reply follows at once, so "thinking" would only be in its way.
        if self.is_computer_s_turn() { played } else { format!("{played} {}", self.status(catalog)) }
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
