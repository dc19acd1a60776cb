//! What the study board says of one position: the move that led to it, and what each column would lead to.

use super::patterns::NEAR_WIN;
use super::reasons::{self, Advice, Pace, Reason, Verdicts};
use super::review::Judgement;
use super::study::Study;
use crate::rules::{Game, Position, columns};
use crate::solver::{Effort, Precision, Solver, Verdict};

/// Each column is tried with these in turn, so that the quick ones come first. The last is too little only for some
/// of the first three moves.
const EFFORTS_ON_A_DISTANCE: [Effort; 3] = [Effort(50_000), Effort(2_000_000), Effort(50_000_000)];

/// By column, once it is proven: how many of the winner's moves the game lasts after a drop there, that drop
/// included. It is 0 for a draw.
pub(crate) type Distances = [Option<u8>; 7];

/// The parts are found in this order.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Comment {
    /// Of the last move.
    pub(crate) judgement: Option<Judgement>,
    /// Of the next move.
    pub(crate) verdicts: Verdicts,
    /// Why the last move is good, if it is, and something can be seen of that.
    pub(crate) reason: Option<Advice>,
}

impl Comment {
    pub(crate) fn study(solver: &Solver, game: &Game) -> Study<Self> {
        let (position, is_over) = (game.position(), game.outcome().is_some());
        let last = game.moves().split_last().map(|(&last, rest)| (game.first(rest.len()).position(), last));
        Study::new(solver, Self::default(), |solver, notes| async move {
            let mut judgement = None;
            if let Some((before, column)) = last {
                judgement = Some(Judgement::of(&solver, before, column).await);
                notes.write(|comment| comment.judgement = judgement);
            }
            if is_over {
                return;
            }
            let next = verdicts(&solver, position).await;
            notes.write(|comment| comment.verdicts = next);
            let good = last.zip(judgement).filter(|(_, judged)| judged.mistake.is_none());
            let Some(((before, column), judged)) = good else { return };
            let reason = match solver.win_in(position, before.turn(), NEAR_WIN - 1).await {
                Some(further) => Some(reasons::winning(before, column, further + 1)),
                None => {
                    let all = verdicts(&solver, before).await;
                    reasons::simplest(before, &all, before.landing(column), Pace::Unknown)
                }
            };
            // What is said of a lost position is true only of its best move.
            let is_telling = |advice: &Advice| match advice.reason {
                Reason::KeepsWin | Reason::KeepsDraw => false,
                reason => judged.after != Verdict::Loss || reason == Reason::Blocks,
            };
            notes.write(|comment| comment.reason = reason.filter(is_telling));
        })
    }
}

async fn verdicts(solver: &Solver, position: Position) -> Verdicts {
    let mut verdicts = Verdicts::default();
    for column in columns(position.playable()) {
        verdicts[column.index()] = Some(solver.verdict(position.after(column)).await.opposite());
    }
    verdicts
}

/// The game must not be over in `position`.
pub(crate) fn distances(solver: &Solver, position: Position) -> Study<Distances> {
    Study::new(solver, Distances::default(), |solver, notes| async move {
        let mut unproven = position.playable();
        for effort in EFFORTS_ON_A_DISTANCE {
            for column in columns(unproven) {
                let after = position.after(column);
                let Some(score) = solver.value_within(after, Precision::Exact, effort).await else {
                    continue;
                };
                // A score is 22 less the discs that the winner has played in the end.
                let winner_has_played = if score < 0 { position.mover() } else { position.opponent() };
                let moves = 22 - score.unsigned_abs() - winner_has_played.count_ones() as u8;
                notes.write(|found| found[column.index()] = Some(if score == 0 { 0 } else { moves }));
                unproven ^= position.landing(column);
            }
        }
    })
}
