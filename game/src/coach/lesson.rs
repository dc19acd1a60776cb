//! The one move of a game that teaches its player most.

use super::faults::{Mistake, Standard};
use super::line::Line;
use super::patterns::NEAR_WIN;
use super::plan::Plan;
use super::reasons::{self, Advice, Pace, Reason, Verdicts};
use crate::rules::{Column, Game, Outcome, Position, Side};
use crate::solver::Solver;

/// The first moves, whose proofs are slow, and whose far errors teach a beginner nothing.
pub(crate) const OPENING: usize = 10;

/// Whose moves may be the lesson.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Learner {
    /// `None` for both.
    pub(crate) side: Option<Side>,
    /// How many moves were on the board before they began.
    pub(crate) given: usize,
}

impl Learner {
    /// The loser of `game`, or both players of a draw.
    pub(crate) fn of_two_players(game: &Game) -> Self {
        let position = game.position();
        Self { side: position.is_won().then(|| position.turn()), given: 0 }
    }

    pub(crate) fn has_played(self, index: usize) -> bool {
        index >= self.given && self.side.is_none_or(|side| side == Side::ALL[index % 2])
    }

    pub(super) fn has_lost(self, game: &Game) -> bool {
        self.side.is_some_and(|side| game.outcome() == Some(Outcome::Win(side.other())))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Moral {
    Mistake(Mistake),
    /// The opponent could have punished this mistake, and did not win.
    Escape(Mistake),
    GoodMove(Advice),
    /// With no mistake to show, the move by which the loss could be seen coming.
    Trapped,
    /// Nothing stands out.
    Quiet,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lesson {
    pub(crate) index: usize,
    pub(crate) moral: Moral,
    /// What shows it, where that is a line to the end of the game.
    pub(crate) line: Option<Line>,
}

impl Lesson {
    pub(super) async fn new(solver: &Solver, game: &Game, index: usize, moral: Moral) -> Self {
        let game = game.first(index + 1);
        let opponent = game.position().turn();
        let mut line = match moral {
            Moral::Mistake(mistake) | Moral::Escape(mistake) => Some(Line::of_mistake(&game, mistake)),
            Moral::Trapped => Some(Line::new(&game, None, opponent)),
            Moral::GoodMove(Advice { reason: Reason::DoubleThreat | Reason::ForcesWin(_), .. }) => {
                Some(Line::new(&game, None, opponent.other()))
            }
            Moral::GoodMove(_) | Moral::Quiet => None,
        };
        if let Some(line) = &mut line {
            line.complete(solver, &|_| ()).await;
        }
        Self { index, moral, line }
    }

    /// The moves that follow the lesson's move to the end of the game, as digits; empty if its line is another.
    pub(crate) fn sequel(&self, game: &Game) -> String {
        let line = self.line.as_ref().map(|line| line.game().digits()).unwrap_or_default();
        line.strip_prefix(&game.first(self.index + 1).digits()).unwrap_or_default().to_owned()
    }
}

/// The best of what a person can see, with the index of its move. `None` for a loss that has nothing of the kind.
pub(super) async fn near(solver: &Solver, game: &Game, learner: Learner) -> Option<(usize, Moral)> {
    let (has_lost, mut best) = (learner.has_lost(game), None);
    let mut position = Position::default();
    for (index, &column) in game.moves().iter().enumerate() {
        if learner.has_played(index)
            && let Some((rank, moral)) = rank_move(solver, position, column, has_lost).await
            // Of equals the later is taken: it is nearer to how the game ended.
            && best.is_none_or(|(best_rank, _)| rank <= best_rank)
        {
            best = Some((rank, (index, moral)));
        }
        position = position.after(column);
    }
    best.map(|(_, found)| found)
}

/// What a move teaches. The lower its rank, the more.
async fn rank_move(
    solver: &Solver,
    position: Position,
    column: Column,
    has_lost: bool,
) -> Option<(u32, Moral)> {
    let player = position.turn();
    if let Some(mistake) = Mistake::near(solver, position, column).await {
        // The sooner it shows, the easier it was to see.
        let rank = match (mistake.standard, mistake.loses_in) {
            (Standard::Win(1), _) => 10,
            (_, Some(moves)) => {
                // A move that only hastens a loss that was close anyway teaches less.
                let was_lost = solver.win_in(position, player.other(), NEAR_WIN + 2).await.is_some();
                10 * moves + if was_lost { 15 } else { 0 }
            }
            (Standard::Win(moves), _) if !has_lost => 10 * moves + 5,
            _ => 60,
        };
        let has_escaped = !has_lost && mistake.loses_in.is_some();
        return Some((rank, if has_escaped { Moral::Escape(mistake) } else { Moral::Mistake(mistake) }));
    }
    if has_lost {
        return None;
    }
    // A win that the player forced comes after their plainest mistakes, and the move that began it comes first.
    let forced = solver.win_in(position.after(column), player, NEAR_WIN - 1).await;
    let (rank, advice) = match forced {
        Some(0) => (80, Some(reasons::winning(position, column, 1))),
        Some(further) => (25 - further, Some(reasons::winning(position, column, further + 1))),
        // Of the quiet moves only a block that was due is sure not to worsen the outcome.
        None => {
            let shape =
                reasons::simplest(position, &Verdicts::default(), position.landing(column), Pace::Unknown);
            (70, shape.filter(|advice| advice.reason == Reason::Blocks))
        }
    };
    Some(advice.map_or((90, Moral::Quiet), |advice| (rank, Moral::GoodMove(advice))))
}

/// In a lost game, the index of the first of the loser's last moves before which a plan or a near win held.
pub(super) async fn trapped_at(solver: &Solver, game: &Game, learner: Learner) -> usize {
    let mut index = game.moves().len() - 2;
    while index >= learner.given + 2 {
        let earlier = game.first(index - 2).position();
        if Plan::find(earlier).is_none()
            && solver.win_in(earlier, earlier.turn().other(), NEAR_WIN).await.is_none()
        {
            break;
        }
        index -= 2;
    }
    index
}
