//! The offer to restore what was discarded. Taking one uncovers the one before. The player holds them all.

use crate::player::{Discard, Player};
use crate::text::{Catalog, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Restore,
    Dismiss,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct OfferView {
    pub(crate) text: String,
    /// It stands beside the buttons of the progress screen, and not under the board.
    pub(crate) is_in_progress: bool,
}

/// What is in view, which decides whether there is room for an offer.
#[derive(Clone, Copy)]
pub(crate) struct InView {
    pub(crate) own_game: bool,
    pub(crate) progress: bool,
}

/// The latest offer, if it is on show.
pub(crate) fn shown(in_view: InView, player: &Player) -> Option<Discard> {
    player.offer().filter(|discard| match discard {
        _ if in_view.own_game => true,
        // With an empty game of one's own, the discarded one is the game to go back to.
        Discard::Game | Discard::FriendGame => !player.own_game().is_begun(),
        _ => in_view.progress,
    })
}

pub(crate) fn view(in_view: InView, player: &Player, catalog: &Catalog) -> Option<OfferView> {
    shown(in_view, player).map(|discard| OfferView {
        text: catalog.get(words(discard).done).to_owned(),
        is_in_progress: in_view.progress && !discard.is_game(),
    })
}

pub(crate) struct Words {
    pub(crate) done: Key,
    pub(crate) restored: Key,
    /// For when there was nothing to discard, or to import.
    pub(crate) needless: Key,
}

pub(crate) const fn words(discard: Discard) -> Words {
    let [done, restored, needless] = match discard {
        Discard::Game => [Key::GameDiscarded, Key::GameRestored, Key::NewGame],
        Discard::FriendGame => [Key::GameRemoved, Key::GameRestored, Key::GameRemoved],
        Discard::Tally => [Key::TallyDiscarded, Key::TallyRestored, Key::TallyEmpty],
        Discard::Records => [Key::RecordsDiscarded, Key::RecordsRestored, Key::RecordsEmpty],
        Discard::History => [Key::HistoryDiscarded, Key::HistoryRestored, Key::HistoryEmpty],
        Discard::Import | Discard::NewPlayer => [Key::ImportOffer, Key::ImportUndone, Key::NothingNew],
        Discard::Name => [Key::Renamed, Key::NameRestored, Key::Renamed],
        Discard::Player => [Key::PlayerRemoved, Key::PlayerRestored, Key::PlayerRemoved],
    };
    Words { done, restored, needless }
}
