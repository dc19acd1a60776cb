//! What comes of a move that the player tries in place of a mistake.

use super::faults::{Mistake, Standard};
use super::study::Study;
use crate::rules::{Column, Position};
use crate::solver::{Solver, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trial {
    /// It misses the standard that the mistake missed.
    Fails(Mistake),
    /// It stops the near loss, but worsens the outcome.
    Worsens(Mistake),
    /// It stops the near loss, in a game that was already lost.
    Delays,
    /// It stops the loss, and keeps the outcome.
    Holds,
    Wins,
}

impl Trial {
    pub(crate) fn study(
        solver: &Solver,
        standard: Standard,
        position: Position,
        column: Column,
    ) -> Study<Option<Self>> {
        Study::new(solver, None, |solver, notes| async move {
            let trial = match (standard.judge(&solver, position, column).await, standard) {
                (Some(mistake), _) => Self::Fails(mistake),
                (None, Standard::Win(_)) => Self::Wins,
                (None, Standard::Keep(_)) => Self::Holds,
                (None, Standard::Outlast(_)) => match solver.verdict(position).await {
                    Verdict::Loss => Self::Delays,
                    due => Standard::Keep(due)
                        .judge(&solver, position, column)
                        .await
                        .map_or(Self::Holds, Self::Worsens),
                },
            };
            notes.write(|found| *found = Some(trial));
        })
    }

    pub(crate) const fn mistake(self) -> Option<Mistake> {
        if let Self::Fails(mistake) | Self::Worsens(mistake) = self { Some(mistake) } else { None }
    }
}
