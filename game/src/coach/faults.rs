//! What is wrong with a bad move, and which of the guide's tips teaches it.

use super::hint::EFFORT_ON_PACE;
use super::patterns::{double_threat, first_threat, open_twos, well_placed_threats};
use super::reasons::{Advice, NEAR_WIN, Reason};
use crate::rules::{Bits, Column, Position, columns, each_move, fours};
use crate::solver::{Solver, Verdict, safe_moves};

/// A column here is the opponent's answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    MissedWin,
    NoBlock(Column),
    /// It filled the cell under the opponent's threat.
    UnderThreat,
    /// It left an open two, which the answer makes a double threat.
    LeftOpenTwo(Column),
    AllowsDoubleThreat(Column),
    /// It filled the cell under the player's own threat, which can now be blocked.
    SpoilsThreat,
    /// The answer wins, and leaves the opponent a threat waiting on this row.
    AllowsRowThreat(Column, u8),
    /// The answer wins within this many of the opponent's moves.
    AllowsWin(Column, u32),
    /// The answer wins, too far off to say when.
    AllowsDistantWin(Column),
}

/// What anyone can see within two moves, with its cells.
pub(super) fn plain_fault(position: Position, column: Column) -> Option<(Fault, Bits)> {
    let after = position.after(column);
    if after.is_won() {
        return None;
    }
    if let Some((_, win)) = each_move(position.wins()).next() {
        return Some((Fault::MissedWin, fours(position.mover() | win)));
    }
    if let Some((answer, win)) = each_move(after.wins()).next() {
        let fault = if position.threats() & win == 0 { Fault::UnderThreat } else { Fault::NoBlock(answer) };
        return Some((fault, fours(after.mover() | win)));
    }
    let open_two = open_twos(after.mover(), position.playable()) & open_twos(after.mover(), after.playable());
    each_move(after.playable()).find_map(|(answer, cell)| {
        let threats = double_threat(after.after(answer));
        let was_open = open_two & (cell | threats) == cell | threats;
        let fault = if was_open { Fault::LeftOpenTwo(answer) } else { Fault::AllowsDoubleThreat(answer) };
        (threats != 0).then_some((fault, threats | cell))
    })
}

/// What it takes a search to see in a move that has left its player with the worse `verdict`.
pub(super) async fn deep_fault(
    solver: &Solver,
    position: Position,
    column: Column,
    verdict: Verdict,
) -> Option<(Fault, Bits)> {
    let after = position.after(column);
    let spoilt = after.threats() & position.mover_threats();
    if spoilt != 0 {
        return Some((Fault::SpoilsThreat, fours(position.mover() | spoilt)));
    }
    if verdict != Verdict::Loss {
        return None;
    }
    let Some((answers, moves)) = solver.quickest_wins(after, safe_moves(after), EFFORT_ON_PACE).await else {
        for (answer, cell) in each_move(safe_moves(after)) {
            if solver.verdict(after.after(answer)).await == Verdict::Loss {
                return Some((Fault::AllowsDistantWin(answer), cell));
            }
        }
        return None;
    };
    let row_threat = columns(answers).filter(|_| moves > NEAR_WIN).find_map(|answer| {
        let next = after.after(answer);
        let (row, four) = first_threat(next, well_placed_threats(next))?;
        Some((Fault::AllowsRowThreat(answer, row), four))
    });
    row_threat
        .or_else(|| each_move(answers).next().map(|(answer, cell)| (Fault::AllowsWin(answer, moves), cell)))
}

/// A place in the guide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tip {
    Centre,
    DoubleThreat,
    UnderAThreat,
    Rows,
    BlockEarly,
    /// No one tip fits.
    All,
}

impl Tip {
    /// The tip for playing `played` where `better` was due.
    pub(super) fn teaching(played: Column, fault: Option<Fault>, better: Advice) -> Self {
        let from_centre = |column: Column| column.number().abs_diff(Column::CENTRE.number());
        match (fault, better.reason) {
            (Some(Fault::MissedWin), _) => Self::All,
            (Some(Fault::NoBlock(_) | Fault::LeftOpenTwo(_)), _) => Self::BlockEarly,
            (Some(Fault::UnderThreat | Fault::SpoilsThreat), _) => Self::UnderAThreat,
            (Some(Fault::AllowsDoubleThreat(_)), _) | (_, Reason::DoubleThreat) => Self::DoubleThreat,
            (Some(Fault::AllowsRowThreat(..)), _) | (_, Reason::RowThreat(_)) => Self::Rows,
            (_, Reason::StopsOpenTwo) => Self::BlockEarly,
            _ if from_centre(better.column) < from_centre(played) => Self::Centre,
            _ => Self::All,
        }
    }

    /// The name of its link.
    pub(crate) const fn anchor(self) -> &'static str {
        match self {
            Self::Centre => "centre",
            Self::DoubleThreat => "double-threat",
            Self::UnderAThreat => "under-a-threat",
            Self::Rows => "rows",
            Self::BlockEarly => "block-early",
            Self::All => "strategy",
        }
    }
}
