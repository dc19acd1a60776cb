//! The progress screen's buttons, and its view.

use super::ladder::{self, LadderView};
use super::past_games::{self, HistoryView, PastGames};
use crate::ai::Opponent;
use crate::app::context::Context;
use crate::app::memo::Memo;
use crate::player::activity::{Activity, Mode, Settings};
use crate::player::{Discard, Player, Section};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Challenge(Opponent),
    /// Take up the unfinished game that is waiting.
    ResumeGame,
    /// With the game's id.
    OpenPastGame(u64),
    MoreGames,
    Clear(Discard),
}

pub(crate) enum Outcome {
    OpponentChosen(Settings),
    WaitingGameChosen(Activity),
    PastGameChosen(Activity),
    MoreShown,
    ClearingAsked(Discard),
}

#[derive(Default)]
pub(crate) struct Progress {
    past_games: PastGames,
    ladder: Memo<LadderView>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ProgressView {
    pub(crate) ladder: LadderView,
    pub(crate) history: HistoryView,
    pub(crate) has_waiting_game: bool,
}

impl Progress {
    pub(crate) fn update(&mut self, event: Event, player: &Player) -> Option<Outcome> {
        Some(match event {
            Event::Challenge(opponent) => Outcome::OpponentChosen(Settings {
                mode: Mode::Computer,
                opponent,
                ..player.own_game().settings()
            }),
            Event::ResumeGame => Outcome::WaitingGameChosen(player.waiting_game()?),
            Event::OpenPastGame(id) => {
                Outcome::PastGameChosen(past_games::open(&player.past_game(id)?, player)?)
            }
            Event::MoreGames => {
                self.past_games.show_more();
                Outcome::MoreShown
            }
            Event::Clear(discard) => Outcome::ClearingAsked(discard),
        })
    }

    /// The latest past game with these moves.
    pub(crate) fn find_past_game(moves: &str, player: &Player) -> Option<Activity> {
        past_games::open(&player.past_games().find(|past| past.moves == moves)?, player)
    }

    pub(crate) fn view(&self, is_in_view: bool, player: &Player, context: &Context) -> ProgressView {
        let revision = player.revision(&[Section::Game, Section::Record, Section::EarlierLadder]);
        ProgressView {
            ladder: self.ladder.get([revision, 0, 0], || ladder::view(player, &context.catalog)),
            history: self.past_games.view(is_in_view, player, context),
            has_waiting_game: player.waiting_game().is_some(),
        }
    }
}
