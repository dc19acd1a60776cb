//! How a round stands as an attempt at a puzzle.

use super::round::Round;
use crate::solver::{Solver, Task};
use crate::text::{Catalog, Key};

/// What a puzzle adds to a round.
#[derive(Clone, Copy, Debug)]
pub(super) struct Attempt {
    pub(super) win_in: u32,
    /// The index in the whole game of the move that let the win slip.
    pub(super) slip: Option<usize>,
    pub(super) is_daily: bool,
}

impl Round {
    /// The index of the move on the board that let the win slip.
    pub(super) fn slip(&self) -> Option<usize> {
        self.attempt?.slip.filter(|&index| index < self.game.moves().len())
    }

    pub(super) fn set_slip(&mut self, slip: Option<usize>) {
        if let Some(attempt) = &mut self.attempt {
            attempt.slip = slip;
        }
    }

    /// Each move is checked before it is answered, so a win with no slip came in time.
    pub(super) fn is_solved(&self) -> bool {
        self.attempt.is_some() && self.turn().is_none() && self.slip().is_none()
    }

    /// How many moves the player has left before the one at `index`.
    fn moves_left(&self, index: usize) -> Option<u32> {
        Some(self.attempt?.win_in.saturating_sub((index.checked_sub(self.start())? / 2) as u32))
    }

    /// Finds whether the player's last move still wins in time, unless an earlier one did not.
    pub(super) fn check(&self, solver: &Solver) -> Option<Task<bool>> {
        let index = self.game.moves().len().checked_sub(1).filter(|_| self.slip().is_none())?;
        let (left, column) = (self.moves_left(index)?, self.game.moves()[index]);
        let before = self.game.first(index).position();
        Some(solver.task(|solver| solver.wins_within(before, column, left)))
    }

    pub(super) fn slip_words(&self, catalog: &Catalog) -> Option<String> {
        let index = self.slip()?;
        let column = self.game.moves()[index].number().to_string();
        Some(catalog.fill(Key::Slip, &[&column, &catalog.moves(self.moves_left(index)?)]))
    }

    /// `None` where an ordinary game's status will do.
    pub(super) fn puzzle_status(&self, catalog: &Catalog) -> Option<String> {
        if self.slip().is_some() || self.is_solved() {
            return Some(catalog.get(if self.is_solved() { Key::Solved } else { Key::Slipped }).to_owned());
        }
        let left = self.moves_left(self.game.moves().len()).filter(|_| self.is_person_s_turn())?;
        Some(catalog.fill(Key::PuzzleGoal, &[&catalog.moves(left)]))
    }
}
