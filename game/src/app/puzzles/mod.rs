//! Positions with a goal: the course's puzzles, drills from the player's lost games, and the training.

mod attempts;
mod choice;
mod drills;
mod list;
mod training;

pub(crate) use attempts::Panel;
pub(crate) use choice::{Event, Outcome, Puzzles, PuzzlesView};
pub(crate) use list::win_in;
pub use list::{LONGEST_DEFENCE, LONGEST_PUZZLE, pack_puzzle};
pub use training::stages;
