//! The game's behaviour: events in, state and effects out. It has no clock, entropy or DOM.

mod clicks;
mod keyboard;
mod offers;
mod round;
mod scores;
mod settings;
mod store;
mod stored;
#[cfg(test)]
mod tests;
mod update;
mod view;

pub use view::{CellView, ColumnView, ScoreView, View};
#[cfg(target_arch = "wasm32")]
pub(crate) use {
    clicks::{Click, Clicks},
    keyboard::Keystroke,
    store::{Blocked, Storage},
    update::App,
};

use crate::rules::Column;

/// Tells one timer from another, so that a late one is ignored.
pub(crate) type TimerId = u32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// The player pressed a column.
    Drop(Column),
    /// A column took the focus.
    Focused(Column),
    /// A key asks for the focus to go to a column.
    MoveFocus(Column),
    NewGame,
    /// A radio was checked.
    Choose {
        name: String,
        value: String,
    },
    /// The single-key shortcuts were switched on or off.
    Shortcuts(bool),
    ResetTally,
    ClearRecords,
    Restore,
    /// Another tab may have written to the storage.
    StorageChanged,
    /// An [`Effect::Wait`] has run out.
    Waited(TimerId),
    /// `App::think` has no more to do.
    Thought,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    /// Put this in the live region.
    Say(String),
    /// Add this to the live region, whose words may not have been spoken yet.
    SayNext(String),
    Focus(Column),
    /// Send [`Event::Waited`] later.
    Wait {
        id: TimerId,
        milliseconds: u16,
    },
    /// Call `App::think` in slices until it is done, then send [`Event::Thought`].
    Think,
}
