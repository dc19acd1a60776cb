//! The rules: what a board holds, which moves are legal, and who has won.

mod bitboard;
mod coordinates;
mod game;
mod notation;
mod position;
#[cfg(test)]
mod tests;

pub(crate) use bitboard::{
    BOARD, BOTTOM, Bits, CELLS, DIRECTIONS, STRIDE, column_bits, column_holding, columns, completions,
    each_move, has_four,
};
pub use coordinates::Column;
pub(crate) use coordinates::{Cell, ROWS, Side};
pub use game::Game;
pub(crate) use game::{Outcome, Refusal};
pub use notation::{NotationError, digit};
pub(crate) use position::Position;
