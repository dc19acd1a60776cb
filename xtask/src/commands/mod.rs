//! One file a command.

pub(crate) mod bench;
pub(crate) mod book;
pub(crate) mod build;
pub(crate) mod builder;
pub(crate) mod dist;
pub(crate) mod fuzz;
pub(crate) mod lint;
pub(crate) mod play;
pub(crate) mod puzzles;
pub(crate) mod serve;
pub(crate) mod solve;
pub(crate) mod test;
