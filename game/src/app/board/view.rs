//! The board as the page shows it, with whatever the coach has marked on it.

use super::hint_words;
use crate::coach::{Distances, Plan, Verdicts};
use crate::rules::{Bits, Cell, Column, Game, ROWS, Side, cell_bit};
use crate::text::{Catalog, Key};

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
    /// The value of the `data-verdict` hook, and the word for it.
    pub verdict: Option<(&'static str, String)>,
    /// In how many of the winner's moves the game ends, or 0 for a draw.
    pub(crate) distance: Option<u8>,
}

/// One cell of a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CellView {
    /// 1 is the bottom row.
    pub row: u8,
    /// `red` or `yellow`.
    pub disc: Option<&'static str>,
    /// Whether it is on a line that won the game.
    pub winning: bool,
    /// Whether it holds the latest disc.
    pub last: bool,
    /// Whose four it would complete: `red`, `yellow` or `both`.
    pub threat: Option<&'static str>,
    /// `best` where the advised disc would land, `reason` for a cell that the coach speaks of.
    pub mark: Option<&'static str>,
    /// Whose it will be by the plan that is drawn: `red`, `yellow` or `both`.
    pub(crate) share: Option<&'static str>,
}

/// What is on the board.
pub(crate) struct Board {
    pub(crate) game: Game,
    pub(crate) is_closed: bool,
    pub(crate) cursor: Column,
    pub(crate) refused: Option<Column>,
    pub(crate) shows_threats: bool,
    pub(crate) verdicts: Verdicts,
    pub(crate) distances: Distances,
    pub(crate) best: Bits,
    pub(crate) reason: Bits,
    /// A plan to draw, and its winner.
    pub(crate) plan: Option<(Plan, Side)>,
}

impl Board {
    /// The game, with no marks.
    pub(crate) fn new(game: Game, cursor: Column) -> Self {
        let is_closed = game.outcome().is_some();
        let (refused, shows_threats, verdicts, distances, best, reason, plan) = Default::default();
        Self { game, is_closed, cursor, refused, shows_threats, verdicts, distances, best, reason, plan }
    }

    pub(crate) fn column(&self, column: Column, catalog: &Catalog) -> ColumnView {
        let verdict = self.verdicts[column.index()];
        ColumnView {
            number: column.number(),
            label: self.label(column, catalog),
            cells: column.cells().map(|cell| self.cell(cell)),
            tab_stop: column == self.cursor,
            closed: self.is_closed || !self.game.position().has_room(column),
            refused: self.refused == Some(column),
            verdict: verdict
                .map(|verdict| (verdict.name(), hint_words::verdict(verdict, catalog).to_owned())),
            distance: verdict.and(self.distances[column.index()]),
        }
    }

    /// The text alternative of a figure: the columns that have something to tell, and then the rings.
    pub(crate) fn description(&self, catalog: &Catalog) -> String {
        let opening = if self.game.moves().is_empty() { Key::EmptyBoard } else { Key::Position };
        let (mut columns, mut rings) = (catalog.get(opening).to_owned(), String::new());
        for column in Column::ALL {
            let (view, number, discs) =
                (self.column(column, catalog), hint_words::number(column), self.discs(column, catalog));
            if view.verdict.is_some() || view.cells.iter().any(|cell| cell.threat.is_some()) {
                columns += &[" ", &view.label, "."].concat();
            } else if !discs.is_empty() {
                columns += &[" ", &catalog.fill(Key::ColumnDiscs, &[&number, &discs])].concat();
            }
            for cell in view.cells.iter().filter(|cell| cell.winning || cell.mark.is_some()) {
                rings += &[" ", &catalog.fill(Key::Ring, &[&number, &cell.row.to_string()])].concat();
            }
        }
        columns + &rings
    }

    fn cell(&self, cell: Cell) -> CellView {
        let marks = [(self.best, "best"), (self.reason, "reason")];
        CellView {
            row: cell.row,
            disc: self.game.position().disc(cell).map(Side::name),
            winning: self.game.is_winning(cell),
            last: self.game.last_cell() == Some(cell),
            threat: match Side::ALL.map(|side| self.shows_threat(side, cell)) {
                [true, true] => Some("both"),
                [true, false] => Some(Side::Red.name()),
                [false, true] => Some(Side::Yellow.name()),
                [false, false] => None,
            },
            mark: marks.into_iter().find(|(cells, _)| cells & cell_bit(cell) != 0).map(|(_, name)| name),
            share: self.share(cell),
        }
    }

    fn share(&self, cell: Cell) -> Option<&'static str> {
        let (plan, winner) = self.plan.filter(|_| self.game.position().disc(cell).is_none())?;
        let shares = [
            (plan.winner_cells, winner.name()),
            (plan.defender_cells, winner.other().name()),
            (plan.spare_cells, "both"),
        ];
        shares.into_iter().find(|(cells, _)| cells & cell_bit(cell) != 0).map(|(_, name)| name)
    }

    fn shows_threat(&self, side: Side, cell: Cell) -> bool {
        if !self.shows_threats || self.game.outcome().is_some() {
            return false;
        }
        let position = self.game.position();
        let threats =
            if side == position.turn() { position.mover_threats() } else { position.opponent_threats() };
        threats & cell_bit(cell) != 0
    }

    /// Their colours, from the bottom up.
    fn discs(&self, column: Column, catalog: &Catalog) -> String {
        let discs = column.cells().into_iter().filter_map(|cell| self.game.position().disc(cell));
        let discs: Vec<&str> = discs.map(|side| catalog.get(side.pick(Key::Red, Key::Yellow))).collect();
        discs.join(catalog.get(Key::DiscSeparator))
    }

    fn label(&self, column: Column, catalog: &Catalog) -> String {
        let (position, discs) = (self.game.position(), self.discs(column, catalog));
        let empty_cells = ROWS - position.height(column);
        let (mut number, room) = (column.number().to_string(), catalog.count(Key::Room, empty_cells.into()));
        // It follows the number, as on the screen, so that nobody has to hear the discs out first.
        if let Some(verdict) = self.verdicts[column.index()] {
            let mut words = hint_words::verdict(verdict, catalog).to_owned();
            if let Some(moves @ 1..) = self.distances[column.index()] {
                words = catalog.fill(Key::WithDistance, &[&words, &catalog.moves(moves.into())]);
            }
            number = catalog.fill(Key::WithVerdict, &[&number, &words]);
        }
        let mut label = if discs.is_empty() {
            catalog.fill(Key::EmptyColumn, &[&number, &room])
        } else {
            catalog.fill(Key::ColumnWithDiscs, &[&number, &room, &discs])
        };
        for cell in column.cells() {
            for side in Side::ALL.into_iter().filter(|&side| self.shows_threat(side, cell)) {
                let key = side.pick(Key::WithRedThreat, Key::WithYellowThreat);
                label = catalog.fill(key, &[&label, &cell.row.to_string()]);
            }
            if let Some((_, winner)) = self.plan.filter(|(_, winner)| self.share(cell) == Some(winner.name()))
            {
                let winner = hint_words::name(winner, catalog);
                label = catalog.fill(Key::WithShare, &[&label, &cell.row.to_string(), winner]);
            }
        }
        label
    }
}
