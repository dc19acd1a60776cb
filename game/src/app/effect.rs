//! What the app asks the browser to do.

/// Tells one timer from another, so that a late one is ignored.
pub(crate) type TimerId = u32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    /// Put this in the live region.
    Say(String),
    /// Add this to the live region, whose words may not have been spoken yet.
    SayNext(String),
    /// Put in the live region the author's words for the step that the figure with this id shows.
    SayStep(String),
    /// Add to the live region the answer of the figure with this id.
    SayAnswer(String),
    /// Write the history's current entry, or add one after it.
    WriteHistory {
        entry: HistoryEntry,
        is_new: bool,
    },
    /// A screen or a place in the guide has come into view. It has this id, and takes the focus.
    Enter(String, Arrival),
    Reveal(Part),
    /// Let the last disc fall, though the whole board is new.
    DropLastDisc,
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
    /// Keep for this tab, across reloads, the number of whoever is playing.
    RememberPlayer(u32),
    /// Leave for this address in the edition with this code.
    OpenEdition {
        code: String,
        address: String,
    },
    /// Ask for a file of scores.
    ChooseFile,
    /// Open the browser's own dialog for printing.
    Print,
    Sound(Cue),
    Vibrate(Cue),
    /// Send `Event::Waited` later.
    Wait {
        id: TimerId,
        milliseconds: u16,
    },
    /// Call `App::think` in slices until it is done.
    Think,
}

/// One step of Back and Forward.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct HistoryEntry {
    /// The fragment, with its `#`, or nothing.
    pub(crate) address: String,
    /// The address of what is on the board, which a wide window shows beside any screen. Empty if the browser
    /// made the entry.
    pub(crate) board: String,
}

/// How the player came to a place, which decides where the page is scrolled to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    /// By a link or a button: the place is shown from its start.
    Link,
    /// By the bar: a page of the guide is as it was left.
    Bar,
    /// By Back, Forward or a reload: the page is as it was left.
    History,
}

/// Something to scroll to, or to give the focus.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    /// A column of the board, by its number.
    Column(u8),
    /// The column that is the board's Tab stop.
    Cursor,
    /// An exercise's column, by the figure's id and its number, and the words under it.
    Try(String, u8),
    /// The figure with this id.
    Figure(String),
    Board,
    Opponent,
    Review,
    /// The review's buttons.
    Answers,
    Playback,
    /// The cell that is the Tab stop while a position is set up.
    SetUpCursor,
    Hint,
    Offer,
    /// The tally on the progress screen.
    Tally,
    Alert,
    PasteField,
    SharedText,
    FileNote,
    NameRefusal,
}

/// Something to hear or feel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cue {
    pub(crate) kind: CueKind,
    /// The row that a disc is falling to, or `None` if the cue is due at once.
    pub(crate) row: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CueKind {
    Move,
    Refusal,
    /// A person has won.
    Win,
    /// A draw, or the computer's win.
    End,
}
