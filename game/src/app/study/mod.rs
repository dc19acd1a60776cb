//! Looking at a game instead of playing it: the study board with its variations, the search for a better move, lines
//! played out, and setting up a position.

mod insight;
pub(crate) mod playback;
mod question;
pub(crate) mod review;
pub(crate) mod review_view;
pub(crate) mod set_up;
mod showing;
pub(crate) mod tree;

pub(crate) use showing::{Layer, Outcome, Study, StudyView};
