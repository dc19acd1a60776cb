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
    /// Looks to the end of the game, and never worsens its outcome.
    Perfect,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &'static [Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Perfect];

    /// The name on the command line, in page hooks and in stored data.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Perfect => "perfect",
        }
    }

    /// How many plies the search looks ahead, if it has a horizon.
    pub(super) const fn depth(self) -> Option<u8> {
        match self {
            Self::Easy => Some(2),
            Self::Medium => Some(4),
            Self::Hard => Some(8),
            Self::Perfect => None,
        }
    }
}
