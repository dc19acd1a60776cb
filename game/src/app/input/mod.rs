//! What a key or a second click means.

mod clicks;
mod keys;

pub(crate) use clicks::{Click, Clicks};
pub(crate) use keys::{Keystroke, in_exercise};
