//! The move of a level that has a horizon: search each candidate, and keep the equal best.

use super::evaluation::Value;
use super::search::{Search, WIN};
use crate::rules::{Bits, Position, column_bits, columns};

#[derive(Debug)]
pub(super) struct Lookahead {
    position: Position,
    depth: u8,
    untried: Bits,
    /// The search of the first untried column, if it has begun.
    search: Option<Search>,
    best: Bits,
    best_value: Value,
}

impl Lookahead {
    /// The game must not be over in `position`. To a `careless` player all moves are equal.
    pub(super) fn new(position: Position, depth: u8, careless: bool) -> Self {
        let (best, untried) = match position.wins() {
            _ if careless => (position.playable(), 0),
            // Only blocks are tried under a threat, so even a lost game is seen to be defended.
            0 => (0, position.sensible_moves()),
            wins => (wins, 0),
        };
        Self { position, depth, untried, search: None, best, best_value: -WIN }
    }

    /// Visits up to `budget` nodes, and gives the cells of the best moves once they are known.
    pub(super) fn advance(&mut self, mut budget: u32) -> Option<Bits> {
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
        Some(self.best)
    }
}
