//! A most score without a search: what the mover can get if the enemy answers every disc on top of it.
//!
//! Answering so deals out the empty cells in pairs: the mover gets the odd rows, the enemy the even
//! rows. A playable cell on an even row has no partner below it. If such single cells are even in
//! number, the enemy answers one by taking another; to be safe, all of them are counted as the mover's.
//! If the mover has no four in its share, it cannot win, and it loses if the enemy has one.
//!
//! With red to move the single cells are always even in number. With yellow to move they are odd, and
//! red needs a threat on an odd row: in that column the rows change hands, which evens them out, and
//! the game ends at the threat before the top cell lacks an answer.

use super::node::Node;
use super::score::{Score, win_with};
use crate::rules::{BOARD, CELLS, EVEN_ROWS, ODD_ROWS, column_holding, from_lowest_upwards, has_four};

/// The most that the mover can score, if this rule shows that to be `limit` or less. `node` must have a safe move.
#[inline(always)]
pub(super) fn most(node: &Node, discs: u32, limit: Score) -> Option<Score> {
    let (empty, playable) = (BOARD ^ node.filled, node.playable());
    let answer_rows = match node.enemy_threats & ODD_ROWS & !playable {
        _ if discs.is_multiple_of(2) => EVEN_ROWS,
        0 => return None,
        odd_threats => EVEN_ROWS ^ column_holding(odd_threats),
    };
    let answers = empty & answer_rows & !playable;
    // An answer on a threat ends the game, so the cells above it are nobody's.
    let winning_answers = answers & node.enemy_threats;
    let unreached = from_lowest_upwards(winning_answers);
    // Without such an answer the rule shows no loss before the last disc.
    if (unreached == 0 && limit < -1) || has_four(node.own | (empty & !answers & !unreached)) {
        return None;
    }
    if unreached != 0 {
        // The mover can fill everything else, and must then play under one of those threats.
        let shunned = (unreached | unreached >> 1).count_ones();
        return Some(-win_with(CELLS - shunned + 2)).filter(|&most| most <= limit);
    }
    Some(if has_four(node.enemy() | answers) { -win_with(CELLS) } else { 0 }).filter(|&most| most <= limit)
}
