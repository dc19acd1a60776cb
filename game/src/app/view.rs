//! What the page shows, as plain data. The build renders the first view, and `web` paints the rest.

use super::round::Round;
use super::stored::Stored;
use crate::rules::{Column, Outcome, ROWS, Side};
use crate::text::{Catalog, Key};

/// Everything on the page that can change.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct View {
    /// The value of the `data-status` hook.
    pub(crate) state: &'static str,
    pub(crate) moves: String,
    /// The line above the board.
    pub status: String,
    /// The colour that is to move or has won; `None` for a draw.
    pub side: Option<&'static str>,
    /// From left to right.
    pub columns: [ColumnView; 7],
    /// The name and value of each checked radio.
    pub(crate) settings: [(&'static str, &'static str); 3],
    pub(crate) against_computer: bool,
    pub(crate) shortcuts: bool,
    /// Red's wins, yellow's wins, the draws and the record.
    pub scores: [ScoreView; 4],
    /// What can be restored.
    pub(crate) offer: Option<String>,
    pub(crate) warning: Option<String>,
}

/// One column's button.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ColumnView {
    /// 1 to 7.
    pub number: u8,
    /// The accessible name.
    pub label: String,
    /// From the bottom up.
    pub cells: [CellView; ROWS as usize],
    /// Whether it is the board's Tab stop.
    pub tab_stop: bool,
    /// It is full, or the game is over.
    pub(crate) closed: bool,
    pub(crate) refused: bool,
}

/// One cell of a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CellView {
    /// 1 is the bottom row.
    pub row: u8,
    pub(crate) disc: Option<&'static str>,
    pub(crate) winning: bool,
    pub(crate) last: bool,
}

/// One figure under the board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ScoreView {
    /// The value of the `data-score` hook.
    pub name: &'static str,
    /// In ASCII digits; empty for no record.
    pub value: String,
    /// As the player reads it.
    pub text: String,
}

impl View {
    /// What someone sees on their first visit.
    pub fn first(catalog: &Catalog) -> Self {
        Self::new(&Round::default(), &Stored::default(), Column::CENTRE, catalog)
    }

    /// Whether the radio with this name and value is checked.
    pub fn is_chosen(&self, name: &str, value: &str) -> bool {
        self.settings.contains(&(name, value))
    }

    pub(super) fn new(round: &Round, stored: &Stored, cursor: Column, catalog: &Catalog) -> Self {
        let (state, side) = match round.game.outcome() {
            None if round.is_computer_s_turn() => ("thinking", round.turn()),
            None => ("playing", round.turn()),
            Some(outcome @ Outcome::Win(winner)) => (outcome.name(), Some(winner)),
            Some(outcome @ Outcome::Draw) => (outcome.name(), None),
        };
        Self {
            state,
            moves: round.game.digits(),
            status: round.status(catalog),
            side: side.map(Side::name),
            columns: Column::ALL.map(|column| ColumnView::new(round, column, cursor, catalog)),
            settings: round.settings.fields(),
            against_computer: round.settings.computer().is_some(),
            shortcuts: stored.shortcuts(),
            scores: ScoreView::all(round, stored, catalog),
            offer: None,
            warning: None,
        }
    }
}

impl ColumnView {
    fn new(round: &Round, column: Column, cursor: Column, catalog: &Catalog) -> Self {
        let (game, position) = (&round.game, round.game.position());
        let discs = column.cells().into_iter().filter_map(|cell| position.disc(cell));
        let discs: Vec<&str> = discs.map(|side| catalog.get(side.pick(Key::Red, Key::Yellow))).collect();
        let empty_cells = ROWS - position.height(column);
        let (number, room) = (column.number().to_string(), catalog.count(Key::Room, empty_cells.into()));
        let label = if discs.is_empty() {
            catalog.fill(Key::EmptyColumn, &[&number, &room])
        } else {
            catalog
                .fill(Key::ColumnWithDiscs, &[&number, &room, &discs.join(catalog.get(Key::DiscSeparator))])
        };
        Self {
            number: column.number(),
            label,
            cells: column.cells().map(|cell| CellView {
                row: cell.row,
                disc: position.disc(cell).map(Side::name),
                winning: game.is_winning(cell),
                last: game.last_cell() == Some(cell),
            }),
            tab_stop: column == cursor,
            closed: empty_cells == 0 || round.turn().is_none(),
            refused: round.refused == Some(column),
        }
    }
}

impl ScoreView {
    fn all(round: &Round, stored: &Stored, catalog: &Catalog) -> [Self; 4] {
        let scores = stored.scores();
        let count = |index: usize| {
            let value = scores.tally.0[index].to_string();
            Self { name: Outcome::ALL[index].name(), text: value.clone(), value }
        };
        let (value, text) = match scores.records.get(round.settings.level) {
            Some(discs) => (discs.to_string(), catalog.count(Key::RecordDiscs, discs)),
            None => (String::new(), catalog.get(Key::NoRecord).to_owned()),
        };
        [count(0), count(1), count(2), Self { name: "fastest", value, text }]
    }
}
