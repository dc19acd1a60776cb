//! A hint's steps, in the player's language.

use crate::coach::{Advice, Reason, Sight};
use crate::rules::{Bits, Column, Side, column_bits};
use crate::solver::Verdict;
use crate::text::{Catalog, Key};

pub(super) fn number(column: Column) -> String {
    column.number().to_string()
}

pub(crate) fn name(side: Side, catalog: &Catalog) -> &str {
    catalog.get(side.pick(Key::RedSide, Key::YellowSide))
}

/// The columns that hold `cells`, from left to right, as the words stand after "in".
pub(super) fn column_list(cells: Bits, catalog: &Catalog) -> String {
    let holding = Column::ALL.into_iter().filter(|&column| cells & column_bits(column) != 0);
    match &holding.map(number).collect::<Vec<_>>()[..] {
        [] => String::new(),
        [only] => catalog.fill(Key::OneColumn, &[only]),
        [first, last] => catalog.fill(Key::TwoColumns, &[first, last]),
        [others @ .., last] => {
            catalog.fill(Key::ManyColumns, &[&others.join(catalog.get(Key::DiscSeparator)), last])
        }
    }
}

pub(super) fn verdict(verdict: Verdict, catalog: &Catalog) -> &str {
    catalog.get(match verdict {
        Verdict::Win => Key::Win,
        Verdict::Draw => Key::Tie,
        Verdict::Loss => Key::Loss,
    })
}

/// What `player` should look for. It names no column.
pub(crate) fn nudge(sight: Sight, player: Side, catalog: &Catalog) -> String {
    let (key, side) = match sight {
        Sight::CanWin => (Key::NudgeCanWin, player),
        Sight::MustBlock => (Key::NudgeMustBlock, player.other()),
        Sight::CanDouble => (Key::NudgeCanDouble, player),
        Sight::CanForceByThreat => (Key::NudgeCanForceByThreat, player),
        Sight::CanForce => (Key::NudgeCanForce, player),
        Sight::Cornered => (Key::NudgeCornered, player.other()),
        Sight::DoubleComing => (Key::NudgeDoubleComing, player.other()),
        Sight::UnderThreat => (Key::NudgeUnderThreat, player.other()),
        Sight::Lost => (Key::NudgeLost, player.other()),
        Sight::Danger => (Key::NudgeDanger, player.other()),
        Sight::Calm => return catalog.get(Key::NudgeCalm).to_owned(),
    };
    catalog.fill(key, &[name(side, catalog)])
}

/// Where to look: at the marked `cells`, which are discs, or else moves of which one is the advice.
pub(crate) fn place(cells: Bits, are_discs: bool, catalog: &Catalog) -> String {
    let key = match (are_discs, cells.count_ones()) {
        (true, 2) => Key::LookAtTwoDiscs,
        (true, _) => Key::LookAtDiscs,
        (false, 1) => Key::LookAtOnlyCell,
        (false, 2) => Key::LookAtTwoCells,
        (false, _) => Key::LookAtCells,
    };
    catalog.fill(key, &[&column_list(cells, catalog)])
}

/// One sentence on why `player` should play the advised column.
pub(crate) fn advice(advice: Advice, player: Side, catalog: &Catalog) -> String {
    let (column, opponent) = (&number(advice.column), name(player.other(), catalog));
    let on_row = |odd, even, row: u8| catalog.fill(player.pick(odd, even), &[column, &row.to_string()]);
    match advice.reason {
        Reason::WinsNow => catalog.fill(Key::WinsNow, &[column]),
        Reason::Blocks => catalog.fill(Key::Blocks, &[column, opponent]),
        Reason::BlocksInVain | Reason::BlocksOne => catalog.fill(Key::BlocksInVain, &[column, opponent]),
        Reason::Cornered => catalog.fill(Key::Cornered, &[column, opponent]),
        Reason::DoubleThreat => catalog.fill(Key::DoubleThreat, &[column, opponent]),
        Reason::ForcesWin(moves) => catalog.fill(Key::ForcesWin, &[column, &catalog.moves(moves), opponent]),
        Reason::StopsOpenTwo => catalog.fill(Key::StopsOpenTwo, &[column, opponent]),
        Reason::MakesRowThreat(row) => on_row(Key::OddThreat, Key::EvenThreat, row),
        Reason::HoldsRowThreat(row) => on_row(Key::HoldsOddThreat, Key::HoldsEvenThreat, row),
        Reason::ReachesPlan => catalog.fill(Key::ReachesPlan, &[column, opponent]),
        Reason::TakesCell(row) => catalog.fill(Key::TakesCell, &[column, opponent, &row.to_string()]),
        Reason::Threatens(other) => catalog.fill(Key::Threatens, &[column, &number(other), opponent]),
        Reason::BuildsLine(row) => catalog.fill(Key::BuildsLine, &[column, &row.to_string()]),
        Reason::OnlyWin => catalog.fill(Key::OnlyWin, &[column]),
        Reason::OnlyMove => catalog.fill(Key::OnlyMove, &[column]),
        Reason::AvoidsThreat(other) => catalog.fill(Key::AvoidsThreat, &[column, &number(other), opponent]),
        Reason::KeepsThreat(other) => catalog.fill(Key::KeepsThreat, &[column, &number(other), opponent]),
        Reason::KeepsWin => catalog.fill(Key::KeepsWin, &[column]),
        Reason::KeepsDraw => catalog.fill(Key::KeepsDraw, &[column, opponent]),
        Reason::Stubborn => catalog.fill(Key::Stubborn, &[column, opponent]),
        Reason::LastsLongest => catalog.fill(Key::AllLose, &[column, opponent]),
    }
}
