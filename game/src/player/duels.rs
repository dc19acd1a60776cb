//! The score between two of a device's players. Each game is kept by the one whose board it was played on.

use super::entry::{Entry, Section};
use super::record::Player;
use super::words::{from_hex, hex};

const RESULTS: [&str; 2] = ["won", "lost"];

/// The partner's identity, and whether the player lost.
pub(super) fn read_duel(entry: &Entry) -> Option<(u64, bool)> {
    let (partner, result) = entry.value.split_once(' ')?;
    RESULTS.contains(&result).then_some((from_hex(partner)?, result == RESULTS[1]))
}

impl Player {
    pub(super) fn note_duel(&mut self, game_id: u64, partner: u64, has_lost: bool) {
        self.set(
            Section::Duel,
            &hex(game_id),
            &[&hex(partner), " ", RESULTS[usize::from(has_lost)]].concat(),
        );
    }

    /// The wins and the losses against the player with this identity, or against any named player.
    pub(crate) fn duels(&self, partner: Option<u64>) -> [u32; 2] {
        let mut score = [0; 2];
        for (other, has_lost) in self.list(Section::Duel).filter_map(read_duel) {
            score[usize::from(has_lost)] += u32::from(partner.is_none_or(|partner| partner == other));
        }
        score
    }
}
