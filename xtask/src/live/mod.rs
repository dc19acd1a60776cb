//! What `serve` is made of: it watches the sources, builds in a child process, and serves the last good
//! site with a script that reloads it. None of this reaches the files that a build writes.

mod builder;
mod preview;
mod watcher;

pub(crate) use builder::{BUILT, Builder, FAILED};
pub(crate) use preview::Preview;
pub(crate) use watcher::{Change, Watcher};

/// The bytes of each file, by its path in the site.
type Files = std::collections::BTreeMap<String, Vec<u8>>;
