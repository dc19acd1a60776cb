//! Which move to try first. A wrong guess costs time, never a wrong answer.
//!
//! The weights were tuned to visit the fewest nodes, by nudging them all at random and keeping what helped, on
//! positions that the benchmark does not time.

use super::lines::{FOURS_THROUGH, Lines, index, through};
use super::node::{Each, Node};
use super::score::Bounds;
use crate::rules::{BOARD, BOTTOM, Bits, EVEN_ROWS, ODD_ROWS, ROWS, four_starts, from_lowest_upwards};

const TOP_ROW: Bits = BOTTOM << (ROWS - 1);

/// How well a move on each cell has done for one side, in the positions where the first guess was wrong.
#[derive(Clone, Copy)]
pub(super) struct History([i16; 64]);

impl History {
    pub(super) const NONE: Self = Self([0; 64]);

    /// A move on `cell` has reached a goal, where those on `failed` were tried first in vain.
    #[inline(always)]
    pub(super) fn learn(&mut self, cell: Bits, failed: Bits) {
        for tried in Each(if failed == 0 { 0 } else { cell | failed }) {
            let merit = &mut self.0[index(tried)];
            *merit += (if tried == cell { 8192 } else { -8192 } - *merit) >> 5;
        }
    }
}

/// What the moves of one position are judged by.
pub(super) struct Order<'a> {
    pub(super) parent: &'a Node,
    pub(super) lines: &'a Lines,
    pub(super) history: &'a History,
    pub(super) discs: u32,
    /// The cell of the enemy's last disc.
    pub(super) last: Bits,
    /// The cell of the move that last reached its goal with as many discs on the board.
    pub(super) killer: Bits,
}

impl Order<'_> {
    /// How likely the move that leads to `child` is to reach the goal, and to do so in few nodes. The mover either
    /// must win, or is content with a draw or a slow loss. `known` is what earlier probes have proven of `child`.
    #[inline(always)]
    pub(super) fn promise<const MUST_WIN: bool>(&self, child: &Node, known: Bounds) -> i32 {
        let weigh = |to_hold: i32, to_win: i32| if MUST_WIN { to_win } else { to_hold };
        let (cell, playable) = (child.filled ^ self.parent.filled, child.playable());
        let good_rows = if self.discs.is_multiple_of(2) { ODD_ROWS } else { EVEN_ROWS };

        // A threat just above one of the enemy's never comes into play, and one anywhere above it seldom does.
        let threats = child.enemy_threats & !(child.own_threats << 1);
        let waiting = child.enemy_threats & !(from_lowest_upwards(child.own_threats) << 1) & !playable;
        let by_threats = weigh(100, 75) * count(threats) - weigh(95, 64) * count(child.safe_moves())
            + weigh(96, 75) * any(threats & playable << 1)
            + weigh(55, 100) * any(threats & playable << 2)
            + weigh(35, 175) * any(threats & threats << 1)
            + weigh(135, 95) * any(waiting & good_rows)
            + weigh(60, 130) * any(waiting & !good_rows)
            // A threat that can be blocked at once is spent, and so is one that the move lays open.
            - weigh(25, 100) * any(threats & playable)
            - weigh(145, 275) * any(self.parent.own_threats & cell << 1)
            + weigh(120, 165) * any(self.parent.own_threats & cell << 2);

        let Lines { own, enemy } = self.lines;
        let (own_lines, enemy_lines) = (own.once & !enemy.once, enemy.once & !own.once);
        let pairs = own_lines & !own.twice | if MUST_WIN { 0 } else { enemy_lines & enemy.twice };
        let by_lines = weigh(26, 7) * i32::from(FOURS_THROUGH[index(cell)])
            + weigh(41, 49) * count(through(cell) & pairs)
            + weigh(20, 0) * count(through(cell) & enemy_lines & !enemy.twice)
            - weigh(22, 68) * any(through(cell << 1) & own_lines & own.twice)
            + weigh(80, 38) * any(cell & TOP_ROW);

        // The fewer fours the enemy has in its share, the nearer the follow-up rule is to holding.
        let empty = BOARD ^ child.filled;
        let answers = empty & good_rows & !playable;
        let share = child.own | empty & !answers & !from_lowest_upwards(answers & child.enemy_threats);
        let by_follow_up =
            weigh(68, 48) * any(cell & self.last << 1) - weigh(35, 0) * count(four_starts(share));

        let by_experience = weigh(70, 130) * any(cell & self.killer)
            + weigh(1, 2) * i32::from(self.history.0[index(cell)] >> 6)
            + weigh(85, 85) * i32::from(known.most < Bounds::UNKNOWN.most);
        by_threats + by_lines + by_follow_up + by_experience
    }
}

#[inline(always)]
const fn any(cells: Bits) -> i32 {
    (cells != 0) as i32
}

#[inline(always)]
const fn count(cells: Bits) -> i32 {
    cells.count_ones() as i32
}
