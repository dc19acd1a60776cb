//! The levels, and what sets them apart.

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Level {
    /// Looks 2 plies ahead, but plays one move in three at random.
    Easy,
    /// Looks 4 plies ahead.
    Medium,
    /// Looks 8 plies ahead.
    Hard,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &'static [Self] = &[Self::Easy, Self::Medium, Self::Hard];

    /// The name on the command line, in page hooks and in stored data.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    /// How many plies the search looks ahead.
    pub(super) const fn depth(self) -> u8 {
        match self {
            Self::Easy => 2,
            Self::Medium => 4,
            Self::Hard => 8,
        }
    }
}
