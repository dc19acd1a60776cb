//! A board as the page shows it, and the words for what happens on it. Every feature may use these.

mod diagram;
pub(crate) mod exercise_words;
pub(crate) mod hint_words;
pub(crate) mod line_words;
mod names;
pub(crate) mod narration;
pub(crate) mod review_words;
mod script;
mod step;
mod view;

pub use diagram::Diagram;
pub(crate) use names::{Names, full_name, isolated};
pub use names::{level_of, name_of};
pub(crate) use script::Script;
pub(crate) use step::Step;
pub(crate) use view::Board;
pub use view::{CellView, ColumnView};
