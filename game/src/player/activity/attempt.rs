//! A position with a goal, and how the player is getting on with it.

use crate::coach::Goal;
use crate::rules::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// From the page's list, or from a link.
    Puzzle,
    /// From one of the player's lost games.
    Drill,
    /// A stage of the training against perfect.
    Training,
}

impl Origin {
    pub(crate) const ALL: [Self; 3] = [Self::Puzzle, Self::Drill, Self::Training];

    /// The name in addresses, page hooks and stored data.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Puzzle => "puzzle",
            Self::Drill => "drill",
            Self::Training => "training",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Attempt {
    pub(crate) origin: Origin,
    pub(crate) start: Game,
    pub(crate) goal: Goal,
    /// The index of the move that missed the goal.
    pub(crate) slip: Option<usize>,
    /// The one move of a defence is made, and proven to hold.
    pub(crate) has_held: bool,
    /// A hint or the review was opened, in training a move was taken back, or a drill was answered wrongly.
    pub(crate) is_helped: bool,
    /// The day whose daily puzzle it is, or 0 if that is not known.
    pub(crate) day: Option<u32>,
}

impl Attempt {
    pub(crate) const fn new(origin: Origin, start: Game, goal: Goal) -> Self {
        Self { origin, start, goal, slip: None, has_held: false, is_helped: false, day: None }
    }
}
