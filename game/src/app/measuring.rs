//! The search for how long the game lasts after each column. It can take a while, so all other work comes first.

use crate::app::context::Context;
use crate::app::jobs::{Job, Priority};
use crate::coach::{self, Distances, Study};
use crate::rules::Position;

pub(crate) struct Measuring(Job<Study<Distances>>);

impl Measuring {
    /// The game must not be over in `position`.
    pub(crate) fn begin(position: Position, context: &mut Context) -> Self {
        Self(context.start(Priority::Distances, coach::distances(context.computer.solver(), position)))
    }

    pub(crate) fn found(&self) -> Distances {
        *self.0.borrow().found()
    }
}
