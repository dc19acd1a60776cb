//! The search. It answers one question: does the score reach a goal?
//!
//! It does if some move leaves the enemy short of the opposite goal. The answer is a bound on the
//! score, often a closer one than was asked for. The stack is explicit, so a probe can stop at any node.

use super::book::{self, Book};
use super::node::{Each, Node};
use super::score::{Bounds, Score, win_with};
use super::table::Table;
use super::{follow_up, order, tactics};
use crate::rules::{CELLS, Position};

/// What a probe can look up.
pub(super) struct Memory<'a> {
    pub(super) table: &'a mut Table,
    pub(super) book: Option<&'a Book>,
}

impl Memory<'_> {
    #[inline(always)]
    fn answer(&self, node: &Node, discs: u32, goal: Score) -> Option<Score> {
        let opening = self.book.filter(|_| discs <= book::PLIES);
        opening
            .and_then(|book| book.bounds(node.position()).answer(goal))
            .or_else(|| self.table.get(node.key()).answer(goal))
    }
}

/// A position whose moves are being tried. Arrays have eight places so that masks keep indexes in range.
#[derive(Clone, Copy, Default)]
struct Frame {
    key: u64,
    children: [Node; 8],
    /// For each untried child, eight times its promise plus its index; the most promising is last.
    queue: [i32; 8],
    untried: usize,
    /// The best bound that a child has given.
    best: Score,
    /// The probe's count of nodes when this one was entered.
    entered_at: u32,
}

impl Frame {
    #[inline(always)]
    fn push(&mut self, child: Node, promise: i32) {
        let (entry, mut place) = (promise << 3 | self.untried as i32, self.untried);
        self.children[place & 7] = child;
        while place > 0 && self.queue[(place - 1) & 7] > entry {
            self.queue[place & 7] = self.queue[(place - 1) & 7];
            place -= 1;
        }
        self.queue[place & 7] = entry;
        self.untried += 1;
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Node> {
        self.untried = self.untried.checked_sub(1)?;
        Some(self.children[self.queue[self.untried & 7] as usize & 7])
    }

    /// Looks at every move before any is searched. Gives a bound if one is seen to reach `goal`, and
    /// otherwise queues those that still might.
    #[inline(always)]
    fn open(&mut self, node: &Node, discs: u32, goal: Score, memory: &Memory) -> Option<Score> {
        (self.key, self.untried, self.best) = (node.key(), 0, Bounds::UNKNOWN.least);
        for cell in Each(node.safe_moves()) {
            let child = node.after(cell);
            let known = if child.safe_moves() == 0 {
                Some(-win_with(discs + 3))
            } else {
                follow_up::most(&child, discs + 1)
                    .filter(|most| -most >= goal)
                    .or_else(|| memory.answer(&child, discs + 1, 1 - goal))
            };
            match known {
                Some(bound) if -bound >= goal => return Some(-bound),
                Some(bound) => self.best = self.best.max(-bound),
                None => self.push(child, order::promise(node, cell, &child, goal)),
            }
        }
        None
    }
}

/// One question being answered. Dropping it abandons the work; the table keeps only what was proven.
pub(super) struct Probe {
    frames: Box<[Frame]>,
    /// How many frames are in use.
    depth: usize,
    /// The node to visit next, the discs on its board, and its mover's goal.
    next: (Node, u32, Score),
    nodes: u32,
}

impl Probe {
    /// Nobody may have won in `position`, nor the mover be able to win at once.
    pub(super) fn new(position: Position, goal: Score) -> Self {
        let frames = vec![Frame::default(); (CELLS + 1 - position.discs()) as usize].into();
        Self { frames, depth: 0, next: (Node::new(position), position.discs(), goal), nodes: 0 }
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
                let frame = &mut self.frames[self.depth];
                frame.entered_at = self.nodes;
                answer = frame.open(&node, discs, goal, memory);
            }
            // Climb until a position has a move left to try.
            node = loop {
                if let Some(bound) = answer {
                    let Some(parent) = self.depth.checked_sub(1) else { return answer };
                    (self.depth, discs, goal) = (parent, discs - 1, 1 - goal);
                    self.frames[parent].best = self.frames[parent].best.max(-bound);
                }
                let frame = &mut self.frames[self.depth];
                if frame.best < goal
                    && let Some(child) = frame.pop()
                {
                    break child;
                }
                memory.table.put(frame.key, goal, frame.best, self.nodes.wrapping_sub(frame.entered_at));
                answer = Some(frame.best);
            };
            (self.depth, discs, goal) = (self.depth + 1, discs + 1, 1 - goal);
        }
        self.next = (node, discs, goal);
        None
    }
}
