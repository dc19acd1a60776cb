//! The search. It answers one question: does the score reach a goal?
//!
//! It does if some move leaves the enemy short of the opposite goal. The answer is a bound on the
//! score, often a closer one than was asked for. The stack is explicit, so a probe can stop at any node.

use super::book::{self, Book};
use super::lines::Lines;
use super::node::{Each, Node};
use super::order::{History, Order};
use super::score::{Bounds, Score, win_with};
use super::table::{Pair, Table};
use super::{follow_up, tactics};
use crate::rules::{Bits, CELLS, Position};

/// What a probe can look up.
pub(super) struct Memory<'a> {
    pub(super) table: &'a mut Table,
    pub(super) book: Option<&'a Book>,
}

impl Memory<'_> {
    #[inline(always)]
    fn in_book(&self, node: &Node, discs: u32) -> Option<Bounds> {
        self.book.filter(|_| discs <= book::PLIES).map(|book| book.bounds(node.position()))
    }
}

/// A position whose moves are being tried. Arrays have eight places so that masks keep indexes in range.
#[derive(Clone, Copy, Default)]
struct Frame {
    node: Node,
    lines: Lines,
    children: [Node; 8],
    /// For each untried child, eight times its promise plus its index.
    queue: [i32; 8],
    untried: usize,
    /// The cell of the move that is being tried, and those of the moves that have failed.
    tried: Bits,
    failed: Bits,
    /// The cell of the last move to reach its goal at this depth.
    killer: Bits,
    /// The best bound that a child has given.
    best: Score,
    /// The probe's count of nodes when this one was entered.
    entered_at: u32,
}

impl Frame {
    /// The most promising of the untried children.
    #[inline(always)]
    fn pop(&mut self) -> Option<Node> {
        self.untried = self.untried.checked_sub(1)?;
        let mut best = self.queue[self.untried & 7];
        for place in 0..self.untried {
            let other = self.queue[place & 7];
            (best, self.queue[place & 7]) = (best.max(other), best.min(other));
        }
        let child = self.children[best as usize & 7];
        self.tried = child.filled ^ self.node.filled;
        Some(child)
    }

    /// Looks at every move before any is searched. Gives a bound if one is seen to reach `goal`, and
    /// otherwise queues those that still might. `last` is the cell of the move that led here.
    #[inline(always)]
    fn open(
        &mut self,
        discs: u32,
        goal: Score,
        last: Bits,
        history: &History,
        memory: &Memory,
    ) -> Option<Score> {
        let (node, mut count, mut stored) = (self.node, 0, [Pair::default(); 8]);
        // All the table's entries are asked for first, so that the processor fetches them together.
        for cell in Each(node.safe_moves()) {
            let child = node.after(cell);
            (self.children[count & 7], stored[count & 7]) = (child, memory.table.pair(child.key()));
            count += 1;
        }
        (self.untried, self.failed, self.best) = (0, 0, Bounds::UNKNOWN.least);
        for index in 0..count {
            let child = &self.children[index & 7];
            if child.safe_moves() == 0 {
                return Some(win_with(discs + 3));
            }
            let known = follow_up::most(child, discs + 1, -goal)
                .or_else(|| memory.in_book(child, discs + 1)?.answer(1 - goal))
                .or_else(|| stored[index & 7].bounds(child.key()).answer(1 - goal));
            match known {
                Some(bound) if -bound >= goal => return Some(-bound),
                Some(bound) => self.best = self.best.max(-bound),
                None => {
                    self.queue[self.untried & 7] = index as i32;
                    self.untried += 1;
                }
            }
        }
        if self.untried > 1 {
            let order =
                Order { parent: &node, lines: &self.lines, history, discs, last, killer: self.killer };
            for place in 0..self.untried {
                let entry = &mut self.queue[place & 7];
                let child = &self.children[*entry as usize & 7];
                let known = stored[*entry as usize & 7].bounds(child.key());
                *entry |= if goal > 0 {
                    order.promise::<true>(child, known)
                } else {
                    order.promise::<false>(child, known)
                } << 3;
            }
        }
        None
    }
}

/// One question being answered. Dropping it abandons the work; the table keeps only what was proven.
pub(super) struct Probe {
    /// One for each depth that has been reached. Most probes end long before the board is full.
    frames: Vec<Frame>,
    /// How many frames are in use.
    depth: usize,
    /// The node to visit next, the discs on its board, and its mover's goal.
    next: (Node, u32, Score),
    nodes: u32,
    /// Red's, and yellow's.
    histories: [History; 2],
}

impl Probe {
    /// Nobody may have won in `position`, nor the mover be able to win at once.
    pub(super) fn new(position: Position, goal: Score) -> Self {
        let frames = Vec::with_capacity((CELLS - position.discs()) as usize);
        Self {
            frames,
            depth: 0,
            next: (Node::new(position), position.discs(), goal),
            nodes: 0,
            histories: [History::NONE; 2],
        }
    }

    /// Visits up to `budget` nodes, deducting them. Gives a least score if that reaches the goal, or a
    /// most score below it.
    pub(super) fn advance(&mut self, memory: &mut Memory, budget: &mut u32) -> Option<Score> {
        let (mut node, mut discs, mut goal) = self.next;
        while *budget > 0 {
            *budget -= 1;
            self.nodes = self.nodes.wrapping_add(1);
            let mut answer = tactics::answer(&node, discs, goal);
            if answer.is_none() {
                let (lines, last) = match self.depth.checked_sub(1).map(|parent| &self.frames[parent]) {
                    Some(parent) => (parent.lines.after(parent.tried), parent.tried),
                    None => (Lines::of(node.position()), 0),
                };
                if self.depth == self.frames.len() {
                    self.frames.push(Frame::default());
                }
                let frame = &mut self.frames[self.depth];
                (frame.node, frame.lines, frame.entered_at) = (node, lines, self.nodes);
                answer = frame.open(discs, goal, last, &self.histories[discs as usize % 2], memory);
            }
            // Climb until a position has a move left to try.
            node = loop {
                if let Some(bound) = answer {
                    let Some(parent) = self.depth.checked_sub(1) else { return answer };
                    (self.depth, discs, goal) = (parent, discs - 1, 1 - goal);
                    let frame = &mut self.frames[parent];
                    frame.best = frame.best.max(-bound);
                    if -bound >= goal {
                        frame.killer = frame.tried;
                        self.histories[discs as usize % 2].learn(frame.tried, frame.failed);
                    }
                    frame.failed |= frame.tried;
                }
                let frame = &mut self.frames[self.depth];
                if frame.best < goal
                    && let Some(child) = frame.pop()
                {
                    break child;
                }
                memory.table.put(
                    frame.node.key(),
                    goal,
                    frame.best,
                    self.nodes.wrapping_sub(frame.entered_at),
                );
                answer = Some(frame.best);
            };
            (self.depth, discs, goal) = (self.depth + 1, discs + 1, 1 - goal);
        }
        self.next = (node, discs, goal);
        None
    }
}
