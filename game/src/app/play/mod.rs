//! The live board: the activity on it, the computer's reply, and the hint.

mod hint;
mod reply;
mod table;

pub(crate) use table::{Event, NextStep, Outcome, Play, PlayView};
