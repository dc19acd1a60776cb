//! The live board: the activity on it, the computer's reply, and the hint.

mod hint;
mod reply;
mod rival;
mod table;

pub(crate) use rival::RivalView;
pub(crate) use table::{Event, NextStep, Outcome, Play, PlayView};
