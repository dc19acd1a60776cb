//! A game's lesson, and then each of its moves: who was winning, and what went wrong.

use super::faults::{Mistake, Standard};
use super::lesson::{self, Learner, Lesson, Moral, OPENING};
use super::study::{Notes, Study};
use crate::rules::{Bits, Column, Game, Position, Side};
use crate::solver::{Solver, Verdict};

/// One move. The verdicts are for its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Judgement {
    pub(crate) before: Verdict,
    pub(crate) after: Verdict,
    pub(crate) mistake: Option<Mistake>,
}

impl Judgement {
    pub(super) async fn of(solver: &Solver, position: Position, column: Column) -> Self {
        let after = solver.verdict(position.after(column)).await.opposite();
        // No position is worse than one of its moves.
        let before = if after == Verdict::Win { after } else { solver.verdict(position).await };
        let mut mistake = Mistake::near(solver, position, column).await;
        if mistake.is_none() && after != before {
            mistake = Standard::Keep(before).judge(solver, position, column).await;
        }
        Self { before, after, mistake }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Review {
    /// It does not wait for the opening's proofs.
    pub(crate) lesson: Option<Lesson>,
    /// One for each move, once it is proven.
    pub(crate) moves: Vec<Option<Judgement>>,
}

/// How one side played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Summary {
    /// Its moves that had a win or a draw to keep.
    pub(crate) chances: u32,
    /// How many of them kept the outcome.
    pub(crate) kept: u32,
    /// The most in a row after which the game was won.
    pub(crate) win_held: u32,
}

impl Review {
    /// Only a game that is over gets a lesson.
    pub(crate) fn study(solver: &Solver, game: &Game, learner: Learner) -> Study<Self> {
        let (game, blank) = (game.clone(), Self { lesson: None, moves: vec![None; game.moves().len()] });
        Study::new(solver, blank, |solver, notes| async move { work(&solver, &game, learner, &notes).await })
    }

    pub(crate) fn judged(&self) -> usize {
        self.moves.iter().flatten().count()
    }

    /// The index of the last move that changed the outcome.
    pub(crate) fn deciding_move(&self) -> Option<usize> {
        self.moves.iter().rposition(|judged| judged.is_some_and(|judged| judged.after != judged.before))
    }

    pub(crate) fn lesson_at(&self, index: usize) -> Option<&Lesson> {
        self.lesson.as_ref().filter(|lesson| lesson.index == index)
    }

    pub(crate) fn mistake(&self, index: usize) -> Option<Mistake> {
        match self.lesson_at(index).map(|lesson| lesson.moral) {
            Some(Moral::Mistake(mistake) | Moral::Escape(mistake)) => Some(mistake),
            _ => self.moves[index]?.mistake,
        }
    }

    /// The cells that the review speaks of at that move.
    pub(crate) fn cells(&self, index: usize) -> Bits {
        match self.lesson_at(index).map(|lesson| lesson.moral) {
            Some(Moral::GoodMove(advice)) => advice.cells,
            _ => self.mistake(index).map_or(0, |mistake| mistake.cells),
        }
    }

    /// Of the moves of `side` after the first `given`. `None` until all are judged.
    pub(crate) fn summary(&self, side: Side, given: usize) -> Option<Summary> {
        let (mut summary, mut run) = (Summary::default(), 0);
        for (index, judgement) in self.moves.iter().enumerate() {
            let Judgement { before, after, .. } = (*judgement)?;
            if (Learner { side: Some(side), given }).has_played(index) {
                run = if after == Verdict::Win { run + 1 } else { 0 };
                summary.chances += u32::from(before != Verdict::Loss);
                summary.kept += u32::from(before != Verdict::Loss && before == after);
                summary.win_held = summary.win_held.max(run);
            }
        }
        Some(summary)
    }
}

/// It works from the last move backwards: each position's proof is part of the next one's.
async fn work(solver: &Solver, game: &Game, learner: Learner, notes: &Notes<Review>) {
    let mut chosen = if game.outcome().is_some() { lesson::near(solver, game, learner).await } else { None };
    let mut needs_lesson = chosen.is_none();
    // Each round publishes what the one before has chosen, so there is one more than there are moves.
    for index in (0..game.moves().len()).rev().map(Some).chain([None]) {
        if let Some((index, moral)) = chosen.take() {
            let lesson = Lesson::new(solver, game, index, moral).await;
            notes.write(|review| review.lesson = Some(lesson));
            solver.end_slice().await;
        }
        let Some(index) = index else { break };
        let judgement = Judgement::of(solver, game.first(index).position(), game.moves()[index]).await;
        notes.write(|review| review.moves[index] = Some(judgement));

        // A loss with no near mistake teaches by the move that lost it, unless that lies in the opening.
        if needs_lesson && learner.has_lost(game) {
            chosen = match judgement.mistake {
                Some(mistake) if learner.has_played(index) => Some((index, Moral::Mistake(mistake))),
                _ if index > OPENING.max(learner.given) => None,
                _ => Some((lesson::trapped_at(solver, game, learner).await, Moral::Trapped)),
            };
            needs_lesson = chosen.is_none();
        }
        solver.end_slice().await;
    }
}
