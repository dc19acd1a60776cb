//! Scores, and what is known of one.
//!
//! A score is for the side to move: 0 is a draw, a win is 22 less the discs that the winner has
//! played by then, and a loss is the negative of that. So sooner wins and later losses score more.

use crate::rules::Position;

pub(crate) type Score = i8;

/// The score of the side whose winning disc is the game's `disc`th, or 0 if the board has no such disc.
#[inline(always)]
pub(crate) const fn win_with(disc: u32) -> Score {
    (44_u32.saturating_sub(disc) / 2) as Score
}

/// The outcome of best play, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Verdict {
    Loss = -1,
    Draw = 0,
    Win = 1,
}

impl Verdict {
    pub(crate) const fn of(score: Score) -> Self {
        match score {
            ..0 => Self::Loss,
            0 => Self::Draw,
            1.. => Self::Win,
        }
    }

    /// The name in page hooks.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Loss => "loss",
            Self::Draw => "draw",
            Self::Win => "win",
        }
    }

    /// The same outcome for the other side.
    pub(crate) const fn opposite(self) -> Self {
        Self::of(-(self as Score))
    }

    pub(crate) const fn bounds(self) -> Bounds {
        match self {
            Self::Loss => Bounds { most: -1, ..Bounds::UNKNOWN },
            Self::Draw => Bounds::exactly(0),
            Self::Win => Bounds { least: 1, ..Bounds::UNKNOWN },
        }
    }
}

/// The least and the most that a score can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub(crate) least: Score,
    pub(crate) most: Score,
}

impl Bounds {
    pub(crate) const UNKNOWN: Self = Self { least: -win_with(1), most: win_with(1) };

    pub(crate) const fn exactly(score: Score) -> Self {
        Self { least: score, most: score }
    }

    /// What the rules alone say of `position`. It is exact if the game is over or can be won at once.
    pub(super) fn of(position: Position) -> Self {
        let discs = position.discs();
        if position.is_won() {
            Self::exactly(-win_with(discs))
        } else if position.wins() != 0 {
            Self::exactly(win_with(discs + 1))
        } else {
            Self { least: -win_with(discs + 2), most: win_with(discs + 3) }
        }
    }

    pub(super) fn within(self, other: Self) -> Self {
        Self { least: self.least.max(other.least), most: self.most.min(other.most) }
    }

    /// Takes in a probe's answer: `bound` is a least score if it reaches `goal`, and a most if not.
    #[inline(always)]
    pub(super) fn learn(&mut self, goal: Score, bound: Score) {
        if bound >= goal {
            self.least = self.least.max(bound);
        } else {
            self.most = self.most.min(bound);
        }
    }

    /// The bound that says whether the score reaches `goal`, if either does.
    #[inline(always)]
    pub(super) const fn answer(self, goal: Score) -> Option<Score> {
        if self.least >= goal {
            Some(self.least)
        } else if self.most < goal {
            Some(self.most)
        } else {
            None
        }
    }
}
