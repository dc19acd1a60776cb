//! A game is its move list.

use super::bitboard::{cell_bit, fours};
use super::coordinates::{Cell, Column, ROWS, Side};
use super::position::Position;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Win(Side),
    Draw,
}

impl Outcome {
    pub(crate) const ALL: [Self; 3] = [Self::Win(Side::Red), Self::Win(Side::Yellow), Self::Draw];

    /// The name in page hooks and stored data.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Win(side) => side.name(),
            Self::Draw => "draw",
        }
    }
}

/// Why a disc cannot be dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    ColumnFull,
    GameOver,
}

/// A legal sequence of moves from the empty board.
///
/// It is read and written as column digits, red first, with `-` for the empty board.
///
/// ```
/// let game: game::Game = "4453".parse().unwrap();
/// assert_eq!(game.to_string(), "4453");
/// assert!("4444444".parse::<game::Game>().is_err());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    moves: Vec<Column>,
    position: Position,
}

impl Game {
    /// `red` or `yellow`, or `None` if the game is over.
    pub fn side_to_move(&self) -> Option<&'static str> {
        self.outcome().is_none().then(|| self.position.turn().name())
    }

    /// `red`, `yellow` or `draw`, or `None` while the game goes on.
    pub fn result(&self) -> Option<&'static str> {
        self.outcome().map(Outcome::name)
    }

    /// A number that two games share just when their boards are alike, as they stand or in a mirror.
    pub fn shape(&self) -> u64 {
        self.position.folded().key()
    }

    /// Drops a disc for the side to move, and says where it landed.
    pub(crate) fn play(&mut self, column: Column) -> Result<Cell, Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        let row = self.position.height(column) + 1;
        if row > ROWS {
            return Err(Refusal::ColumnFull);
        }
        self.moves.push(column);
        self.position = self.position.after(column);
        Ok(Cell { column, row })
    }

    /// The game as it stood after `count` moves.
    pub(crate) fn first(&self, count: usize) -> Self {
        let moves = self.moves[..count].to_vec();
        Self {
            position: moves.iter().fold(Position::default(), |position, &column| position.after(column)),
            moves,
        }
    }

    /// The same game in a mirror.
    pub(crate) fn mirrored(&self) -> Self {
        let moves = self.moves.iter().map(|column| Column::ALL[6 - column.index()]).collect();
        Self { moves, position: Position::default() }.first(self.moves.len())
    }

    pub(crate) fn moves(&self) -> &[Column] {
        &self.moves
    }

    pub(crate) fn position(&self) -> Position {
        self.position
    }

    /// `None` while the game goes on. A four comes before a full board: the 42nd disc can win.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        if self.position.is_won() {
            Some(Outcome::Win(self.position.turn().other()))
        } else {
            self.position.is_full().then_some(Outcome::Draw)
        }
    }

    /// Whether `cell` is on any of the lines that won the game.
    pub(crate) fn is_winning(&self, cell: Cell) -> bool {
        fours(self.position.opponent()) & cell_bit(cell) != 0
    }

    /// Where the latest disc landed.
    pub(crate) fn last_cell(&self) -> Option<Cell> {
        let &column = self.moves.last()?;
        Some(Cell { column, row: self.position.height(column) })
    }

    /// How many discs `side` has played.
    pub(crate) fn discs_of(&self, side: Side) -> u32 {
        self.position.discs_of(side).count_ones()
    }
}
