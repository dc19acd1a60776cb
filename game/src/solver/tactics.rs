//! Answers that lie within four plies. Most of a search ends here, where looking is quicker than
//! ordering moves or asking the table.

use super::node::{Node, each};
use super::score::{Bounds, Score, win_with};
use crate::rules::{Bits, DIRECTIONS, completions};

/// A bound that says whether the score reaches `goal`, if the next four plies decide that.
#[inline(always)]
pub(super) fn answer(node: &Node, discs: u32, goal: Score) -> Option<Score> {
    let moves = node.safe_moves();
    let win_in = |plies: u32| win_with(discs + plies);
    if moves == 0 {
        Some(-win_in(2))
    } else if let Some(bound) = (Bounds { least: -win_in(4), most: win_in(3) }).answer(goal) {
        Some(bound)
    } else if goal > win_in(5) {
        Some(if has_unanswerable_move(node, moves) { win_in(3) } else { win_in(5) })
    } else if goal <= -win_in(6) {
        let holds = |cell| {
            let child = node.after(cell);
            !has_unanswerable_move(&child, child.safe_moves())
        };
        Some(if each(moves).any(holds) { -win_in(6) } else { -win_in(4) })
    } else {
        None
    }
}

/// Whether one of `moves` leaves the enemy no safe reply.
#[inline(always)]
fn has_unanswerable_move(node: &Node, moves: Bits) -> bool {
    // While two cells can lie under no threat, whatever is played, only a forcing move leaves no reply.
    let playable = node.playable();
    let free = playable & !(completions(node.own | playable) >> 1);
    let candidates = if free & free.wrapping_sub(1) != 0 { moves & forcing_moves(node) } else { moves };
    each(candidates).any(|cell| node.after(cell).safe_moves() == 0)
}

/// At least every cell where a move makes a threat that is playable at once.
#[inline(always)]
fn forcing_moves(node: &Node) -> Bits {
    let (own, within_reach) = (node.own, node.own | node.playable());
    // The cells of each four that holds two of the mover's discs and is otherwise playable.
    let along = |step: u32| {
        let open = within_reach & within_reach >> step;
        let (both, either) = (own & own >> step, own | own >> step);
        let two = both | both >> (2 * step) | (either & either >> (2 * step));
        let starts = open & open >> (2 * step) & two;
        let halves = starts | starts << step;
        halves | halves << (2 * step)
    };
    let [_, across, rising, falling] = DIRECTIONS;
    node.own_threats >> 1 | (own << 1 & own << 2) | along(across) | along(rising) | along(falling)
}
