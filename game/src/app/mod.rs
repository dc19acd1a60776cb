//! The game's behaviour: events in, a view and effects out. It has no clock, entropy or DOM.
//!
//! Each feature has a folder with its state, events and view. A feature reads the player, and gives back an
//! outcome that says what happened. Only `State`, their parent, acts on those and changes the player.

mod addresses;
pub(crate) mod board;
pub(crate) mod context;
pub(crate) mod control;
pub(crate) mod effect;
pub(crate) mod event;
#[cfg(feature = "fuzz")]
pub mod fuzz;
pub(crate) mod input;
pub(crate) mod jobs;
mod measuring;
mod memo;
pub(crate) mod navigation;
mod on_board;
mod outcomes;
mod paper;
pub(crate) mod route;
mod state;
mod switching;
#[cfg(test)]
mod tests;
pub(crate) mod update;
pub(crate) mod view;
mod wall;

// The features. None uses another.
pub(crate) mod friends;
pub(crate) mod learn;
pub(crate) mod offers;
pub(crate) mod play;
pub(crate) mod players;
pub(crate) mod progress;
pub(crate) mod puzzles;
pub(crate) mod settings;
pub(crate) mod study;
