//! What the training tells someone who is learning to beat the perfect level as red.

use super::faults::{Mistake, Standard};
use super::hint::{EFFORT_ON_PACE, advise};
use super::line::Line;
use super::reasons::Advice;
use super::study::Study;
use crate::rules::{Bits, Game, Side};
use crate::solver::{Solver, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Need {
    /// Red is to move, and wins.
    Aim,
    /// The last move has let the win go.
    Slip,
    /// The game is over, and red has not won it.
    Loss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guidance {
    /// Best play wins by a plan, with the four of `line` that ends on `cell`.
    Aim { cell: Bits, line: Bits },
    /// Best play wins by force, before any plan holds.
    Force,
    /// What is wrong with the move, and a better one.
    Slip(Mistake, Advice),
    /// With the index of the move that let the win go.
    WinGone(usize),
}

impl Guidance {
    pub(crate) fn study(solver: &Solver, need: Need, game: Game) -> Study<Option<Self>> {
        Study::new(solver, None, |solver, notes| async move {
            let guidance = match need {
                Need::Aim => Some(aim(&solver, &game).await),
                Need::Slip => slip(&solver, &game).await,
                Need::Loss => win_gone(&solver, &game).await,
            };
            notes.write(|found| *found = guidance);
        })
    }
}

async fn aim(solver: &Solver, game: &Game) -> Guidance {
    let mut line = Line::new(game, None, Side::Red);
    line.complete(solver, &|_| ()).await;
    let Some(plan) = line.plan() else { return Guidance::Force };
    let ends = if plan.threats == 0 { plan.four & plan.winner_cells } else { plan.threats };
    Guidance::Aim { cell: ends & ends.wrapping_neg(), line: plan.four }
}

async fn slip(solver: &Solver, game: &Game) -> Option<Guidance> {
    let (&column, earlier) = game.moves().split_last()?;
    let position = game.first(earlier.len()).position();
    let mistake = Standard::Keep(Verdict::Win).judge(solver, position, column).await?;
    Some(Guidance::Slip(mistake, advise(solver, position, EFFORT_ON_PACE, &|_, _| ()).await?))
}

/// The last of red's turns at which the game was won. The late ones are quick to prove, so it works backwards.
async fn win_gone(solver: &Solver, game: &Game) -> Option<Guidance> {
    for index in (0..game.moves().len()).step_by(2).rev() {
        if solver.verdict(game.first(index).position()).await == Verdict::Win {
            return Some(Guidance::WinGone(index));
        }
    }
    None
}
