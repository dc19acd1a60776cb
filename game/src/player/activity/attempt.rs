//! A position with a goal, and how the player is getting on with it.

use crate::coach::Goal;
use crate::rules::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// From the page's list, or from a link.
    Puzzle,
    /// From one of the player's lost games, or from a slip in training.
    Drill,
    /// A stage of the training against perfect.
    Training,
    /// A line of the repertoire. It is played from the empty board, and its moves are the attempt's `start`.
    Opening,
}

impl Origin {
    pub(crate) const ALL: [Self; 4] = [Self::Puzzle, Self::Drill, Self::Training, Self::Opening];

    /// The name in addresses, page hooks and stored data.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Puzzle => "puzzle",
            Self::Drill => "drill",
            Self::Training => "training",
            Self::Opening => "opening",
        }
    }

    /// Whether it is a part of the training against perfect, where each try from the start is judged by itself.
    pub(crate) const fn is_training(self) -> bool {
        matches!(self, Self::Training | Self::Opening)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Attempt {
    pub(crate) origin: Origin,
    pub(crate) start: Game,
    pub(crate) goal: Goal,
    /// The index of the move that missed the goal.
    pub(crate) slip: Option<usize>,
    /// The one move that it asks for is made, and proven to hold.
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

    /// A defence is one move, and so is a drill that asks to keep a far win.
    pub(crate) const fn is_one_move(&self) -> bool {
        matches!((self.origin, self.goal), (_, Goal::Defend(_)) | (Origin::Drill, Goal::Win(Goal::EVER)))
    }
}
