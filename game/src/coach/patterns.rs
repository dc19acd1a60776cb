//! The shapes that the guide's tips are about. A shape is given as its cells, or none.

use crate::rules::{
    BOARD, Bits, Column, DIRECTIONS, EVEN_ROWS, ODD_ROWS, Position, each_move, fours, from_lowest_upwards,
    row_of,
};

/// A win within this many moves is one that a person can follow.
pub(super) const NEAR_WIN: u32 = 4;

/// After a safe move: the two cells of which the side to move can block only one, side by side or one
/// above the other.
pub(super) fn double_threat(after: Position) -> Bits {
    let due = after.threats();
    let above = due << 1 & after.opponent_threats();
    match due.count_ones() {
        _ if after.wins() != 0 => 0,
        // The words speak of two, so any more are dropped.
        count @ 2.. => (2..count).fold(due, |cells, _| cells & (cells - 1)),
        1 if above != 0 => due | above,
        _ => 0,
    }
}

/// A column in which the side to move makes a double threat, its cell, and the cells of the threats.
pub(super) fn double_threat_move(position: Position) -> Option<(Column, Bits, Bits)> {
    each_move(position.playable())
        .map(|(column, cell)| (column, cell, double_threat(position.after(column))))
        .find(|&(_, _, threats)| threats != 0)
}

/// Five cells in a line, both ends playable, with two of `discs` and a playable cell between them.
/// A disc in that cell threatens both ends.
pub(super) fn open_twos(discs: Bits, playable: Bits) -> Bits {
    let mut found = 0;
    for step in &DIRECTIONS[1..] {
        for gap in 1..=3 {
            let cells = |along: u32| if [0, gap, 4].contains(&along) { playable } else { discs };
            let starts = (0..5).fold(BOARD, |starts, along| starts & cells(along) >> (along * step));
            found = (0..5).fold(found, |found, along| found | starts << (along * step));
        }
    }
    found
}

/// The threats of the side that has just moved that wait on its own rows, odd for red and even for yellow,
/// with no threat of the other side below them.
pub(super) fn well_placed_threats(after: Position) -> Bits {
    let rows = after.turn().other().pick(ODD_ROWS, EVEN_ROWS);
    let undercut = from_lowest_upwards(after.mover_threats()) << 1;
    after.opponent_threats() & rows & !after.playable() & !undercut
}

/// The row of the first of `threats`, which belong to the side that has just moved, and the four that it
/// would complete.
pub(super) fn first_threat(after: Position, threats: Bits) -> Option<(u8, Bits)> {
    let threat = threats & threats.wrapping_neg();
    (threat != 0).then(|| (row_of(threat), fours(after.opponent() | threat)))
}

/// A line through `cell` that holds a disc of the side to move and none of the other's, and the row of a cell that it
/// still needs, which is one of that side's own rows and cannot be played yet.
pub(super) fn growing_line(position: Position, cell: Bits) -> Option<(u8, Bits)> {
    let far_off = BOARD & !position.filled() & !position.playable() & !(cell << 1);
    let needed = far_off & position.turn().pick(ODD_ROWS, EVEN_ROWS);
    for step in &DIRECTIONS[1..] {
        for before in 0..4 {
            let line = (0..4).fold(0, |line, along| line | cell >> (before * step) << (along * step)) & BOARD;
            let is_open = line.count_ones() == 4 && line & position.opponent() == 0;
            if is_open && line & position.mover() != 0 && line & needed != 0 {
                return Some((row_of(line & needed), line));
            }
        }
    }
    None
}
