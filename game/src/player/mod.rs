//! Everything that is kept about a player.
//!
//! A [`Player`] is a set of entries, and `record.rs` says how two such sets merge. Each other file gives one
//! subject its types, and the methods that read and change it.

pub(crate) mod activity;
mod boards;
mod checks;
mod course;
mod drills;
mod duels;
mod entry;
mod games;
mod identity;
mod import;
mod lessons;
mod offers;
mod puzzles;
mod record;
mod roster;
mod scores;
mod switches;
#[cfg(test)]
mod tests;
mod totals;
mod variations;
pub(crate) mod words;

pub(crate) use course::{ANY_COURSE, Course};
pub(crate) use drills::Drill;
pub(crate) use entry::{Entry, ONLY, Section, YES};
pub(crate) use games::PastGame;
pub(crate) use identity::{OWN_NAME, name_in};
pub(crate) use offers::{Discard, offer_entry};
pub use puzzles::STAGE_DISCS;
pub(crate) use puzzles::{Daily, Solved, UNKNOWN_DAILY, stage_of};
pub(crate) use record::{FIRST_STAMP, Player};
pub(crate) use roster::{FIRST_PLAYER, Member, Roster};
pub(crate) use scores::{Earned, record_entry};
pub use switches::Switch;
pub(crate) use switches::Switches;
pub(crate) use totals::{EarlierTally, GameResult};
