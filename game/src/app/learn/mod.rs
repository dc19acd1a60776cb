//! The guide: its pages, the lines and exercises that are played in place, and which pages are finished.

mod answer;
mod figure;
mod guide;

pub(crate) use figure::{FigureView, KindView, Press};
pub(crate) use guide::{Event, Learn, LearnView, Outcome, practice};
