//! Reads a board that was pasted as six rows of seven cells, the top row first.
//!
//! A text field turns line breaks into spaces or drops them, so the rows are not found by their lines alone.

use std::mem::take;

use crate::rules::{Cell, Column, Layout, ROWS, Side, digit, is_space};

const WIDTH: usize = Column::ALL.len();
/// Fewer cells together are taken for a part of a title or a key, as in "x = red".
const SHORTEST_ROW: usize = 5;
/// The ways to write red and yellow. A grid must keep to one.
const COLOURS: [[char; 2]; 3] = [['x', 'o'], ['r', 'y'], ['🔴', '🟡']];
const EMPTY: [char; 4] = ['.', '·', '⚪', '⬜'];
const OTHER_DISCS: [char; 6] = ['🔵', '⚫', '🟢', '🟠', '🟣', '🟤'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unclear {
    Size,
    Colours,
}

/// `None` if `text` is no attempt at a grid.
pub(super) fn read(text: &str) -> Option<Result<Layout, Unclear>> {
    let rows = rows(text);
    let cells = rows.concat();
    if cells.len() < 2 * WIDTH {
        return None;
    }
    if cells.len() != WIDTH * usize::from(ROWS) || rows.iter().any(|row| row.len() % WIDTH != 0) {
        return Some(Err(Unclear::Size));
    }
    let is_written_in =
        |pair: &&[char; 2]| cells.iter().all(|cell| pair.contains(cell) || EMPTY.contains(cell));
    let Some(pair) = COLOURS.iter().find(is_written_in) else { return Some(Err(Unclear::Colours)) };
    let mut layout = Layout::default();
    for (index, &written) in cells.iter().enumerate() {
        let cell = Cell { column: Column::ALL[index % WIDTH], row: ROWS - (index / WIDTH) as u8 };
        layout.set(cell, Side::ALL.into_iter().find(|&side| pair[side as usize] == written));
    }
    Some(Ok(layout))
}

/// The runs of cells. A run ends at a line break, a word or a number, and may hold several rows.
fn rows(text: &str) -> Vec<Vec<char>> {
    let (mut rows, mut spaced) = (Vec::new(), Vec::new());
    for piece in text.split_inclusive(is_space) {
        let (cells, has_more) = cells_in(piece);
        if has_more || cells.len() >= SHORTEST_ROW {
            rows.extend([take(&mut spaced), cells]);
        } else {
            spaced.extend(cells);
        }
        if piece.ends_with(['\n', '\r']) {
            rows.push(take(&mut spaced));
        }
    }
    rows.push(spaced);
    rows.retain(|row| row.len() >= SHORTEST_ROW);
    rows
}

/// The cells in a piece of text without spaces, and whether it has a word or a number too. Borders are passed over.
fn cells_in(piece: &str) -> (Vec<char>, bool) {
    let is_letter = |it: &char| it.is_ascii_alphabetic() || ('\u{620}'..='\u{64a}').contains(it);
    let is_cell =
        |it: &char| [COLOURS.as_flattened(), &EMPTY, &OTHER_DISCS].iter().any(|set| set.contains(it));
    let (mut characters, mut cells, mut has_more) = (Vec::new(), Vec::new(), false);
    for character in piece.chars() {
        has_more |= digit(character).is_some();
        // A phone's keyboard makes one character of three dots.
        let (plain, count) = if character == '…' { ('.', 3) } else { (character.to_ascii_lowercase(), 1) };
        characters.resize(characters.len() + count, plain);
    }
    for run in characters.chunk_by(|one, other| is_letter(one) == is_letter(other)) {
        if is_letter(&run[0]) && !run.iter().all(is_cell) {
            has_more = true;
        } else {
            cells.extend(run.iter().copied().filter(is_cell));
        }
    }
    (cells, has_more)
}
