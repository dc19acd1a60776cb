//! The choice of one move: find the moves that the opponent likes best, and draw lots among them.

use fastrand::Rng;

use super::glance::{self, happens};
use super::ladder::{Expert, Opponent, Style};
use super::level::Level;
use super::lookahead::Lookahead;
use super::perfect;
use crate::rules::{Bits, Column, Position, columns};
use crate::solver::{Solver, Task};

/// Divisible by every number of columns, so that a remainder favours none.
const LOTS: u32 = 420;

enum Method {
    Chosen(Bits),
    Lookahead(Lookahead),
    /// The moves that the solver allows are then searched as the expert does.
    Guided(Task<Bits>, Position, Expert),
    Perfect(Task<Bits>),
}

/// A move being chosen. Dropping it abandons the work.
pub(crate) struct Thinking {
    method: Method,
    /// Drawn before the search, so that the random stream does not depend on how far it gets.
    lot: u32,
}

impl Thinking {
    /// The game must not be over in `position`.
    pub(super) fn new(opponent: Opponent, position: Position, rng: &mut Rng, solver: &Solver) -> Self {
        // Only blocks are tried under a threat, so even a lost game is seen to be defended.
        let look = |depth, leeway| {
            Method::Lookahead(Lookahead::new(position, position.sensible_moves(), depth, leeway))
        };
        let method = match opponent.style() {
            Style::Level(Level::Easy) if rng.u32(..3) == 0 => Method::Chosen(position.playable()),
            Style::Level(level) => match level.depth() {
                Some(depth) => look(depth, 0),
                None => Method::Perfect(solver.task(|solver| perfect::best_moves(solver, position))),
            },
            Style::Learner(learner) => {
                glance::moves(learner, position, rng).map_or_else(|| look(learner.depth, 0), Method::Chosen)
            }
            Style::Expert(expert) if happens(expert.asks, rng) => {
                Method::Guided(solver.task(|solver| perfect::sound_moves(solver, position)), position, expert)
            }
            Style::Expert(expert) if happens(expert.hurries, rng) => look(expert.depth / 2, expert.leeway),
            Style::Expert(expert) => look(expert.depth, expert.leeway),
        };
        Self { method, lot: rng.u32(..LOTS) }
    }

    /// A move that is already settled: the one that lands on `cell`.
    pub(crate) const fn settled(cell: Bits) -> Self {
        Self { method: Method::Chosen(cell), lot: 0 }
    }

    /// Visits up to `budget` nodes, and gives the move once it is chosen.
    pub(crate) fn advance(&mut self, budget: u32) -> Option<Column> {
        let best = match &mut self.method {
            Method::Chosen(cells) => *cells,
            Method::Lookahead(lookahead) => lookahead.advance(budget)?,
            Method::Guided(task, position, expert) => {
                self.method = Method::Lookahead(Lookahead::new(
                    *position,
                    task.advance(budget)?,
                    expert.depth,
                    expert.leeway,
                ));
                return None;
            }
            Method::Perfect(task) => task.advance(budget)?,
        };
        columns(best).nth((self.lot % best.count_ones()) as usize)
    }
}
