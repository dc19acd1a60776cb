//! One file a command.

pub(crate) mod bench;
pub(crate) mod build;
pub(crate) mod lint;
pub(crate) mod play;
pub(crate) mod serve;
pub(crate) mod test;
