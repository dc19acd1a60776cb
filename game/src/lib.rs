//! Four in a Row: everything that the player's browser runs.

mod ai;
#[cfg(test)]
mod fixtures;
mod rules;

pub use ai::{Computer, Level};
pub use rules::{Column, Game, NotationError, digit};
