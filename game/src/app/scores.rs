//! The tally and the records.

use crate::ai::Level;
use crate::rules::Outcome;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Scores {
    pub(crate) tally: Tally,
    pub(crate) records: Records,
}

/// How many games ended each way, in the order of [`Outcome::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally(pub(crate) [u32; 3]);

impl Tally {
    /// The tally of a single game.
    pub(crate) fn of(outcome: Outcome) -> Self {
        Self(Outcome::ALL.map(|counted| u32::from(counted == outcome)))
    }

    pub(crate) fn add(&mut self, other: Self) {
        for (count, more) in self.0.iter_mut().zip(other.0) {
            *count = count.saturating_add(more);
        }
    }

    /// By how much each count passes `other`'s.
    pub(crate) fn less(self, other: Self) -> Self {
        Self([0, 1, 2].map(|index| self.0[index].saturating_sub(other.0[index])))
    }
}

/// The fewest discs that beat each level, in the order of [`Level::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Records(pub(crate) [Option<u32>; Level::ALL.len()]);

impl Records {
    pub(crate) fn get(&self, level: Level) -> Option<u32> {
        self.0[level as usize]
    }

    /// Keeps `discs` if it beats the level's record, and says whether it did.
    pub(crate) fn submit(&mut self, level: Level, discs: u32) -> bool {
        let better = self.get(level).is_none_or(|record| discs < record);
        if better {
            self.0[level as usize] = Some(discs);
        }
        better
    }

    /// Keeps the better record of each level.
    pub(crate) fn merge(&mut self, other: Self) {
        for &level in Level::ALL {
            if let Some(discs) = other.get(level) {
                self.submit(level, discs);
            }
        }
    }
}
