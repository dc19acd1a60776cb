//! Minimax with alpha-beta pruning, on an explicit stack so that it can pause at any node.

use super::evaluation::{Value, estimate};
use crate::rules::{Bits, Position, column_bits, columns};

/// Above every estimate. A win is worth this less the discs on the board, so sooner is better.
pub(super) const WIN: Value = 10_000;

/// A position whose moves are being tried.
#[derive(Debug)]
struct Frame {
    position: Position,
    untried: Bits,
    /// The best value that the side to move is sure of so far.
    alpha: Value,
    /// A value this good is one that the opponent already has a way to avoid.
    beta: Value,
}

/// The search for one position's value.
#[derive(Debug)]
pub(super) struct Search {
    stack: Vec<Frame>,
    depth: u8,
    /// The value of the position just left, for its side to move, not yet taken in by its parent.
    returned: Option<Value>,
}

impl Search {
    /// The value found is exact if it is below `beta`, and at least `beta` otherwise.
    /// Nobody may have won yet in `position`.
    pub(super) fn new(position: Position, depth: u8, beta: Value) -> Self {
        let mut search = Self { stack: Vec::with_capacity(depth.into()), depth, returned: None };
        search.enter(position, -WIN, beta);
        search
    }

    /// Visits up to `budget` nodes, deducting them, and gives the value once it is known.
    pub(super) fn advance(&mut self, budget: &mut u32) -> Option<Value> {
        while let Some(frame) = self.stack.last_mut() {
            if let Some(value) = self.returned.take() {
                frame.alpha = frame.alpha.max(-value);
            }
            match columns(frame.untried).next().filter(|_| frame.alpha < frame.beta) {
                Some(column) => {
                    *budget = budget.checked_sub(1)?;
                    frame.untried &= !column_bits(column);
                    let (child, alpha, beta) = (frame.position.after(column), -frame.beta, -frame.alpha);
                    self.enter(child, alpha, beta);
                }
                None => {
                    self.returned = Some(frame.alpha);
                    self.stack.pop();
                }
            }
        }
        self.returned
    }

    /// Values `position` on the spot if that is possible, and otherwise pushes it.
    fn enter(&mut self, position: Position, alpha: Value, beta: Value) {
        let plies_left = self.depth - self.stack.len() as u8;
        if position.is_full() {
            self.returned = Some(0);
        } else if plies_left == 0 {
            self.returned = Some(estimate(position));
        } else if position.wins() != 0 {
            self.returned = Some(WIN - (position.discs() as Value + 1));
        } else {
            // On the last ply the price of not blocking lies beyond the horizon.
            let untried = if plies_left > 1 { position.sensible_moves() } else { position.playable() };
            self.stack.push(Frame { position, untried, alpha, beta });
        }
    }
}
