//! The order of the book's entries, and the questions that settle each.

use super::coder::Chance;
use super::family::{Entry, Family};
use super::model::Model;
use super::shelves::{Patterns, Shelves};
use crate::rules::{BOTTOM, Position};
use crate::solver::node::Each;
use crate::solver::score::Verdict;

pub(super) struct Walk {
    shelves: Shelves,
    /// By place on the shelves, as far as the walk has come. Of two mirror images, only the one with the
    /// smaller key has a verdict.
    entries: Vec<Entry>,
    model: Model,
    next: Patterns,
}

impl Walk {
    pub(super) fn new() -> Self {
        let shelves = Shelves::new();
        let entries = Vec::with_capacity(shelves.size());
        Self { shelves, entries, model: Model::new(), next: Patterns::first(0) }
    }

    /// The ply that the walk is in. Those before it are complete.
    pub(super) const fn ply(&self) -> u32 {
        self.next.discs()
    }

    pub(super) fn verdict(&self, position: Position) -> Option<Verdict> {
        self.entries.get(self.shelves.place(position.folded()))?.verdict
    }

    /// Passes one place. If a game can reach it and its verdict does not follow from what is known,
    /// `has` is asked whether the position has this or that verdict, and is told the chance of a yes.
    pub(super) fn step(&mut self, mut has: impl FnMut(Position, Verdict, Chance) -> bool) {
        let position = self.next.position().filter(|&position| position == position.folded());
        self.next = self.next.next();
        self.entries.push(Entry::default());
        let Some((entry, earlier)) = self.entries.split_last_mut() else { return };
        let Some(position) = position.filter(|position| !position.is_won()) else { return };

        let (mut family, mut parents, mut count) = (Family::default(), [0; 7], 0);
        for parent in one_move_before(position) {
            let place = self.shelves.place(parent.folded());
            if earlier[place].verdict.is_some() {
                family.add(&earlier[place]);
                parents[count] = place;
                count += 1;
            }
        }
        if count == 0 && position.discs() > 0 {
            return;
        }

        let floor = if position.wins() == 0 { family.floor() } else { Verdict::Win };
        let is_it = |&verdict: &Verdict| {
            verdict == floor
                || self.model.ask(position, &family, verdict, |chance| has(position, verdict, chance))
        };
        let verdict = [Verdict::Win, Verdict::Draw].into_iter().find(is_it).unwrap_or(Verdict::Loss);
        entry.verdict = Some(verdict);
        for &parent in &parents[..count] {
            earlier[parent].add_move(verdict);
        }
    }
}

/// `position` without one of the top discs of the side that has just moved.
fn one_move_before(position: Position) -> impl Iterator<Item = Position> {
    let (filled, last) = (position.filled(), position.opponent());
    Each((filled + BOTTOM) >> 1 & last).map(move |top| Position::of(last ^ top, filled ^ top))
}
