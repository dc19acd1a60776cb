//! Writes a view into the page's attributes and text, with a file for each feature. The only elements that it
//! builds are a figure's new cells, the ticks, copies of a face, the rows of lists, and what is printed.

pub(super) mod board;
pub(super) mod figures;
pub(super) mod focus;
mod friends;
mod ladder;
mod learn;
mod lesson_link;
pub(super) mod live_region;
mod move_list;
mod navigation;
mod offers;
mod painter;
pub(super) mod paper;
mod play;
mod players;
mod progress;
mod puzzles;
mod rival;
mod set_up;
mod settings;
mod study;

pub(super) use painter::Painter;
