//! A position as the search sees it: with both sides' threats, so that each is worked out once.

use crate::rules::{BOARD, BOTTOM, Bits, Position, completions};

/// A threat is an empty cell, playable or not, that would complete a four. The search plays only safe
/// moves, so a mover never has a playable one.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Node {
    /// The discs of the side to move.
    pub(super) own: Bits,
    pub(super) filled: Bits,
    pub(super) own_threats: Bits,
    pub(super) enemy_threats: Bits,
}

impl Node {
    pub(super) fn new(position: Position) -> Self {
        let (own, filled) = (position.mover(), position.filled());
        Self {
            own,
            filled,
            own_threats: position.mover_threats(),
            enemy_threats: position.opponent_threats(),
        }
    }

    pub(super) const fn position(&self) -> Position {
        Position::of(self.own, self.filled)
    }

    #[inline(always)]
    pub(super) const fn enemy(&self) -> Bits {
        self.own ^ self.filled
    }

    #[inline(always)]
    pub(super) const fn playable(&self) -> Bits {
        (self.filled + BOTTOM) & BOARD
    }

    /// The moves after which the enemy cannot win at once: a block if one is due, and never the
    /// cell under an enemy threat.
    #[inline(always)]
    pub(super) const fn safe_moves(&self) -> Bits {
        let playable = self.playable();
        let moves = match playable & self.enemy_threats {
            0 => playable,
            block if block & (block - 1) == 0 => block,
            _ => 0,
        };
        moves & !(self.enemy_threats >> 1)
    }

    #[inline(always)]
    pub(super) fn after(&self, cell: Bits) -> Self {
        let filled = self.filled | cell;
        Self {
            own: self.enemy(),
            filled,
            own_threats: self.enemy_threats & !cell,
            enemy_threats: completions(self.own | cell) & !filled,
        }
    }

    #[inline(always)]
    pub(super) const fn key(&self) -> u64 {
        self.position().key()
    }
}

/// The cells where the mover can play without letting the enemy win at once.
pub(crate) fn safe_moves(position: Position) -> Bits {
    Node::new(position).safe_moves()
}

/// The cells of a set, one by one.
pub(super) struct Each(pub(super) Bits);

impl Iterator for Each {
    type Item = Bits;

    #[inline(always)]
    fn next(&mut self) -> Option<Bits> {
        let lowest = self.0 & self.0.wrapping_neg();
        self.0 ^= lowest;
        if lowest == 0 { None } else { Some(lowest) }
    }
}
