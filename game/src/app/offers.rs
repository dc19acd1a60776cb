//! What was discarded, and can be had back until the player's next move.

use super::carrying::Import;
use super::round::Round;
use super::scores::{Records, Tally};
use crate::text::Key;

#[derive(Debug)]
pub(super) enum Discarded {
    Game(Round),
    Tally(Tally),
    Records(Records),
    /// The scores as they were before this.
    Import(Import),
}

impl Discarded {
    pub(super) fn message(&self) -> Key {
        match self {
            Self::Game(..) => Key::GameDiscarded,
            Self::Tally(_) => Key::TallyDiscarded,
            Self::Records(_) => Key::RecordsDiscarded,
            Self::Import(_) => Key::Imported,
        }
    }
}

/// The latest offer is shown, and taking it uncovers the one before.
#[derive(Debug, Default)]
pub(super) struct Offers(Vec<Discarded>);

impl Offers {
    pub(super) fn add(&mut self, mut new: Discarded) {
        // Scores can come in from another tab between two resets: those are restored together. What an
        // import brought may be the same scores again, so resets on its two sides stay apart.
        let last_import = self.0.iter().rposition(|old| matches!(old, Discarded::Import(_)));
        let mut since = self.0.split_off(last_import.unwrap_or(0));
        since.retain(|old| {
            match (&mut new, old) {
                (Discarded::Tally(tally), Discarded::Tally(old)) => tally.add(*old),
                (Discarded::Records(records), Discarded::Records(old)) => records.merge(*old),
                _ => return true,
            }
            false
        });
        self.0.append(&mut since);
        self.0.push(new);
    }

    pub(super) fn latest(&self) -> Option<&Discarded> {
        self.0.last()
    }

    /// The game that was discarded first. Any later one came from a link, since a move ends every offer.
    pub(super) fn first_game(&self) -> Option<&Round> {
        self.0.iter().find_map(|offer| if let Discarded::Game(round) = offer { Some(round) } else { None })
    }

    pub(super) fn take_latest(&mut self) -> Option<Discarded> {
        self.0.pop()
    }

    pub(super) fn clear(&mut self) {
        self.0.clear();
    }
}
