//! What is wrong with a bad move, and what a better one has to do.

use super::hint::EFFORT_ON_PACE;
use super::patterns::{NEAR_WIN, double_threat_move, first_threat, open_twos, well_placed_threats};
use crate::rules::{Bits, Column, Position, columns, each_move, fours};
use crate::solver::{Solver, Verdict, safe_moves};

/// To pass up a win within this many moves is a mistake, even if the game stays won.
pub(super) const QUICK_WIN: u32 = 3;

/// A column here is the opponent's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// The player could have won within this many moves.
    MissedWin(u32),
    NoBlock(Column),
    /// It filled the cell under the opponent's threat.
    UnderThreat,
    /// It left an open two, which the answer makes a double threat.
    LeftOpenTwo(Column),
    AllowsDoubleThreat(Column),
    /// The answer wins within this many of the opponent's moves.
    AllowsWin(Column, u32),
    /// It filled the cell under the player's own threat, which can now be blocked.
    SpoilsThreat,
    /// The answer wins, and leaves the opponent a threat waiting on this row.
    AllowsRowThreat(Column, u8),
    /// The answer wins, too far off to say when.
    AllowsDistantWin(Column),
    /// A far win has become a draw.
    LetsWinGo,
}

impl Fault {
    pub(super) const fn answer(self) -> Option<Column> {
        match self {
            Self::NoBlock(answer)
            | Self::LeftOpenTwo(answer)
            | Self::AllowsDoubleThreat(answer)
            | Self::AllowsWin(answer, _)
            | Self::AllowsRowThreat(answer, _)
            | Self::AllowsDistantWin(answer) => Some(answer),
            Self::MissedWin(_) | Self::UnderThreat | Self::SpoilsThreat | Self::LetsWinGo => None,
        }
    }
}

/// What a move has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standard {
    /// Take the win that is there in this many moves. Unless it is there at once, one more is allowed.
    Win(u32),
    /// Leave the opponent no win within this many moves.
    Outlast(u32),
    Keep(Verdict),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    pub(crate) fault: Fault,
    /// The cells to mark on the board.
    pub(crate) cells: Bits,
    /// What the move failed to do.
    pub(crate) standard: Standard,
    /// In how many moves the opponent now wins, if that is near.
    pub(crate) loses_in: Option<u32>,
}

impl Mistake {
    /// A mistake that a person could have seen: a quick win missed, a near loss that another column would have
    /// put off by two moves or more, or a loss on the next move that another column would have put off at all.
    pub(super) async fn near(solver: &Solver, position: Position, column: Column) -> Option<Self> {
        let opponent = position.turn().other();
        let mut standard = None;
        if position.wins() == 0
            && let Some(moves) = solver.win_in(position.after(column), opponent, NEAR_WIN).await
        {
            standard = match solver.win_in(position, opponent, moves + 1).await {
                None => Some(Standard::Outlast(moves + 1)),
                Some(anyway) => (moves == 1 && anyway > 1).then_some(Standard::Outlast(1)),
            };
        } else if let Some(moves) = solver.win_in(position, position.turn(), QUICK_WIN).await {
            standard = Some(Standard::Win(moves));
        }
        standard?.judge(solver, position, column).await
    }

    /// Whether it takes a solver to see it.
    pub(crate) const fn is_far(self) -> bool {
        matches!(self.standard, Standard::Keep(_))
    }
}

impl Standard {
    /// What is wrong with a drop in `column`, unless it meets the standard.
    pub(super) async fn judge(self, solver: &Solver, position: Position, column: Column) -> Option<Mistake> {
        let (after, player) = (position.after(column), position.turn());
        let horizon = if let Self::Outlast(moves) = self { moves } else { NEAR_WIN };
        let loses_in = solver.win_in(after, player.other(), horizon).await;
        let (fault, cells) = match (self, loses_in) {
            (Self::Win(1), _) if after.is_won() => return None,
            (Self::Win(1), _) => {
                (Fault::MissedWin(1), fours(position.mover() | position.wins()) & position.mover())
            }
            (_, Some(moves)) => near_fault(solver, position, column, moves).await?,
            (Self::Outlast(_), None) => return None,
            (Self::Win(moves), None) => match solver.win_in(after, player, moves).await {
                Some(_) => return None,
                None => (Fault::MissedWin(moves), 0),
            },
            (Self::Keep(due), None) => match solver.verdict(after).await.opposite() {
                verdict if verdict >= due => return None,
                verdict => far_fault(solver, position, column, verdict).await?,
            },
        };
        Some(Mistake { fault, cells, standard: self, loses_in })
    }
}

/// For a move after which the opponent wins in `moves`.
pub(super) async fn near_fault(
    solver: &Solver,
    position: Position,
    column: Column,
    moves: u32,
) -> Option<(Fault, Bits)> {
    let after = position.after(column);
    if let Some((answer, win)) = each_move(after.wins()).next() {
        let fault = if position.threats() & win == 0 { Fault::UnderThreat } else { Fault::NoBlock(answer) };
        return Some((fault, fours(after.mover() | win)));
    }
    if let Some((answer, cell, threats)) = double_threat_move(after) {
        let open = open_twos(after.mover(), position.playable()) & open_twos(after.mover(), after.playable());
        let was_open = open & (cell | threats) == cell | threats;
        let fault = if was_open { Fault::LeftOpenTwo(answer) } else { Fault::AllowsDoubleThreat(answer) };
        return Some((fault, fours(after.mover() | cell | threats)));
    }
    let (answer, cell) = each_move(solver.moves_that_win(after, moves).await).next()?;
    Some((Fault::AllowsWin(answer, moves), cell))
}

/// For a move that has left its player with the worse `verdict`, and no near loss.
async fn far_fault(
    solver: &Solver,
    position: Position,
    column: Column,
    verdict: Verdict,
) -> Option<(Fault, Bits)> {
    let after = position.after(column);
    if let spoilt @ Some(_) = spoilt_threat(position, after) {
        return spoilt;
    }
    if verdict != Verdict::Loss {
        return Some((Fault::LetsWinGo, 0));
    }
    let Some((answers, moves)) = solver.quickest_wins(after, safe_moves(after), EFFORT_ON_PACE).await else {
        for (answer, cell) in each_move(safe_moves(after)) {
            if solver.verdict(after.after(answer)).await == Verdict::Loss {
                return Some((Fault::AllowsDistantWin(answer), cell));
            }
        }
        return None;
    };
    let row_threat = columns(answers).find_map(|answer| row_threat_fault(after, answer));
    row_threat
        .or_else(|| each_move(answers).next().map(|(answer, cell)| (Fault::AllowsWin(answer, moves), cell)))
}

/// For the move from `position` to `after`, if it lets the opponent block a threat that was waiting.
pub(super) fn spoilt_threat(position: Position, after: Position) -> Option<(Fault, Bits)> {
    let spoilt = after.threats() & position.mover_threats();
    (spoilt != 0).then(|| (Fault::SpoilsThreat, fours(position.mover() | spoilt)))
}

/// For an `answer` that wins, if it leaves a threat waiting on one of its side's own rows.
pub(super) fn row_threat_fault(after: Position, answer: Column) -> Option<(Fault, Bits)> {
    let next = after.after(answer);
    let (row, four) = first_threat(next, well_placed_threats(next))?;
    Some((Fault::AllowsRowThreat(answer, row), four))
}
