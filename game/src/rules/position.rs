//! The discs on the board, without their history: small, and cheap to copy in a search.

use super::bitboard::{BOARD, BOTTOM, Bits, cell_bit, column_bits, completions, has_four, mirrored};
use super::coordinates::{Cell, Column, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    /// The discs of the side to move.
    mover: Bits,
    filled: Bits,
}

impl Position {
    /// The discs must rest on one another, and `mover` be among `filled`.
    #[inline(always)]
    pub(crate) const fn of(mover: Bits, filled: Bits) -> Self {
        Self { mover, filled }
    }

    /// 49 bits that no other position has, never all 0: the mover's discs, and a mark on top of each column.
    #[inline(always)]
    pub(crate) const fn key(self) -> u64 {
        self.mover + self.filled + BOTTOM
    }

    pub(crate) const fn mirrored(self) -> Self {
        Self { mover: mirrored(self.mover), filled: mirrored(self.filled) }
    }

    /// This position or its mirror image, whichever has the smaller key.
    pub(crate) fn folded(self) -> Self {
        let image = self.mirrored();
        if image.key() < self.key() { image } else { self }
    }

    #[inline(always)]
    pub(crate) const fn filled(self) -> Bits {
        self.filled
    }

    /// Whether the side that has just moved has a four.
    pub(crate) fn is_won(self) -> bool {
        has_four(self.opponent())
    }

    #[inline(always)]
    pub(crate) const fn mover(self) -> Bits {
        self.mover
    }

    /// The discs of the side that has just moved.
    #[inline(always)]
    pub(crate) const fn opponent(self) -> Bits {
        self.mover ^ self.filled
    }

    #[inline(always)]
    pub(crate) const fn discs(self) -> u32 {
        self.filled.count_ones()
    }

    pub(crate) fn discs_of(self, side: Side) -> Bits {
        if side == self.turn() { self.mover } else { self.opponent() }
    }

    pub(crate) const fn turn(self) -> Side {
        if self.discs().is_multiple_of(2) { Side::Red } else { Side::Yellow }
    }

    pub(crate) const fn is_full(self) -> bool {
        self.filled == BOARD
    }

    /// The cell where a disc dropped in `column` would land, or none if it is full.
    pub(crate) const fn landing(self, column: Column) -> Bits {
        self.playable() & column_bits(column)
    }

    pub(crate) const fn has_room(self, column: Column) -> bool {
        self.landing(column) != 0
    }

    pub(crate) const fn height(self, column: Column) -> u8 {
        (self.filled & column_bits(column)).count_ones() as u8
    }

    pub(crate) const fn disc(self, cell: Cell) -> Option<Side> {
        if self.mover & cell_bit(cell) != 0 {
            Some(self.turn())
        } else if self.filled & cell_bit(cell) != 0 {
            Some(self.turn().other())
        } else {
            None
        }
    }

    /// The lowest empty cell of each column: adding 1 at the bottom carries up through its discs.
    #[inline(always)]
    pub(crate) const fn playable(self) -> Bits {
        (self.filled + BOTTOM) & BOARD
    }

    /// The playable cells that win for the side to move.
    #[inline]
    pub(crate) fn wins(self) -> Bits {
        completions(self.mover) & self.playable()
    }

    /// The playable cells that would win for the opponent, and so must be blocked.
    #[inline]
    pub(crate) fn threats(self) -> Bits {
        completions(self.opponent()) & self.playable()
    }

    /// The empty cells, playable or not, that would complete a four for the side to move.
    pub(crate) fn mover_threats(self) -> Bits {
        completions(self.mover) & !self.filled
    }

    pub(crate) fn opponent_threats(self) -> Bits {
        completions(self.opponent()) & !self.filled
    }

    /// The cells worth playing: a block if one is due, since all else loses at once.
    pub(crate) fn sensible_moves(self) -> Bits {
        match self.threats() {
            0 => self.playable(),
            blocks => blocks,
        }
    }

    /// The position after a drop in `column`, which must have room.
    pub(crate) const fn after(self, column: Column) -> Self {
        let cell = self.landing(column);
        debug_assert!(cell != 0, "the column is full");
        Self { mover: self.opponent(), filled: self.filled | cell }
    }
}
