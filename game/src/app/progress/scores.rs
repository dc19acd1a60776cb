//! The figures under the board.

use crate::app::board::Names;
use crate::player::Player;
use crate::player::activity::Settings;
use crate::rules::Outcome;
use crate::text::{Catalog, Key};

/// One figure of the tally.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ScoreView {
    /// The value of the `data-score` hook.
    pub name: &'static str,
    /// In ASCII digits; empty for no record.
    pub value: String,
    /// As the player reads it.
    pub text: String,
}

/// Red's wins, yellow's wins, the draws, and the record against the opponent in the player's `settings`.
pub(crate) fn tally(settings: Settings, player: &Player, catalog: &Catalog) -> [ScoreView; 4] {
    let count = |index: usize| {
        let value = player.tally()[index].to_string();
        ScoreView { name: Outcome::ALL[index].name(), text: value.clone(), value }
    };
    let (value, text) = match settings.computer().and_then(|_| player.record(settings.opponent)) {
        Some(discs) => (discs.to_string(), catalog.count(Key::RecordDiscs, discs)),
        None => (String::new(), catalog.get(Key::NoRecord).to_owned()),
    };
    [count(0), count(1), count(2), ScoreView { name: "fastest", value, text }]
}

/// Two players' wins, whatever their colours.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SeatsView {
    pub(crate) wins: [u32; 2],
    pub(crate) labels: [String; 2],
    /// They stand in place of the record.
    pub(crate) is_shown: bool,
}

pub(crate) fn seats(settings: Settings, wins: [u32; 2], names: &Names, catalog: &Catalog) -> SeatsView {
    let labels = names
        .pair()
        .map_or_else(|| ["1", "2"].map(|it| catalog.fill(Key::Seat, &[it])), |it| it.map(str::to_owned));
    SeatsView { wins, labels, is_shown: settings.computer().is_none() }
}
