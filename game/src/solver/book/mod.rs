//! The opening book: the outcome of every position of up to nine discs.
//!
//! The packed book holds no positions. Packing and unpacking [`walk`] through them in the same order,
//! ply by ply; a [`model`] guesses each outcome from those before it, and the [`coder`] spends bits only
//! on its surprise. So the first plies unpack at once, and the rest when they are wanted.

mod coder;
mod family;
mod making;
mod model;
mod shelves;
#[cfg(test)]
mod tests;
mod walk;

pub use making::{book_positions, pack_book};

use super::score::{Bounds, Verdict};
use crate::rules::Position;
use coder::Decoder;
use walk::Walk;

/// The most discs that a position in the book has.
pub(super) const PLIES: u32 = 9;
/// Written by `cargo xtask book`.
pub(super) const PACKED: &[u8] = include_bytes!("book.bin");

pub(super) struct Book {
    decoder: Decoder,
    /// Begun by the first question.
    walk: Option<Walk>,
}

impl Book {
    pub(super) fn new(packed: &'static [u8]) -> Self {
        Self { decoder: Decoder::new(packed), walk: None }
    }

    /// Unpacks while `budget` lasts, and says whether all positions of up to `discs` discs are ready.
    pub(super) fn unpack(&mut self, discs: u32, budget: &mut u32) -> bool {
        let walk = self.walk.get_or_insert_with(Walk::new);
        while walk.ply() <= discs {
            if *budget == 0 {
                return false;
            }
            // A step takes about as long as a node of a search.
            *budget -= 1;
            walk.step(|_, _, chance| self.decoder.decode(chance));
        }
        true
    }

    /// What the unpacked part says of `position`, which may have at most [`PLIES`] discs.
    pub(super) fn bounds(&self, position: Position) -> Bounds {
        self.walk.as_ref().and_then(|walk| walk.verdict(position)).map_or(Bounds::UNKNOWN, Verdict::bounds)
    }
}
