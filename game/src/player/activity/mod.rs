//! An activity is anything that can be on the board: the player's own game, a link, a practice, a puzzle, a past
//! game, a game with a friend or one on the study board.

mod attempt;
mod friend;
mod kind;
mod line;
mod moves;
mod settings;

pub(crate) use attempt::{Attempt, Origin};
pub(crate) use friend::{Friend, LONGEST_NAME, decode_name, encode_name, plain_name};
#[cfg(test)]
pub(crate) use kind::Match;
pub(crate) use kind::{ActivityId, Kind};
pub(crate) use line::UNDER_WAY;
pub(crate) use moves::Activity;
pub(crate) use settings::{Mode, Settings};
