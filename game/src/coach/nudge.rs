//! A hint's first step: what there is to see, without the move. It needs no slow proof.

use super::patterns::{NEAR_WIN, double_threat_move};
use crate::rules::{Bits, Position, columns, fours};
use crate::solver::Solver;

/// What there is for the side to move to see, the most urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sight {
    CanWin,
    MustBlock,
    CanDouble,
    /// A win can be forced, and the quickest way begins with a threat.
    CanForceByThreat,
    CanForce,
    /// Every playable cell is under the opponent's threat.
    Cornered,
    /// Given the move, the opponent would make a double threat.
    DoubleComing,
    /// A playable cell is under the opponent's threat.
    UnderThreat,
    /// Every column gives the opponent a near win.
    Lost,
    /// Some column gives the opponent a near win.
    Danger,
    Calm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Nudge {
    pub(crate) sight: Sight,
    /// The discs that it is about, if it is about any.
    pub(crate) discs: Bits,
}

impl Nudge {
    pub(super) async fn find(solver: &Solver, position: Position) -> Self {
        let opponent = position.opponent();
        if position.wins() == 0 && position.threats() != 0 {
            return Self::about(Sight::MustBlock, opponent, position.threats());
        }
        if let Some(moves) = solver.win_in(position, position.turn(), NEAR_WIN).await {
            return Self::of_win(position, solver.moves_that_win(position, moves).await);
        }
        let overhead = position.opponent_threats() & position.playable() << 1;
        if overhead == position.playable() << 1 {
            return Self::about(Sight::Cornered, opponent, overhead);
        }
        if let Some((_, cell, threats)) = double_threat_move(Position::of(opponent, position.filled())) {
            return Self::about(Sight::DoubleComing, opponent, cell | threats);
        }
        if overhead != 0 {
            return Self::about(Sight::UnderThreat, opponent, overhead);
        }
        if solver.win_in(position, position.turn().other(), NEAR_WIN).await.is_some() {
            return Self { sight: Sight::Lost, discs: 0 };
        }
        for column in columns(position.playable()) {
            if solver.win_in(position.after(column), position.turn().other(), NEAR_WIN).await.is_some() {
                return Self { sight: Sight::Danger, discs: 0 };
            }
        }
        Self { sight: Sight::Calm, discs: 0 }
    }

    /// `quickest` are the playable cells that win soonest.
    pub(super) fn of_win(position: Position, quickest: Bits) -> Self {
        if position.wins() != 0 {
            return Self::about(Sight::CanWin, position.mover(), position.wins());
        }
        if let Some((_, cell, threats)) = double_threat_move(position) {
            return Self::about(Sight::CanDouble, position.mover(), cell | threats);
        }
        let is_by_threat = columns(quickest).all(|column| position.after(column).threats() != 0);
        Self { sight: if is_by_threat { Sight::CanForceByThreat } else { Sight::CanForce }, discs: 0 }
    }

    /// About those of `discs` that `cells` would join in a four.
    fn about(sight: Sight, discs: Bits, cells: Bits) -> Self {
        Self { sight, discs: fours(discs | cells) & discs }
    }
}
