//! Sets of cells as the bits of one integer.
//!
//! ```text
//!          6 13 20 27 34 41 48   always 0, so that no line runs on into the next column
//!         --------------------
//! row 6    5 12 19 26 33 40 47
//!          4 11 18 25 32 39 46
//!          3 10 17 24 31 38 45
//!          2  9 16 23 30 37 44
//!          1  8 15 22 29 36 43
//! row 1    0  7 14 21 28 35 42
//! column   1  2  3  4  5  6  7
//! ```
//!
//! A shift moves every cell of a set one step along a line: by 1 up, by 7 to the right, by 8 along
//! a rising diagonal and by 6 along a falling one.

use super::{Cell, Column, ROWS};

/// A set of cells.
pub(crate) type Bits = u64;

const STRIDE: u32 = ROWS as u32 + 1;
const FIRST_COLUMN: Bits = (1 << ROWS) - 1;

/// Row 1 of every column.
pub(crate) const BOTTOM: Bits = 0b0000001_0000001_0000001_0000001_0000001_0000001_0000001;
/// All 42 cells.
pub(crate) const BOARD: Bits = BOTTOM * FIRST_COLUMN;
/// The shifts that step along a line.
pub(crate) const DIRECTIONS: [u32; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];

pub(crate) const fn column_bits(column: Column) -> Bits {
    FIRST_COLUMN << (column.index() as u32 * STRIDE)
}

pub(super) const fn cell_bit(cell: Cell) -> Bits {
    1 << (cell.column.index() as u32 * STRIDE + cell.row as u32 - 1)
}

/// Every disc of `discs` that is part of four or more in a line.
pub(super) fn fours(discs: Bits) -> Bits {
    DIRECTIONS.iter().fold(0, |found, step| {
        let pairs = discs & (discs >> step);
        let starts = pairs & (pairs >> (2 * step));
        let halves = starts | (starts << step);
        found | halves | (halves << (2 * step))
    })
}

/// Every cell, empty or not, where one more disc would give `discs` a four.
#[inline]
pub(crate) fn completions(discs: Bits) -> Bits {
    let along = |step: u32| {
        let two_before = (discs << step) & (discs << (2 * step));
        let two_after = (discs >> step) & (discs >> (2 * step));
        // x x x _   and   x x _ x
        (two_before & ((discs << (3 * step)) | (discs >> step)))
            // _ x x x   and   x _ x x
            | (two_after & ((discs >> (3 * step)) | (discs << step)))
    };
    let [up, across, rising, falling] = DIRECTIONS;
    (along(up) | along(across) | along(rising) | along(falling)) & BOARD
}
