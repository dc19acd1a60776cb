//! One file a command.

pub(crate) mod bench;
pub(crate) mod book;
pub(crate) mod fuzz;
pub(crate) mod lint;
pub(crate) mod orca;
pub(crate) mod pack;
pub(crate) mod play;
pub(crate) mod puzzles;
pub(crate) mod repertoire;
pub(crate) mod solve;
pub(crate) mod test;
