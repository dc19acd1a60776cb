//! Positions with a goal: the course's puzzles, drills from the player's mistakes, and the training against perfect.

mod attempts;
mod choice;
mod drills;
mod list;
mod openings;
mod sheet;
mod training;
mod tutor;

pub(crate) use attempts::Panel;
pub(crate) use choice::{Event, Outcome, Puzzles, PuzzlesView};
pub(crate) use list::win_in;
pub use list::{LONGEST_DEFENCE, LONGEST_PUZZLE, pack_puzzle};
pub(crate) use sheet::Problem;
pub use sheet::sheet_choices;
pub use training::stages;
