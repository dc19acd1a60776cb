//! Which move to try first. A wrong guess costs time, never a wrong answer.

use super::node::Node;
use super::score::Score;
use crate::rules::{BOARD, Bits, DIRECTIONS};

/// How many of the 69 possible fours pass through each cell.
const FOURS_THROUGH: [u8; 64] = {
    let mut counts = [0; 64];
    let mut line = 0;
    while line < 64 * DIRECTIONS.len() {
        let (start, step) = (line % 64, DIRECTIONS[line / 64] as usize);
        let cells = (1_u128 | 1 << step | 1 << (2 * step) | 1 << (3 * step)) << start;
        let mut along = 0;
        while along < 4 && cells & BOARD as u128 == cells {
            counts[start + along * step] += 1;
            along += 1;
        }
        line += 1;
    }
    counts
};

/// How likely the move on `cell`, from `parent` to `child`, is to reach `goal`. The weights are those
/// that visited the fewest nodes on middle-game positions.
#[inline(always)]
pub(super) fn promise(parent: &Node, cell: Bits, child: &Node, goal: Score) -> i32 {
    // A threat just above one of the enemy's never comes into play.
    let threats = child.enemy_threats & !(child.own_threats << 1);
    let replies = child.safe_moves().count_ones() as i32;
    let fours = i32::from(FOURS_THROUGH[cell.trailing_zeros() as usize % 64]);
    let pressure = 64 * threats.count_ones() as i32;
    if goal <= 0 {
        return pressure - 32 * replies + 10 * fours;
    }
    let any = |cells: Bits| i32::from(cells != 0);
    let playable = child.playable();
    pressure - 22 * replies + 2 * fours
        + 32 * any(threats & playable << 1)
        + 32 * any(threats & threats << 1)
        // A threat that can be blocked at once is spent, and so is one that the move lays open.
        - 40 * any(threats & playable)
        - 96 * any(parent.own_threats & cell << 1)
}
