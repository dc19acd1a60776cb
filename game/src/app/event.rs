//! All that can happen to the app. Most of it is one feature's own event.

use super::effect::{HistoryEntry, TimerId};
use super::progress::files;
use super::study::{playback, review, set_up};
use super::{friends, learn, offers, play, players, progress, puzzles, settings};

macro_rules! events {
    ($($feature:ident($event:ty),)+) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub(crate) enum Event {
            $($feature($event),)+
            /// The window has become wide enough for a screen beside the board, or too narrow.
            Resized { is_wide: bool },
            /// Another page may have written to the storage, or the date may have changed.
            StorageChanged,
            /// An `Effect::Wait` has run out.
            Waited(TimerId),
            /// `App::think` has found something, or has no more to do.
            Thought,
        }

        $(impl From<$event> for Event {
            fn from(event: $event) -> Self {
                Self::$feature(event)
            }
        })+
    };
}

events! {
    Play(play::Event),
    Review(review::Event),
    Playback(playback::Event),
    SetUp(set_up::Event),
    Learn(learn::Event),
    Puzzles(puzzles::Event),
    Progress(progress::Event),
    Files(files::Event),
    Friends(friends::Event),
    Settings(settings::Event),
    Offers(offers::Event),
    Players(players::Event),
    Navigate(Navigate),
}

/// A step from one screen to another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Navigate {
    /// The player follows a link to this address.
    Follow(String),
    /// The player follows a link of the bar.
    Bar(String),
    /// The player follows the link from a page of the guide to the next.
    Next(String),
    /// The browser has come to this entry: by Back or Forward, or by an address from outside.
    Arrived(HistoryEntry),
    OwnGame,
    CloseSettings,
    Print {
        is_in_guide: bool,
    },
}

impl Event {
    /// Whether the player has done something, and so has had the time to read the last message.
    pub(super) const fn is_by_player(&self) -> bool {
        !matches!(
            self,
            Self::Resized { .. }
                | Self::StorageChanged
                | Self::Waited(_)
                | Self::Thought
                | Self::Navigate(Navigate::Arrived(_))
                | Self::Play(play::Event::Focused(_))
                | Self::Learn(learn::Event::Reached(_))
        )
    }
}
