//! The game's behaviour: events in, state and effects out. It has no clock, entropy or DOM.

mod attempt;
mod board_view;
mod carrying;
mod clicks;
mod coach_view;
mod coaching;
mod cues;
mod diagram;
#[cfg(feature = "fuzz")]
pub mod fuzz;
mod keyboard;
mod link;
mod offers;
mod playing;
mod practising;
mod puzzles;
mod round;
mod saved;
mod score_file;
mod scores;
mod settings;
mod sharing;
mod store;
mod stored;
#[cfg(test)]
mod tests;
mod update;
mod view;
mod wording;

pub use board_view::{CellView, ColumnView};
pub(crate) use cues::Cue;
pub use diagram::Diagram;
pub use puzzles::LONGEST_PUZZLE;
pub(crate) use score_file::Rejection;
pub use view::{ScoreView, View};
#[cfg(target_arch = "wasm32")]
pub(crate) use {
    clicks::{Click, Clicks},
    coach_view::{HintView, MoveView, ReviewView},
    cues::CueKind,
    keyboard::Keystroke,
    link::LINK_MARK,
    practising::PuzzleView,
    puzzles::{Progress, Puzzles},
    sharing::Exchange,
    store::{Blocked, Storage},
    stored::MOST_BYTES,
    update::App,
    view::Buttons,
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
    Undo,
    Redo,
    Hint,
    ToggleThreats,
    ToggleVerdicts,
    ToggleSound,
    ToggleVibration,
    OpenReview,
    Step(Step),
    /// Play on from the move under review.
    Retry,
    CloseReview,
    /// With the page's address, if it is one that a friend can open.
    Share(Option<String>),
    /// The clipboard has taken an [`Effect::Share`].
    Copied,
    TogglePasting,
    Pasted(String),
    /// The page's address ends in this link to a game.
    Linked(String),
    /// Play on from a diagram with these moves.
    PlayFrom(String),
    /// Open a puzzle that is won in this many moves.
    PuzzleOfLength(u32),
    /// With the local date, in days since 1 January 1970.
    DailyPuzzle(u32),
    NextPuzzle,
    RetryPuzzle,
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
    SaveCopy,
    ExportScores,
    /// The player wants to choose a file of scores.
    ChooseScores,
    /// With the chosen file's text.
    ImportScores(Result<String, Rejection>),
    /// Another tab may have written to the storage.
    StorageChanged,
    /// An [`Effect::Wait`] has run out.
    Waited(TimerId),
    /// `App::think` has found something, or has no more to do.
    Thought,
}

/// Where to go in a review.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Back,
    Forward,
    /// To this move, from 1, or the nearest that there is.
    To(usize),
    NextMistake,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    /// Put this in the live region.
    Say(String),
    /// Add this to the live region, whose words may not have been spoken yet.
    SayNext(String),
    Focus(Column),
    FocusPasteField,
    /// Scroll to the board.
    ShowGame,
    /// Scroll the board and the review into view, and give the review the focus.
    ShowReview,
    /// Hand this to the system's share sheet, or else to the clipboard.
    Share {
        text: String,
        is_link: bool,
    },
    /// Download the page as it was before any script changed it.
    SavePage {
        name: String,
    },
    SaveText {
        name: String,
        text: String,
    },
    /// Scroll what is said of a file into view.
    ShowFileNote,
    /// Ask for a file, and send [`Event::ImportScores`] if one is chosen.
    ChooseFile,
    Sound(Cue),
    Vibrate(Cue),
    /// Send [`Event::Waited`] later.
    Wait {
        id: TimerId,
        milliseconds: u16,
    },
    /// Call `App::think` in slices until it is done, then send [`Event::Thought`].
    Think,
}
