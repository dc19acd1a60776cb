//! What a puzzle, a drill or a stage of training asks for.

use super::faults::Standard;
use crate::rules::{Column, Game, Position, columns};
use crate::solver::{Solver, Task};

/// For this workspace only.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// Win within this many of one's own moves.
    Win(u32),
    /// Make one move, which leaves the opponent no win within this many of theirs.
    Defend(u32),
}

impl Goal {
    /// Nobody has more moves than this, so a goal of this length is about the whole game.
    pub(crate) const EVER: u32 = 21;

    /// What the move of a lost game's lesson should have done. A far mistake there is the one that lost it.
    pub(crate) const fn of(standard: Standard) -> Self {
        match standard {
            Standard::Win(moves) => Self::Win(moves),
            Standard::Outlast(moves) => Self::Defend(moves),
            Standard::Keep(_) => Self::Defend(Self::EVER),
        }
    }

    /// Its name in links and stored data, and its number.
    pub(crate) const fn parts(self) -> (&'static str, u32) {
        match self {
            Self::Win(moves) => ("win-in", moves),
            Self::Defend(moves) => ("defend", moves),
        }
    }

    /// The first goal whose name `number_of` has a number for.
    pub(crate) fn find(number_of: &dyn Fn(&str) -> Option<u32>) -> Option<Self> {
        let goal = |kind: fn(u32) -> Self| {
            number_of(kind(0).parts().0).filter(|moves| (1..=Self::EVER).contains(moves)).map(kind)
        };
        goal(Self::Win).or_else(|| goal(Self::Defend))
    }

    /// Finds whether a drop in `column` is right. A defence must also keep the outcome.
    pub(crate) fn check(self, solver: &Solver, position: Position, column: Column) -> Task<bool> {
        solver.task(|solver| async move {
            let is_met = self.is_met(&solver, position, column).await;
            if is_met && matches!(self, Self::Defend(_)) {
                // The only defence is the best move, so a puzzle waits for no proof of the outcome.
                for other in columns(position.playable() ^ position.landing(column)) {
                    if self.is_met(&solver, position, other).await {
                        let kept = solver.verdict(position.after(column)).await.opposite();
                        return kept == solver.verdict(position).await;
                    }
                }
            }
            is_met
        })
    }

    async fn is_met(self, solver: &Solver, position: Position, column: Column) -> bool {
        match self {
            Self::Win(moves) => solver.wins_within(position, column, moves).await,
            Self::Defend(moves) => solver.outlasts(position, column, moves).await,
        }
    }

    /// The columns that meet it, from left to right; none if the game is over.
    pub fn solutions(self, game: &Game, solver: &Solver) -> Vec<Column> {
        let is_open = |&column: &Column| game.outcome().is_none() && game.position().has_room(column);
        let position = game.position();
        let meets = |&column: &Column| {
            solver.task(|it| async move { self.is_met(&it, position, column).await }).finish()
        };
        Column::ALL.into_iter().filter(is_open).filter(meets).collect()
    }
}
