//! The player's progress: the tally, the ladder, past games, and the files that carry them.

pub(crate) mod files;
pub(crate) mod ladder;
mod past_games;
mod scores;
mod screen;

pub(crate) use past_games::HistoryView;
pub use scores::ScoreView;
pub(crate) use scores::{SeatsView, seats, tally};
pub(crate) use screen::{Event, Outcome, Progress, ProgressView};
