//! Everything that travels by link: a game with a friend, a shared or pasted position, a study, a puzzle and its result.

pub(super) mod friend_link;
mod games;
mod grid;
pub(super) mod link;
mod post;
pub(super) mod sharing;

pub(crate) use games::{FriendPanel, Row, Turn, waiting};
pub(crate) use post::{Event, Friends, Outcome};
pub(crate) use sharing::{SharingView, linked_game};
