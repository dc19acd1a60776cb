//! The choice of one move: search each candidate, keep the equal best, draw lots among them.

use fastrand::Rng;

use super::Level;
use super::evaluation::Value;
use super::search::{Search, WIN, columns, sensible_moves};
use crate::rules::{Bits, Column, Position, column_bits};

/// Divisible by every number of columns, so that a remainder favours none.
const LOTS: u32 = 420;

/// A move being chosen. Dropping it abandons the work.
#[derive(Debug)]
pub(crate) struct Thinking {
    position: Position,
    depth: u8,
    untried: Bits,
    /// The search of the first untried column, if it has begun.
    search: Option<Search>,
    best: Bits,
    best_value: Value,
    /// Drawn before the search, so that the random stream does not depend on how far it gets.
    lot: u32,
}

impl Thinking {
    /// The game must not be over in `position`.
    pub(super) fn new(level: Level, position: Position, rng: &mut Rng) -> Self {
        let careless = level == Level::Easy && rng.u32(..3) == 0;
        let (best, untried) = match position.wins() {
            _ if careless => (position.playable(), 0),
            // Only blocks are tried under a threat, so even a lost game is seen to be defended.
            0 => (0, sensible_moves(position)),
            wins => (wins, 0),
        };
        let (depth, lot) = (level.depth(), rng.u32(..LOTS));
        Self { position, depth, untried, search: None, best, best_value: -WIN, lot }
    }

    /// Visits up to `budget` nodes, and gives the move once it is chosen.
    pub(crate) fn advance(&mut self, mut budget: u32) -> Option<Column> {
        while let Some(column) = columns(self.untried).next() {
            // One more than alpha-beta needs, to tell an equal move from a worse one.
            let beta = 1 - self.best_value;
            let begin = || Search::new(self.position.after(column), self.depth - 1, beta);
            let value = -self.search.get_or_insert_with(begin).advance(&mut budget)?;
            let cell = self.untried & column_bits(column);
            self.untried ^= cell;
            self.search = None;
            if value > self.best_value {
                (self.best, self.best_value) = (cell, value);
            } else if value == self.best_value {
                self.best |= cell;
            }
        }
        columns(self.best).nth((self.lot % self.best.count_ones()) as usize)
    }
}
