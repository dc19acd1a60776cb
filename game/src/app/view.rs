//! What the page shows, as plain data. The build renders the first view, and `web` paints the rest.

use super::board::ColumnView;
use super::friends::{self, FriendPanel, SharingView};
use super::learn::{FigureView, LearnView};
use super::navigation::NavigationView;
use super::offers::OfferView;
use super::play::{PlayView, RivalView};
use super::players::PlayersView;
use super::progress::files::FileNote;
use super::progress::ladder::Outlook;
use super::progress::{ProgressView, ScoreView, SeatsView};
use super::puzzles::{Panel, PuzzlesView};
use super::settings::SettingsView;
use super::study::playback::PlaybackView;
use super::study::review_view::ReviewView;
use super::study::set_up::SetUpView;
use crate::player::Switch;

/// Everything on the page that can change.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct View {
    /// The line above the board.
    pub status: String,
    /// The colour that is to move, has won, or played the move under review; `None` for a draw.
    pub side: Option<&'static str>,
    /// From left to right.
    pub columns: [ColumnView; 7],
    /// Red's wins, yellow's wins, the draws and the record.
    pub scores: [ScoreView; 4],
    pub(crate) seats: SeatsView,
    pub(crate) rival: RivalView,
    /// Whether the gentlest opponent is offered beside the face.
    pub(crate) has_first_offer: bool,
    pub(crate) progress: ProgressView,
    pub(crate) outlook: Option<Outlook>,
    /// The position on the board, as digits.
    pub(crate) moves: String,
    /// Where another edition would show the same.
    pub(crate) address: String,
    pub(crate) navigation: NavigationView,
    pub(crate) play: PlayView,
    pub(crate) review: Option<ReviewView>,
    pub(crate) playback: Option<PlaybackView>,
    pub(crate) set_up: Option<SetUpView>,
    pub(crate) learn: LearnView,
    /// The lines and exercises of the guide's page, if one is in view.
    pub(crate) figures: Vec<FigureView>,
    /// The id of the figure that has the big board.
    pub(crate) wall: Option<String>,
    /// The ids of the guide's finished pages.
    pub(crate) finished: Vec<String>,
    pub(crate) puzzles: PuzzlesView,
    /// The puzzle, drill or stage of training that is on the board.
    pub(crate) attempt: Option<Panel>,
    /// Where a game against perfect was let go, and the words of the way on.
    pub(crate) lost_win: Option<[String; 2]>,
    pub(crate) settings: SettingsView,
    pub(crate) sharing: SharingView,
    /// The game with a friend that is on the board, and the list of them all.
    pub(crate) friend: Option<FriendPanel>,
    pub(crate) friends: Vec<friends::Row>,
    /// How many of those wait for this player, and the same in words.
    pub(crate) waiting: (u32, String),
    pub(crate) players: PlayersView,
    pub(crate) file_note: Option<FileNote>,
    pub(crate) offer: Option<OfferView>,
    /// A message under the board, such as what is wrong with a link.
    pub(crate) alert: Option<String>,
    /// Says that the storage is full or switched off.
    pub(crate) warning: Option<String>,
}

impl View {
    /// Whether the radio with this name and value is checked.
    pub fn is_chosen(&self, name: &str, value: &str) -> bool {
        self.settings.radios.contains(&(name, value))
    }

    /// How much of the repertoire is known, and how far the stages have come.
    #[doc(hidden)]
    pub fn training(&self) -> [&str; 2] {
        [&self.puzzles.repertoire, &self.puzzles.training]
    }

    /// Whether the switch is on.
    #[doc(hidden)]
    pub const fn is_on(&self, switch: Switch) -> bool {
        self.settings.switches.is_on(switch)
    }
}
