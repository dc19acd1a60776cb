//! Why a best move is good: the simplest fact that is true of it.

use super::patterns::{NEAR_WIN, double_threat, first_threat, growing_line, open_twos, well_placed_threats};
use super::plan::Plan;
use crate::rules::{Bits, Column, Position, columns, completions, each_move, fours};
use crate::solver::Verdict;

/// By column, for the side that would drop there. `None` if it is full, or not yet proven.
pub(crate) type Verdicts = [Option<Verdict>; 7];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    WinsNow,
    /// It blocks the opponent's one playable threat.
    Blocks,
    /// It does that, but the cell above wins too.
    BlocksInVain,
    /// It blocks one of several playable threats.
    BlocksOne,
    /// Like every other column, it fills the cell under the opponent's threat.
    Cornered,
    DoubleThreat,
    /// It wins within this many of the player's moves, this one included.
    ForcesWin(u32),
    StopsOpenTwo,
    /// It makes a threat that waits on this row, which is of the right parity.
    MakesRowThreat(u8),
    /// Such a threat stood before, and still waits.
    HoldsRowThreat(u8),
    /// A plan holds after it.
    ReachesPlan,
    /// With its cell, the opponent would have made a threat on this row.
    TakesCell(u8),
    /// It threatens to win in that column.
    Threatens(Column),
    /// It adds to a line that still needs a cell on this row, which is of the right parity.
    BuildsLine(u8),
    OnlyWin,
    /// Every other column loses.
    OnlyMove,
    /// That column would fill the cell under the opponent's threat, and is worse.
    AvoidsThreat(Column),
    /// That column would fill the cell under the player's own threat, and is worse.
    KeepsThreat(Column),
    /// Nothing simple is true: it is only proven to win, or to draw where no column wins.
    KeepsWin,
    KeepsDraw,
    /// Every column loses in theory, but after this one no win is near.
    Stubborn,
    /// Every column loses soon, and none later than this one.
    LastsLongest,
}

impl Reason {
    /// The value of the `data-reason` hook.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::WinsNow => "wins-now",
            Self::Blocks | Self::BlocksInVain => "blocks",
            Self::DoubleThreat => "double-threat",
            Self::ForcesWin(_) => "forces-win",
            Self::StopsOpenTwo => "stops-open-two",
            Self::MakesRowThreat(_) | Self::HoldsRowThreat(_) => "row-threat",
            Self::ReachesPlan => "plan",
            Self::TakesCell(_) => "takes-cell",
            Self::Threatens(_) => "threatens",
            Self::BuildsLine(_) => "builds-line",
            Self::OnlyWin => "only-win",
            Self::OnlyMove => "only-move",
            Self::AvoidsThreat(_) => "avoids-threat",
            Self::KeepsThreat(_) => "keeps-threat",
            Self::KeepsWin => "keeps-win",
            Self::KeepsDraw => "keeps-draw",
            Self::BlocksOne | Self::Cornered | Self::Stubborn | Self::LastsLongest => "all-lose",
        }
    }
}

/// A best move, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Advice {
    pub(crate) column: Column,
    pub(crate) reason: Reason,
    /// The cells to mark on the board.
    pub(crate) cells: Bits,
}

/// How soon some equally good moves end the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pace {
    WinIn(u32),
    NearLoss,
    Unknown,
}

/// For a column that is the first of `moves` that force a win. It speaks of that win and nothing else.
pub(super) fn winning(position: Position, column: Column, moves: u32) -> Advice {
    let after = position.after(column);
    let (reason, cells) = match double_threat(after) {
        _ if after.is_won() => (Reason::WinsNow, fours(after.opponent())),
        0 => (Reason::ForcesWin(moves), 0),
        threats => (Reason::DoubleThreat, threats),
    };
    Advice { column, reason, cells }
}

/// Of the equally good `moves`, the one with the simplest reason. With no verdicts, only shapes are reasons.
pub(super) fn simplest(position: Position, verdicts: &Verdicts, moves: Bits, pace: Pace) -> Option<Advice> {
    let explained = each_move(moves).filter_map(|(column, cell)| {
        let facts = facts(position, verdicts, column, cell, pace);
        let (rank, (reason, cells)) =
            facts.into_iter().enumerate().find_map(|(rank, fact)| Some((rank, fact?)))?;
        Some((rank, Advice { column, reason, cells }))
    });
    explained.min_by_key(|&(rank, _)| rank).map(|(_, advice)| advice)
}

/// Each reason that is true of a drop on `cell`, with its cells, the simplest first.
fn facts(
    position: Position,
    verdicts: &Verdicts,
    column: Column,
    cell: Bits,
    pace: Pace,
) -> [Option<(Reason, Bits)>; 14] {
    let (after, playable, verdict) = (position.after(column), position.playable(), verdicts[column.index()]);
    let shape = |reason: Reason, cells: Bits| (cells != 0).then_some((reason, cells));
    let holds = verdict > Some(Verdict::Loss);
    let win_in = if let Pace::WinIn(moves) = pace { Some(moves) } else { None };
    let forces_win = win_in.map(|moves| (Reason::ForcesWin(moves), 0));

    let open_two = open_twos(position.opponent(), playable);
    let stops_open_two = open_two & cell != 0 && open_twos(position.opponent(), after.playable()) == 0;

    let waiting = if holds { well_placed_threats(after) } else { 0 };
    let row_threat = |threats: Bits, reason: fn(u8) -> Reason| {
        first_threat(after, threats).map(|(row, four)| (reason(row), four))
    };

    let quiet = holds.then(|| quiet_reason(position, column, cell)).flatten();
    let is_worse = |other: &Column| verdicts[other.index()] < verdict;
    let is_alone = playable != cell && columns(playable ^ cell).all(|other| is_worse(&other));
    let only = if verdict == Some(Verdict::Win) { Reason::OnlyWin } else { Reason::OnlyMove };
    let worse_under = |threats: Bits, reason: fn(Column) -> Reason| {
        let other = columns(playable & threats >> 1).find(is_worse)?;
        Some((reason(other), position.landing(other) * 0b11))
    };
    let proven = verdict.map(|verdict| match verdict {
        Verdict::Win => Reason::KeepsWin,
        Verdict::Draw => Reason::KeepsDraw,
        Verdict::Loss if pace == Pace::NearLoss => Reason::LastsLongest,
        Verdict::Loss => Reason::Stubborn,
    });
    let hopeless = match position.threats() {
        0 => Reason::Cornered,
        threats if threats == cell => Reason::BlocksInVain,
        _ => Reason::BlocksOne,
    };
    [
        shape(Reason::WinsNow, fours(after.opponent())),
        shape(hopeless, after.wins()),
        (position.threats() == cell).then(|| (Reason::Blocks, fours(position.opponent() | cell))),
        shape(Reason::DoubleThreat, double_threat(after)),
        forces_win.filter(|_| win_in <= Some(NEAR_WIN)),
        stops_open_two.then_some((Reason::StopsOpenTwo, open_two & position.opponent())),
        row_threat(waiting & !position.mover_threats(), Reason::MakesRowThreat),
        is_alone.then_some(quiet.unwrap_or((only, 0))),
        worse_under(position.opponent_threats(), Reason::AvoidsThreat),
        worse_under(position.mover_threats(), Reason::KeepsThreat),
        row_threat(waiting, Reason::HoldsRowThreat),
        forces_win,
        quiet,
        proven.map(|reason| (reason, 0)),
    ]
}

/// What can be seen of a move that does not lose, though its point lies further off.
fn quiet_reason(position: Position, column: Column, cell: Bits) -> Option<(Reason, Bits)> {
    let after = position.after(column);
    if let Some(plan) = Plan::find(after) {
        return Some((Reason::ReachesPlan, plan.four));
    }
    let denied = completions(position.opponent() | cell) & !after.filled() & !position.opponent_threats();
    let taken_by_opponent = Position::of(position.mover(), after.filled());
    let takes_cell =
        first_threat(taken_by_opponent, denied).map(|(row, four)| (Reason::TakesCell(row), four));
    let threatens = each_move(after.threats()).next();
    takes_cell
        .or(threatens.map(|(other, threat)| (Reason::Threatens(other), fours(after.opponent() | threat))))
        .or_else(|| growing_line(position, cell).map(|(row, line)| (Reason::BuildsLine(row), line)))
}
