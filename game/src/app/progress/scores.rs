//! The figures under the board.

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

/// The wins of two players, and whether they are shown in place of the record.
pub(crate) fn seats(settings: Settings, player: &Player) -> ([u32; 2], bool) {
    (player.seat_wins(), settings.computer().is_none())
}
