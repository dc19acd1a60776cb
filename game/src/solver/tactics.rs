//! Answers that lie within four plies. Most of a search ends here, where looking is quicker than
//! ordering moves or asking the table.

use super::node::{Each, Node};
use super::score::{Bounds, Score, win_with};
use crate::rules::Bits;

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
        Some(if has_lasting_move(node, moves) { -win_in(6) } else { -win_in(4) })
    } else {
        None
    }
}

/// Whether one of `moves` leaves the enemy no safe reply.
#[inline(always)]
fn has_unanswerable_move(node: &Node, moves: Bits) -> bool {
    for cell in Each(moves) {
        if node.after(cell).safe_moves() == 0 {
            return true;
        }
    }
    false
}

/// Whether one of `moves` leaves the enemy no unanswerable move.
#[inline(always)]
fn has_lasting_move(node: &Node, moves: Bits) -> bool {
    for cell in Each(moves) {
        let child = node.after(cell);
        if !has_unanswerable_move(&child, child.safe_moves()) {
            return true;
        }
    }
    false
}
