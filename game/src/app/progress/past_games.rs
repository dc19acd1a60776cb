//! The list of finished games, each of which opens its review, and the mistake that loses most of them.

use std::sync::Arc;

use crate::app::board::{full_name, narration};
use crate::app::context::Context;
use crate::app::memo::Memo;
use crate::coach::Theme;
use crate::player::activity::{Activity, Kind};
use crate::player::words::hex;
use crate::player::{PastGame, Player, Section};
use crate::rules::Outcome;
use crate::text::{Catalog, Key};

/// While the list is out of sight only so many are in the page, so that a long history costs a move nothing.
const LISTED_UNSEEN: u32 = 10;
/// Each press on the button for more doubles this.
const LISTED_AT_FIRST: u32 = 250;
/// Older losses say little of how the player plays now.
const RECENT_LOSSES: usize = 20;
const RECENT_GAMES: usize = 60;
/// For each theme that a mistake can have, in their order.
const MISTAKES: [Key; 7] = [
    Key::MissesWins,
    Key::MissesBlocks,
    Key::MissesOpenTwos,
    Key::MissesTraps,
    Key::PlaysUnderThreats,
    Key::OpensBadly,
    Key::MisjudgesRows,
];

#[derive(Default)]
pub(super) struct PastGames {
    doublings: u32,
    view: Memo<HistoryView>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct HistoryView {
    /// How many past games there are, listed or not.
    pub(crate) count: usize,
    /// The newest first.
    pub(crate) rows: Arc<Vec<Row>>,
    /// The commonest mistake, and the words for it.
    pub(crate) mistake: Option<(Theme, String)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Row {
    /// The value of its button.
    pub(crate) id: String,
    /// The values of the `data-history` and `data-moves` hooks.
    pub(crate) result: &'static str,
    pub(crate) moves: String,
    pub(crate) is_helped: bool,
    pub(crate) title: String,
    pub(crate) detail: String,
}

impl PastGames {
    pub(super) fn show_more(&mut self) {
        self.doublings = (self.doublings + 1).min(16);
    }

    pub(super) fn view(&self, is_in_view: bool, player: &Player, context: &Context) -> HistoryView {
        let listed = if is_in_view { LISTED_AT_FIRST << self.doublings } else { LISTED_UNSEEN };
        self.view.get([player.revision(&[Section::Game]), context.time.day, listed], || HistoryView {
            count: player.past_game_count(),
            rows: Arc::new(
                player.past_games().take(listed as usize).map(|it| Row::new(it, context)).collect(),
            ),
            mistake: commonest_mistake(player, &context.catalog),
        })
    }
}

/// The game at its end.
pub(super) fn open(past: &PastGame, player: &Player) -> Option<Activity> {
    Some(player.restarted(Kind::Past { start: past.game()?, settings: past.settings() }))
}

/// Of mistakes that are equally common, the simplest.
fn commonest_mistake(player: &Player, catalog: &Catalog) -> Option<(Theme, String)> {
    let (mut counts, mut total) = ([0_u32; MISTAKES.len()], 0_u32);
    for theme in player.past_games().take(RECENT_GAMES).filter_map(|past| past.mistake?).take(RECENT_LOSSES) {
        *counts.get_mut(theme as usize)? += 1;
        total += 1;
    }
    let index = (0..MISTAKES.len()).rev().max_by_key(|&index| counts[index]).filter(|_| total > 0)?;
    let share = catalog.fill(Key::MistakeCount, &[&counts[index].to_string()]);
    Some((Theme::at(index)?, narration::sentences(&[catalog.get(MISTAKES[index]), &share])))
}

impl Row {
    fn new(past: PastGame, context: &Context) -> Self {
        let (catalog, outcome, settings) = (&context.catalog, past.result.outcome, past.settings());
        let against = |key| catalog.fill(key, &[&full_name(settings.opponent, catalog)]);
        let between = |key| narration::sentences(&[catalog.get(Key::TwoPlayers), catalog.get(key)]);
        let (result, title) = match (settings.computer(), outcome) {
            (None, Outcome::Win(side)) => (outcome.name(), between(side.pick(Key::RedWon, Key::YellowWon))),
            (None, Outcome::Draw) => (outcome.name(), between(Key::Draw)),
            (_, Outcome::Draw) => (outcome.name(), against(Key::DrewWith)),
            _ if past.result.is_loss_to_computer() => ("loss", against(Key::LostTo)),
            _ => ("win", against(Key::WonAgainst)),
        };
        let when = match context.time.day.saturating_sub(past.day) {
            0 => catalog.get(Key::Today).to_owned(),
            days => catalog.count(Key::DaysAgo, days),
        };
        let detail =
            narration::sentences(&[&when, if past.is_helped { catalog.get(Key::WithHelp) } else { "" }]);
        Self { id: hex(past.id), result, moves: past.moves, is_helped: past.is_helped, title, detail }
    }
}
