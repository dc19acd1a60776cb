//! What was discarded, and can be had back until the player's next move.

use std::mem::discriminant;

use super::scores::{Records, Tally};
use super::settings::Settings;
use crate::rules::Game;
use crate::text::Key;

#[derive(Debug)]
pub(super) enum Discarded {
    Game(Game, Settings),
    Tally(Tally),
    Records(Records),
}

impl Discarded {
    pub(super) fn message(&self) -> Key {
        match self {
            Self::Game(..) => Key::GameDiscarded,
            Self::Tally(_) => Key::TallyDiscarded,
            Self::Records(_) => Key::RecordsDiscarded,
        }
    }
}

/// At most one offer of each kind. The latest is shown, and taking it uncovers the one before.
#[derive(Debug, Default)]
pub(super) struct Offers(Vec<Discarded>);

impl Offers {
    pub(super) fn add(&mut self, mut new: Discarded) {
        if let Some(index) = self.0.iter().position(|old| discriminant(old) == discriminant(&new)) {
            // Scores can come in from another tab between two resets. A second game cannot: it
            // takes a move, which ends every offer.
            match (&mut new, self.0.remove(index)) {
                (Discarded::Tally(tally), Discarded::Tally(old)) => tally.add(old),
                (Discarded::Records(records), Discarded::Records(old)) => records.merge(old),
                _ => {}
            }
        }
        self.0.push(new);
    }

    pub(super) fn latest(&self) -> Option<&Discarded> {
        self.0.last()
    }

    pub(super) fn take_latest(&mut self) -> Option<Discarded> {
        self.0.pop()
    }

    pub(super) fn clear(&mut self) {
        self.0.clear();
    }
}
