//! Every address that the page has, read and written in one place.

use percent_encoding::percent_decode_str;

use crate::player::activity::ActivityId;

/// What comes before the moves in a shared link.
pub(crate) const LINK_MARK: &str = "#play=";
/// What comes before the moves in the address of a game on the study board. Its variations may follow.
pub(crate) const STUDY_MARK: &str = "#/study/";
const REVIEW: &str = "/review";
/// Ends a board's address while a line is played out or a position is set up, so that Back closes that. It leads to
/// what lies underneath.
pub(crate) const PLAYBACK: &str = "/line";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Screen {
    #[default]
    Play,
    /// A sheet over the play screen, or a panel beside the board.
    Settings,
    /// The guide's contents, or the place with this name.
    Learn(Option<String>),
    Puzzles,
    Progress,
}

impl Screen {
    /// The value of the `data-screen` and `data-go` hooks.
    pub(crate) const fn name(&self) -> &'static str {
        match self {
            Self::Play | Self::Settings => "play",
            Self::Learn(_) => "learn",
            Self::Puzzles => "puzzles",
            Self::Progress => "progress",
        }
    }

    /// The id of its element, which is also its address.
    pub(crate) fn id(&self) -> &str {
        match self {
            Self::Play => "game",
            Self::Settings => "settings",
            Self::Learn(place) => place.as_deref().unwrap_or("guide"),
            Self::Puzzles => "/puzzles",
            Self::Progress => "/progress",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Route {
    /// The board stays as it is. No address at all, like one that makes no sense, is the play screen.
    Screen(Screen),
    /// The play screen, with this on the board.
    Board { activity: ActivityId, is_reviewing: bool },
    /// A shared link, not yet read.
    Link(String),
    /// After a crash, the player has asked for a new game.
    FreshStart,
}

impl Route {
    /// `address` is a fragment with its `#`. Any name may be a place in the guide: `Learn` knows which are.
    pub(crate) fn parse(address: &str) -> Self {
        let plain = percent_decode_str(address).decode_utf8_lossy();
        if plain.starts_with(LINK_MARK) {
            return Self::Link(address.to_owned());
        }
        let name = plain.strip_prefix('#').unwrap_or_default();
        let name = name.strip_suffix(PLAYBACK).unwrap_or(name);
        let fixed = [Screen::Settings, Screen::Learn(None), Screen::Puzzles, Screen::Progress];
        match fixed.into_iter().find(|screen| screen.id() == name) {
            Some(screen) => Self::Screen(screen),
            None if name == "game:new" => Self::FreshStart,
            None if plain.starts_with(STUDY_MARK) => board(name).unwrap_or(Self::Link(address.to_owned())),
            None if name == "game" || name.starts_with('/') => {
                board(name).unwrap_or(Self::Screen(Screen::Play))
            }
            None if name.is_empty() => Self::Screen(Screen::Play),
            None => Self::Screen(Screen::Learn(Some(name.to_owned()))),
        }
    }
}

fn board(name: &str) -> Option<Route> {
    let path = name.strip_suffix(REVIEW).unwrap_or(name);
    let activity =
        if path.is_empty() { ActivityId::Own } else { ActivityId::from_path(path.trim_start_matches('/'))? };
    Some(Route::Board { activity, is_reviewing: path != name })
}

/// The address that [`Route::parse`] reads as this [`Route::Board`].
pub(crate) fn board_address(activity: &ActivityId, is_reviewing: bool) -> String {
    match activity {
        ActivityId::Own => ["#", if is_reviewing { REVIEW } else { "game" }].concat(),
        ActivityId::Study(_) => ["#/", &activity.path()].concat(),
        _ => ["#/", &activity.path(), if is_reviewing { REVIEW } else { "" }].concat(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixtures::game;
    use crate::player::activity::Origin;

    #[test]
    fn each_board_has_an_address_that_leads_to_it() {
        for (activity, is_reviewing, address) in [
            (ActivityId::Own, false, "#game"),
            (ActivityId::Own, true, "#/review"),
            (ActivityId::Link(game("")), false, "#/link/-"),
            (ActivityId::Practice(game("44")), true, "#/practice/44/review"),
            (ActivityId::Puzzle(Origin::Puzzle, game("4453")), false, "#/puzzle/4453"),
            (ActivityId::Puzzle(Origin::Training, game("")), false, "#/training/-"),
            (ActivityId::Friend([77, 1]), false, "#/friend/77-1"),
            (ActivityId::Past(game("1212121")), true, "#/past/1212121/review"),
        ] {
            assert_eq!(board_address(&activity, is_reviewing), address);
            assert_eq!(Route::parse(address), Route::Board { activity, is_reviewing });
        }
    }

    #[test]
    fn screens_places_and_nonsense_are_told_apart() {
        let place = |name: &str| Screen::Learn(Some(name.to_owned()));
        for (address, screen) in [
            ("#settings", Screen::Settings),
            ("#guide", Screen::Learn(None)),
            ("#/puzzles", Screen::Puzzles),
            ("#%2Fprogress", Screen::Progress),
            ("#puzzles", place("puzzles")),
            ("#%D8%AF%D8%B1%D8%B3", place("درس")),
            ("", Screen::Play),
            ("#", Screen::Play),
            ("#/", Screen::Play),
            ("#/nowhere", Screen::Play),
            ("#/puzzle/48", Screen::Play),
        ] {
            assert_eq!(Route::parse(address), Route::Screen(screen), "{address}");
        }
        assert_eq!(Route::parse("#play=%D9%A4"), Route::Link("#play=%D9%A4".to_owned()));
    }
}
