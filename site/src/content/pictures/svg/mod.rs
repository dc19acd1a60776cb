//! SVG pictures. What is drawn is written out anew, so text stays text and an animation still runs.

mod draw;
mod drawn;
mod names;
mod parse;
mod styles;
mod write;

pub(crate) use draw::draw;
pub(super) use write::address;
