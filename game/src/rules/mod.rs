//! The rules: what a board holds, which moves are legal, and who has won.

mod bitboard;
mod coordinates;
mod game;
mod layout;
mod lookup;
mod notation;
mod position;
#[cfg(test)]
mod tests;

pub(crate) use bitboard::*;
pub use coordinates::Column;
pub(crate) use coordinates::{Cell, ROWS, Side};
pub use game::Game;
pub(crate) use game::{Outcome, Refusal};
pub(crate) use layout::{Layout, OrderSearch, Unreachable};
pub(crate) use lookup::look_up;
pub(crate) use notation::is_space;
pub use notation::{NotationError, digit, is_invisible};
pub(crate) use position::Position;
