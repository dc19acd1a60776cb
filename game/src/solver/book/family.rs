//! What a position's parents, the positions one move before it, say about its verdict.

use crate::solver::score::Verdict;

/// What has been read of one position, and of its moves.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    /// `None` if no game leads here, or this one is over.
    pub(super) verdict: Option<Verdict>,
    worse_moves: u8,
    has_best_move: bool,
}

impl Entry {
    /// Notes a move that leaves the other side with `verdict`.
    pub(super) fn add_move(&mut self, verdict: Verdict) {
        let is_best = self.verdict == Some(verdict.opposite());
        self.has_best_move |= is_best;
        self.worse_moves += u8::from(!is_best);
    }
}

#[derive(Default)]
pub(super) struct Family {
    lost: u8,
    drawn: u8,
    /// The most worse moves that a parent has had.
    worse_moves: u8,
    /// How many moves, this one too, a parent has read without finding the best one that it must have.
    waiting: u8,
}

impl Family {
    pub(super) fn add(&mut self, parent: &Entry) {
        self.lost += u8::from(parent.verdict == Some(Verdict::Loss));
        self.drawn += u8::from(parent.verdict == Some(Verdict::Draw));
        self.worse_moves = self.worse_moves.max(parent.worse_moves);
        if !parent.has_best_move {
            self.waiting = self.waiting.max(parent.worse_moves + 1);
        }
    }

    /// The least that the verdict can be, since no move does better than its parent's verdict.
    pub(super) const fn floor(&self) -> Verdict {
        match (self.lost, self.drawn) {
            (1.., _) => Verdict::Win,
            (0, 1..) => Verdict::Draw,
            (0, 0) => Verdict::Loss,
        }
    }

    pub(super) fn clue(&self) -> u64 {
        u32::from_le_bytes([self.drawn, self.worse_moves, self.waiting, 0]).into()
    }
}
