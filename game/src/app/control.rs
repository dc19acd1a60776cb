//! Every button, declared once: its `data-action`, and the event that a press sends.

use std::fmt;

use super::board::Step;
use super::event::{Event, Navigate};
use super::learn::Press;
use super::progress::files;
use super::route::STUDY_MARK;
use super::study::{playback, review, set_up};
use super::{friends, learn, offers, play, players, progress, puzzles, settings};
use crate::ai::Opponent;
use crate::coach::Goal;
use crate::player::activity::ActivityId;
use crate::player::words::{from_hex, numbers, words};
use crate::player::{Discard, Switch};
use crate::rules::Cell;

/// What some buttons need to know of the browser.
pub(crate) trait Surroundings {
    /// The page's address, if it is one that a friend can open.
    fn public_address(&self) -> Option<String>;
    /// The value of the field with this name.
    fn typed(&self, field: &str) -> String;
}

macro_rules! controls {
    (|$value:ident, $page:ident| $($action:ident = $name:literal => $event:expr,)+) => {
        /// The value of a `data-action` attribute. The templates use these, so a wrong one does not compile.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[allow(missing_docs, reason = "each is named after its hook")]
        pub enum Action { $($action,)+ }

        impl Action {
            /// Every button.
            pub const ALL: &[Self] = &[$(Self::$action,)+];
            const NAMES: &[&str] = &[$($name,)+];

            fn event(self, $value: &str, $page: &dyn Surroundings) -> Option<Event> {
                Some(match self { $(Self::$action => Event::from($event),)+ })
            }
        }
    };
}

// `value` is the button's attribute of that name, or else the id of the figure that the button is in.
controls! { |value, page|
    NewGame = "new-game" => play::Event::NewGame,
    Undo = "undo" => play::Event::Undo,
    Redo = "redo" => play::Event::Redo,
    Nudge = "nudge" => play::Event::Nudge,
    Hint = "hint" => play::Event::Hint,
    HintShow = "hint-show" => play::Event::ShowHint,
    RetryPuzzle = "retry-puzzle" => play::Event::RetryPuzzle,

    OwnGame = "own-game" => Navigate::OwnGame,
    CloseSettings = "close-settings" => Navigate::CloseSettings,
    Print = "print" => Navigate::Print { is_in_guide: value == "guide" },

    AddPlayer = "add-player" => players::Event::Add(page.typed("player-name")),
    SwitchPlayer = "switch-player" => players::Event::Switch(value.parse().ok()?),
    RemovePlayer = "remove-player" => players::Event::Remove,

    Restore = "restore" => offers::Event::Restore,
    Dismiss = "dismiss" => offers::Event::Dismiss,

    Review = "review" => review::Event::Open,
    Study = "study" => review::Event::Open,
    MainLine = "main-line" => review::Event::MainLine,
    ToMove = "to-move" => numbers(&words(value)).map(|[row, ply]| review::Event::ToMove { row: row as usize, ply: ply as usize })?,
    ReviewBack = "review-back" => review::Event::Step(Step::Back),
    ReviewForward = "review-forward" => review::Event::Step(Step::Forward),
    ReviewNextMistake = "review-next-mistake" => review::Event::NextMistake,
    ReviewLesson = "review-lesson" => review::Event::ToLesson,
    ReviewDeciding = "review-deciding" => review::Event::ToDecidingMove,
    ReviewShow = "review-show" => review::Event::Show,
    ReviewTry = "review-try" => review::Event::Ask,
    ReviewBetter = "review-better" => review::Event::Reveal,
    ReviewDone = "review-done" => review::Event::Escape,
    ReviewRetry = "review-retry" => review::Event::Retry,
    ReviewMore = "review-more" => review::Event::More,
    ReviewClose = "review-close" => review::Event::Close,
    LineToggle = "line-toggle" => playback::Event::Toggle,
    LineClose = "line-close" => playback::Event::Close,

    SetUp = "set-up" => set_up::Event::Open,
    ChangeCell = "change-cell" => set_up::Event::Change(Cell::all().nth(value.parse().ok()?)?),
    ClearCells = "clear-cells" => set_up::Event::Clear,
    StudySetUp = "study-set-up" => set_up::Event::Finish,

    ShareStudy = "share-study" => friends::Event::ShareStudy(page.public_address(), String::new()),
    Share = "share" => friends::Event::Share(page.public_address()),
    ShareResult = "share-result" => friends::Event::Share(page.public_address()),
    SendMove = "send-move" => friends::Event::Share(page.public_address()),
    Paste = "paste" => friends::Event::AskToPaste,
    PasteGrid = "paste-grid" => friends::Event::AskToPaste,
    OpenPasted = "open-pasted" => friends::Event::Pasted(page.typed("pasted")),
    CloseSharing = "close-sharing" => friends::Event::CloseSharing,
    Invite = "invite" => friends::Event::Invite,
    Rematch = "rematch" => friends::Event::Rematch,
    RemoveGame = "remove-game" => friends::Event::Remove(ActivityId::from_path(value.strip_prefix("#/")?)?),

    PlayFrom = "play-from" => learn::Event::PlayFrom(value.parse().ok()?),
    StudyFrom = "study-from" => Navigate::Follow([STUDY_MARK, value].concat()),
    StepBack = "step-back" => learn::Event::InFigure(value.to_owned(), Press::Step(Step::Back)),
    StepForward = "step-forward" => learn::Event::InFigure(value.to_owned(), Press::Step(Step::Forward)),
    RetryExercise = "retry-exercise" => learn::Event::InFigure(value.to_owned(), Press::TakeBack),

    DailyPuzzle = "daily-puzzle" => puzzles::Event::Daily,
    Puzzle = "puzzle" => puzzles::Event::Choose(Some(puzzles::win_in(value.parse().ok()?)?)),
    DefencePuzzle = "defence-puzzle" => puzzles::Event::Choose(Some(Goal::Defend(1))),
    AnyPuzzle = "any-puzzle" => puzzles::Event::Choose(None),
    ResumePuzzle = "resume-puzzle" => puzzles::Event::Resume,
    NextPuzzle = "next-puzzle" => puzzles::Event::Next,
    Drill = "drill" => puzzles::Event::Drill,
    Training = "training" => puzzles::Event::Training,
    Repertoire = "repertoire" => puzzles::Event::Repertoire,
    ShowSlip = "show-slip" => puzzles::Event::ShowSlip,
    Remedy = "remedy" => puzzles::Event::Remedy,

    Opponent = "opponent" => progress::Event::Challenge(Opponent::numbered(value.parse().ok()?)?),
    FirstOpponent = "first-opponent" => progress::Event::Challenge(Opponent::GENTLEST),
    ResumeGame = "resume-game" => progress::Event::ResumeGame,
    PastGame = "past-game" => progress::Event::OpenPastGame(from_hex(value)?),
    MoreGames = "more-games" => progress::Event::MoreGames,
    ResetTally = "reset-tally" => progress::Event::Clear(Discard::Tally),
    ClearRecords = "clear-records" => progress::Event::Clear(Discard::Records),
    ClearHistory = "clear-history" => progress::Event::Clear(Discard::History),
    SaveCopy = "save-copy" => files::Event::SaveCopy,
    ExportScores = "export-scores" => files::Event::Export,
    SaveProgress = "save-progress" => files::Event::Export,
    ImportScores = "import-scores" => files::Event::Choose,
}

/// The event of a press on the button with these attributes.
pub(crate) fn press(action: &str, value: &str, page: &dyn Surroundings) -> Option<Event> {
    match Switch::named(action) {
        Some(switch) => Some(settings::Event::Toggle(switch).into()),
        None => Action::ALL.iter().find(|known| known.name() == action)?.event(value, page),
    }
}

impl Action {
    pub(crate) const fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

impl fmt::Display for Action {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}
