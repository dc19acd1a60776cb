//! The content folder, read and checked: its editions, their pages and boards, and the puzzles.

mod anchors;
mod course;
mod document;
mod edition;
mod fence;
mod folder;
mod grades;
mod guide;
pub(crate) mod ids;
mod image;
mod links;
mod markdown;
mod names;
mod outline;
mod page;
mod phrase;
mod pictures;
mod proofs;
mod puzzles;
mod settings;
mod steps;
mod unmeant;

pub(crate) use edition::Edition;
pub(crate) use fence::Fence;
pub use folder::Content;
#[cfg(feature = "fuzz")]
pub(crate) use guide::of_text as guide_of_text;
pub(crate) use image::Image;
pub(crate) use markdown::{Direction, Kind, Node};
pub(crate) use page::Page;
pub(crate) use phrase::Phrase;
pub use proofs::Proofs;
pub(crate) use settings::{Colours, Logo, Settings};
pub(crate) use steps::Mark;
