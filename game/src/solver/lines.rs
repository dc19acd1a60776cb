//! The 48 level and slanting lines of four cells, as the bits of one integer, and how many discs each side has in them.

use crate::rules::{BOARD, Bits, DIRECTIONS, Position};

use super::node::Each;

/// For each cell, those lines through it, and the number of all lines through it, upright ones too.
const TABLES: ([u64; 64], [u8; 64]) = {
    let (mut lines, mut counts, mut found, mut tried) = ([0; 64], [0; 64], 0, 0);
    while tried < 64 * DIRECTIONS.len() {
        let (start, step) = (tried % 64, DIRECTIONS[tried / 64] as usize);
        let cells = (1_u128 | 1 << step | 1 << (2 * step) | 1 << (3 * step)) << start;
        let (is_on_board, has_bit, mut along) = (cells & BOARD as u128 == cells, step > 1, 0);
        while along < 4 && is_on_board {
            lines[start + along * step] |= (has_bit as u64) << found;
            counts[start + along * step] += 1;
            along += 1;
        }
        found += (is_on_board && has_bit) as u32;
        tried += 1;
    }
    (lines, counts)
};
static THROUGH: [u64; 64] = TABLES.0;
pub(super) static FOURS_THROUGH: [u8; 64] = TABLES.1;

/// A single cell's place in a table.
#[inline(always)]
pub(super) const fn index(cell: Bits) -> usize {
    cell.trailing_zeros() as usize % 64
}

#[inline(always)]
pub(super) const fn through(cell: Bits) -> u64 {
    THROUGH[index(cell)]
}

/// The lines in which one side has a disc, and those in which it has two or more.
#[derive(Clone, Copy, Default)]
pub(super) struct Held {
    pub(super) once: u64,
    pub(super) twice: u64,
}

impl Held {
    #[inline(always)]
    const fn with(self, cell: Bits) -> Self {
        Self { once: self.once | through(cell), twice: self.twice | self.once & through(cell) }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Lines {
    /// Of the side to move.
    pub(super) own: Held,
    pub(super) enemy: Held,
}

impl Lines {
    pub(super) fn of(position: Position) -> Self {
        let held = |discs: Bits| Each(discs).fold(Held::default(), Held::with);
        Self { own: held(position.mover()), enemy: held(position.opponent()) }
    }

    #[inline(always)]
    pub(super) const fn after(&self, cell: Bits) -> Self {
        Self { own: self.enemy, enemy: self.own.with(cell) }
    }
}
