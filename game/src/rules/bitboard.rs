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

use super::coordinates::{Cell, Column, ROWS};

/// A set of cells.
pub(crate) type Bits = u64;

pub(crate) const STRIDE: u32 = ROWS as u32 + 1;
const FIRST_COLUMN: Bits = (1 << ROWS) - 1;

/// Row 1 of every column.
pub(crate) const BOTTOM: Bits = 0b0000001_0000001_0000001_0000001_0000001_0000001_0000001;
/// All 42 cells.
pub(crate) const BOARD: Bits = BOTTOM * FIRST_COLUMN;
pub(crate) const ODD_ROWS: Bits = BOTTOM * 0b010101;
pub(crate) const EVEN_ROWS: Bits = BOTTOM * 0b101010;
pub(crate) const CELLS: u32 = BOARD.count_ones();
/// The shifts that step along a line.
pub(crate) const DIRECTIONS: [u32; 4] = [1, STRIDE, STRIDE + 1, STRIDE - 1];

pub(crate) const fn column_bits(column: Column) -> Bits {
    FIRST_COLUMN << (column.index() as u32 * STRIDE)
}

/// The columns of `cells`, centre first.
pub(crate) fn columns(cells: Bits) -> impl Iterator<Item = Column> {
    Column::CENTRE_FIRST.into_iter().filter(move |&column| cells & column_bits(column) != 0)
}

/// The column and the cell of each of the playable cells `moves`, centre first.
pub(crate) fn each_move(moves: Bits) -> impl Iterator<Item = (Column, Bits)> {
    columns(moves).map(move |column| (column, moves & column_bits(column)))
}

/// The leftmost column that holds one of `cells`, which must not be empty.
#[inline(always)]
pub(crate) const fn column_holding(cells: Bits) -> Bits {
    FIRST_COLUMN << (cells.trailing_zeros() / STRIDE * STRIDE)
}

/// The row of a single cell, from 1.
pub(crate) const fn row_of(cell: Bits) -> u8 {
    (cell.trailing_zeros() % STRIDE) as u8 + 1
}

/// In each column, the lowest of `cells` and all above it: a subtraction flips the bits above the lowest.
#[inline(always)]
pub(crate) const fn from_lowest_upwards(cells: Bits) -> Bits {
    (cells | (BOARD + BOTTOM - cells)) & BOARD
}

/// The three columns on each side change places, and then the outer two of each three do.
#[inline(always)]
pub(super) const fn mirrored(cells: Bits) -> Bits {
    const THREE: Bits = (1 << (3 * STRIDE)) - 1;
    const FIRST_OF_THREE: Bits = FIRST_COLUMN | FIRST_COLUMN << (4 * STRIDE);
    let sides = (cells & THREE) << (4 * STRIDE) | cells >> (4 * STRIDE);
    let outer = (sides & FIRST_OF_THREE) << (2 * STRIDE) | sides >> (2 * STRIDE) & FIRST_OF_THREE;
    outer | sides & FIRST_OF_THREE << STRIDE | cells & FIRST_COLUMN << (3 * STRIDE)
}

pub(crate) const fn cell_bit(cell: Cell) -> Bits {
    1 << (cell.column.index() as u32 * STRIDE + cell.row as u32 - 1)
}

/// The first disc of each four that runs by `step`.
#[inline(always)]
const fn starts_along(discs: Bits, step: u32) -> Bits {
    let pairs = discs & (discs >> step);
    pairs & (pairs >> (2 * step))
}

/// The first disc of each four.
#[inline(always)]
pub(crate) const fn four_starts(discs: Bits) -> Bits {
    let [up, across, rising, falling] = DIRECTIONS;
    starts_along(discs, up)
        | starts_along(discs, across)
        | starts_along(discs, rising)
        | starts_along(discs, falling)
}

#[inline(always)]
pub(crate) const fn has_four(discs: Bits) -> bool {
    four_starts(discs) != 0
}

/// Every disc of `discs` that is part of four or more in a line.
pub(crate) fn fours(discs: Bits) -> Bits {
    DIRECTIONS.iter().fold(0, |found, &step| {
        let starts = starts_along(discs, step);
        let halves = starts | (starts << step);
        found | halves | (halves << (2 * step))
    })
}

/// Every empty cell where one more disc would give `discs` a four, and some cells that are not empty.
#[inline(always)]
pub(crate) fn completions(discs: Bits) -> Bits {
    let [up, across, rising, falling] = DIRECTIONS;
    // Discs rest on one another, so upwards only the cell above three can be empty.
    (discs << up & discs << (2 * up) & discs << (3 * up)
        | gaps(discs, across)
        | gaps(discs, rising)
        | gaps(discs, falling))
        & BOARD
}

/// The completions along one direction, and some bits off the board.
#[inline(always)]
pub(crate) const fn gaps(discs: Bits, step: u32) -> Bits {
    let two_before = (discs << step) & (discs << (2 * step));
    let two_after = (discs >> step) & (discs >> (2 * step));
    // x x x _   and   x x _ x
    (two_before & ((discs << (3 * step)) | (discs >> step)))
        // _ x x x   and   x _ x x
        | (two_after & ((discs >> (3 * step)) | (discs << step)))
}
