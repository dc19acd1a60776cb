//! Reads every format of earlier releases, and writes none. `docs/formats.md` lists them.

mod arrival;
mod boards;
mod scores;

pub(crate) use arrival::EARLIER_KEYS;
#[cfg(any(test, feature = "fuzz"))]
pub(crate) use arrival::{FRIENDS_KEY, JOURNAL_KEY, KEY};
pub(super) use arrival::{file, stored};
pub(super) use scores::Earlier;
