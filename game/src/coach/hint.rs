//! A hint: what to look for, the verdict of every column, and then a best one with its reason.

use super::nudge::Nudge;
use super::patterns::NEAR_WIN;
use super::reasons::{self, Advice, Pace, Verdicts};
use super::study::Study;
use crate::rules::{Bits, Column, Position, columns, each_move};
use crate::solver::{Effort, Solver, Verdict, safe_moves};

/// For finding the quickest win or the slowest loss.
pub(super) const EFFORT_ON_PACE: Effort = Effort(400_000);

/// The parts are found in this order.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Hint {
    pub(crate) nudge: Option<Nudge>,
    pub(crate) verdicts: Verdicts,
    pub(crate) advice: Option<Advice>,
}

impl Hint {
    /// The game must not be over in `position`.
    pub(crate) fn study(solver: &Solver, position: Position) -> Study<Self> {
        Study::new(solver, Self::default(), |solver, notes| async move {
            let nudge = Nudge::find(&solver, position).await;
            notes.write(|hint| hint.nudge = Some(nudge));
            let report =
                |column: Column, verdict| notes.write(|hint| hint.verdicts[column.index()] = Some(verdict));
            let advice = advise(&solver, position, EFFORT_ON_PACE, &report).await;
            notes.write(|hint| hint.advice = advice);
        })
    }

    /// Where to look in `position`, once that is known: the nudge's discs, or else the playable cells of three
    /// columns that have room, if so many do. Which of the three is advised varies with the position.
    pub(crate) fn place(&self, position: Position) -> Option<Bits> {
        if self.nudge?.discs != 0 {
            return Some(self.nudge?.discs);
        }
        let advised = position.landing(self.advice?.column);
        let open =
            || Column::ALL.into_iter().map(|column| position.landing(column)).filter(|&cell| cell != 0);
        let first = open().position(|cell| cell == advised)?.saturating_sub((position.key() % 3) as usize);
        Some(open().skip(first.min(open().count().saturating_sub(3))).take(3).sum())
    }

    /// For a puzzle that must be won within `moves`. Only the columns that do that get a verdict.
    pub(crate) fn study_goal(solver: &Solver, position: Position, moves: u32) -> Study<Self> {
        Study::new(solver, Self::default(), |solver, notes| async move {
            let Some(fewest) = solver.win_in(position, position.turn(), moves).await else { return };
            let quickest = solver.moves_that_win(position, fewest).await;
            notes.write(|hint| hint.nudge = Some(Nudge::of_win(position, quickest)));
            let solving = solver.moves_that_win(position, moves).await;
            notes.write(|hint| {
                columns(solving).for_each(|column| hint.verdicts[column.index()] = Some(Verdict::Win));
                hint.advice = columns(quickest).next().map(|best| reasons::winning(position, best, fewest));
            });
        })
    }
}

/// Tells `report` each column's verdict as it is proven.
pub(super) async fn advise(
    solver: &Solver,
    position: Position,
    effort: Effort,
    report: &dyn Fn(Column, Verdict),
) -> Option<Advice> {
    let mut verdicts = Verdicts::default();
    for column in columns(position.playable()) {
        let verdict = solver.verdict(position.after(column)).await.opposite();
        verdicts[column.index()] = Some(verdict);
        report(column, verdict);
    }
    let best = verdicts.into_iter().max()?;
    let keeping = each_move(position.playable()).filter(|(column, _)| verdicts[column.index()] == best);
    let keeping = keeping.fold(0, |cells, (_, cell)| cells | cell);

    let (moves, pace) = match (best?, safe_moves(position)) {
        _ if position.wins() != 0 => (position.wins(), Pace::WinIn(1)),
        (Verdict::Win, _) => match solver.quickest_wins(position, keeping, effort).await {
            Some((quickest, moves)) => (quickest, Pace::WinIn(moves)),
            None => (keeping, Pace::Unknown),
        },
        (Verdict::Draw, _) => (keeping, Pace::Unknown),
        (Verdict::Loss, 0) => (position.sensible_moves(), Pace::NearLoss),
        (Verdict::Loss, safe) => {
            let is_near = solver.win_in(position, position.turn().other(), NEAR_WIN).await.is_some();
            let slowest = solver.slowest_losses(position, safe, effort).await;
            (slowest, if is_near { Pace::NearLoss } else { Pace::Unknown })
        }
    };
    reasons::simplest(position, &verdicts, moves, pace)
}
