//! Outcomes and scores, put together from the rules, the book and probes.

use super::book::{self, Book};
use super::probe::{Memory, Probe};
use super::score::{Bounds, Score, Verdict, win_with};
use super::state::{Solver, State};
use super::table::Table;
use crate::rules::{Column, Game, Position};

const OPENING_DISCS: u32 = 12;
/// A search for a win within so many plies costs little beside one to the end of the game.
const QUICK_PLIES: u32 = 15;

/// How much of a score is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Precision {
    /// 1 for a win, 0 for a draw and -1 for a loss: far quicker.
    Sign,
    /// 0 for a draw, 22 less the winner's discs for a win, and the negative of that for a loss.
    Exact,
}

/// How many more nodes a question, or several, may take before they are given up. Unlike a slice's
/// budget it is part of the question, so the answer is the same on every device.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort(pub(crate) u64);

impl Effort {
    pub(crate) const UNLIMITED: Self = Self(u64::MAX);

    /// What it is worth spending in `position`. In the opening the end is too far off for more to find anything,
    /// and that is where the player waits.
    pub(crate) const fn at(self, position: Position) -> Self {
        if position.discs() < OPENING_DISCS { Self(self.0 / 5) } else { self }
    }
}

impl Solver {
    /// The score of `game` for the side to move, or `None` if the game is over.
    pub fn score(&mut self, game: &Game, precision: Precision) -> Option<i8> {
        game.outcome().is_none().then(|| self.solve(game.position(), precision))
    }

    /// The score of each column for the side that would drop there, `None` for a full one; or `None` if
    /// the game is over.
    pub fn columns(&mut self, game: &Game, precision: Precision) -> Option<[Option<i8>; 7]> {
        let position = game.position();
        let score =
            |column| position.has_room(column).then(|| -self.solve(position.after(column), precision));
        game.outcome().is_none().then(|| Column::ALL.map(score))
    }

    fn solve(&self, position: Position, precision: Precision) -> Score {
        self.task(|solver| async move { solver.value(position, precision).await }).finish()
    }

    /// The outcome of `position`, which may be a finished one.
    pub(crate) async fn verdict(&self, position: Position) -> Verdict {
        Verdict::of(self.value(position, Precision::Sign).await)
    }

    /// Whether a drop in `column` scores at least `goal`, or `None` if `effort` runs out first.
    pub(crate) async fn move_reaches(
        &self,
        position: Position,
        column: Column,
        goal: Score,
        effort: &mut Effort,
    ) -> Option<bool> {
        let (next, enemy_goal) = (position.after(column), 1 - goal);
        // Unpacking the whole book would cost a small effort more than it saves.
        let with_book = effort.0 > u32::MAX.into();
        let bound = match self.known(next).await.answer(enemy_goal) {
            Some(bound) => bound,
            None => self.probe(next, enemy_goal, with_book, effort).await?,
        };
        Some(bound < enemy_goal)
    }

    pub(super) async fn value(&self, position: Position, precision: Precision) -> Score {
        self.value_within(position, precision, Effort::UNLIMITED).await.unwrap_or_default()
    }

    /// Narrows the score of `position` by one probe after another. Gives `None` if `effort` runs out first.
    pub(crate) async fn value_within(
        &self,
        position: Position,
        precision: Precision,
        mut effort: Effort,
    ) -> Option<Score> {
        let rounded = |score: Score| if precision == Precision::Sign { score.signum() } else { score };
        let mut bounds = self.known(position).await;
        while rounded(bounds.least) < rounded(bounds.most) {
            let goal = next_goal(bounds, precision, position.discs());
            bounds.learn(goal, self.probe(position, goal, true, &mut effort).await?);
        }
        Some(rounded(bounds.least))
    }

    /// What the rules and the book say. The book is unpacked as far as this needs.
    async fn known(&self, position: Position) -> Bounds {
        let bounds = Bounds::of(position);
        if position.discs() > book::PLIES || bounds.least == bounds.most {
            return bounds;
        }
        self.in_slices(|State { book, budget, .. }| match book {
            Some(book) => book.unpack(position.discs(), budget).then(|| bounds.within(book.bounds(position))),
            None => Some(bounds),
        })
        .await
    }

    pub(super) async fn probe(
        &self,
        position: Position,
        goal: Score,
        with_book: bool,
        effort: &mut Effort,
    ) -> Option<Score> {
        let mut probe = Probe::new(position, goal);
        self.in_slices(|state| {
            // A search through the opening has the whole book, however much was unpacked before.
            let mut book: Option<&mut Book> =
                state.book.as_mut().filter(|_| with_book && position.discs() < book::PLIES);
            if book.as_mut().is_some_and(|book| !book.unpack(book::PLIES, &mut state.budget)) {
                return None;
            }
            let table = state.table.get_or_insert_with(Table::new);
            let allowed = effort.0.min(state.budget.into()) as u32;
            let mut left = allowed;
            let bound = probe.advance(&mut Memory { table, book: book.as_deref() }, &mut left);
            let spent = allowed - left;
            state.budget -= spent;
            state.nodes += u64::from(spent);
            effort.0 -= u64::from(spent);
            (bound.is_some() || effort.0 == 0).then_some(bound)
        })
        .await
    }
}

/// A goal that splits `bounds`.
fn next_goal(Bounds { least, most }: Bounds, precision: Precision, discs: u32) -> Score {
    // A goal far from 0 is a near deadline, and so a short search: quick wins are ruled out first.
    let far = win_with(discs + QUICK_PLIES).max(1);
    match precision {
        Precision::Exact if least < -far => (-far).min(most),
        Precision::Exact if most > far => far.max(least) + 1,
        // Red usually needs a win, and yellow is content with a draw.
        _ if least <= 0 && most >= 0 => Score::from(least == 0 || (most > 0 && discs.is_multiple_of(2))),
        // A win in plenty of time is easier to find than the lack of a quick one, so the deadline closes in.
        _ if least > 0 => least + 1,
        _ => most,
    }
}
