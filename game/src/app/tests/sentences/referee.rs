//! What is true of a game, by a solver that shares no table and no question with the coach.

use std::collections::HashMap;

use crate::rules::{Column, Game, Outcome, Position, columns};
use crate::solver::{Precision, Solver};

/// A win within this many moves is a quick one.
pub(super) const QUICK: u32 = 4;
/// Wins that are further off are not counted in moves.
const HORIZON: u32 = 6;

pub(super) fn after(game: &Game, column: Column) -> Game {
    let mut next = game.clone();
    next.play(column).unwrap();
    next
}

pub(super) fn open_columns(game: &Game) -> impl Iterator<Item = Column> + use<> {
    columns(game.position().playable())
}

#[derive(Default)]
pub(super) struct Referee {
    pub(super) solver: Solver,
    signs: HashMap<Position, i8>,
    quickest: HashMap<Position, Option<u32>>,
}

impl Referee {
    /// The outcome for the side to move: 1, 0 or -1.
    pub(super) fn sign(&mut self, game: &Game) -> i8 {
        let ended = if game.outcome() == Some(Outcome::Draw) { 0 } else { -1 };
        let solve = || self.solver.score(game, Precision::Sign).unwrap_or(ended);
        *self.signs.entry(game.position()).or_insert_with(solve)
    }

    /// The outcome of a drop in `column`, for its player.
    pub(super) fn sign_of(&mut self, game: &Game, column: Column) -> i8 {
        -self.sign(&after(game, column))
    }

    pub(super) fn keeps(&mut self, game: &Game, column: Column) -> bool {
        self.sign_of(game, column) == self.sign(game)
    }

    /// In how many moves the side to move wins; `u32::MAX` if not within the horizon.
    pub(super) fn wins_in(&mut self, game: &Game) -> u32 {
        let solve = || self.solver.quickest_win(game, HORIZON).map(|(moves, _)| moves);
        self.quickest.entry(game.position()).or_insert_with(solve).unwrap_or(u32::MAX)
    }

    /// In how many moves the opponent wins after a drop in `column`.
    pub(super) fn loses_in(&mut self, game: &Game, column: Column) -> u32 {
        self.wins_in(&after(game, column))
    }

    /// The same against the best defence.
    pub(super) fn lasts(&mut self, game: &Game) -> u32 {
        open_columns(game).map(|column| self.loses_in(game, column)).max().unwrap_or(u32::MAX)
    }

    /// Whether a drop in `column` is the first of at most `moves` that force a win.
    pub(super) fn wins_within(&mut self, game: &Game, column: Column, moves: u32) -> bool {
        let next = after(game, column);
        match next.outcome() {
            Some(outcome) => outcome != Outcome::Draw,
            None => open_columns(&next)
                .all(|reply| self.solver.quickest_win(&after(&next, reply), moves - 1).is_some()),
        }
    }

    /// Whether another column has a better outcome, a quicker win or a slower loss.
    pub(super) fn has_better(&mut self, game: &Game, column: Column) -> bool {
        let quickest = self.wins_in(game);
        self.loses_in(game, column) < self.lasts(game)
            || (quickest <= HORIZON && !self.wins_within(game, column, quickest))
            || !self.keeps(game, column)
            // Exact scores are slow, so they come last.
            || self.solver.columns(game, Precision::Exact).is_some_and(|all| all.iter().max() > Some(&all[column.index()]))
    }
}
