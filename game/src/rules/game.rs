//! A game is its move list.

use super::bitboard::{CELLS, cell_bit, fours};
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// As many are played as the position has discs, and the rest are the leftmost column. A game so needs no
    /// allocation, which would add code to the page wherever one is copied or dropped.
    moves: [Column; CELLS as usize],
    position: Position,
}

impl Default for Game {
    fn default() -> Self {
        Self { moves: [Column::LEFTMOST; CELLS as usize], position: Position::default() }
    }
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
        self.push(column);
        Ok(Cell { column, row })
    }

    fn push(&mut self, column: Column) {
        self.moves[self.position.discs() as usize] = column;
        self.position = self.position.after(column);
    }

    /// The game as it stood after `count` moves.
    pub(crate) fn first(&self, count: usize) -> Self {
        let mut game = Self::default();
        self.moves()[..count].iter().for_each(|&column| game.push(column));
        game
    }

    /// The same game in a mirror.
    pub(crate) fn mirrored(&self) -> Self {
        let mut game = Self::default();
        self.moves().iter().for_each(|column| game.push(Column::ALL[6 - column.index()]));
        game
    }

    pub(crate) fn moves(&self) -> &[Column] {
        &self.moves[..self.position.discs() as usize]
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
        let &column = self.moves().last()?;
        Some(Cell { column, row: self.position.height(column) })
    }

    /// How many discs `side` has played.
    pub(crate) fn discs_of(&self, side: Side) -> u32 {
        self.position.discs_of(side).count_ones()
    }
}
