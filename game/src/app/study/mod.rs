//! Looking at a game instead of playing it: its review, the search for a better move, and lines played out.

pub(crate) mod playback;
mod question;
pub(crate) mod review;
mod showing;

pub(crate) use showing::{Layer, Outcome, Study, StudyView};
