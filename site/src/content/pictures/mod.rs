//! Picture files: what kind each is, whether it is whole, and what of it is published.

mod colour;
pub(super) mod encode;
mod file;
mod memo;
pub(super) mod raster;
mod strip;
pub(super) mod svg;

pub(super) use file::{Inlined, Picture};
pub(super) use memo::Memo;
