//! Discs as someone has set them out, and the search for a game that leads there: the one door from a picture of a
//! board to a legal game.

use super::bitboard::{BOTTOM, Bits, cell_bit, column_bits, has_four};
use super::coordinates::{Cell, Column, ROWS, Side};
use super::game::Game;

/// The search visits each set of column heights at most once, so this bounds it.
const SETS_OF_HEIGHTS: usize = (ROWS as usize + 1).pow(7);

/// Any discs in any cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Layout([Bits; 2]);

/// Why no game leads to a layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unreachable {
    /// The disc in this cell has none under it.
    Floating(Cell),
    /// With the numbers of red and of yellow discs.
    Counts([u32; 2]),
    /// A four stands there that the last disc cannot have made.
    EarlierFour,
    /// The colours cannot have taken turns.
    NoOrder,
}

impl Layout {
    pub(crate) fn disc(self, cell: Cell) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.0[side as usize] & cell_bit(cell) != 0)
    }

    pub(crate) fn set(&mut self, cell: Cell, disc: Option<Side>) {
        self.0 = self.0.map(|discs| discs & !cell_bit(cell));
        if let Some(side) = disc {
            self.0[side as usize] |= cell_bit(cell);
        }
    }

    const fn filled(self) -> Bits {
        self.0[0] | self.0[1]
    }

    /// Without the top disc of `column`, if that is of the side that moved last.
    fn taken_back(self, column: Column) -> Option<Self> {
        let top = self.filled() & column_bits(column) & !(self.filled() >> 1);
        let last_mover = (self.filled().count_ones() as usize + 1) % 2;
        (self.0[last_mover] & top != 0).then(|| Self(self.0.map(|discs| discs & !top)))
    }

    fn has_four(self) -> bool {
        self.0.into_iter().any(has_four)
    }

    /// A number below [`SETS_OF_HEIGHTS`].
    fn heights(self) -> usize {
        let height = |&column: &Column| (self.filled() & column_bits(column)).count_ones() as usize;
        Column::ALL.iter().map(height).fold(0, |number, height| number * (ROWS as usize + 1) + height)
    }

    /// What can be seen to be wrong with no search.
    fn fault(self) -> Option<Unreachable> {
        let floating = self.filled() & !(self.filled() << 1 | BOTTOM);
        let counts @ [red, yellow] = self.0.map(Bits::count_ones);
        let ends_with_four = |&column: &Column| self.taken_back(column).is_some_and(|it| !it.has_four());
        match Cell::all().find(|&cell| floating & cell_bit(cell) != 0) {
            Some(cell) => Some(Unreachable::Floating(cell)),
            None if red != yellow && red != yellow + 1 => Some(Unreachable::Counts(counts)),
            None => (self.has_four() && !Column::ALL.iter().any(ends_with_four))
                .then_some(Unreachable::EarlierFour),
        }
    }
}

/// Takes the discs off again, the colours in turn, until the board is empty.
pub(crate) struct OrderSearch {
    /// Each layout on the way, and how many of its columns are untried. The edges are tried first, so that the game
    /// begins in the centre.
    path: Vec<(Layout, usize)>,
    /// A bit for each set of heights that has been tried.
    tried: Vec<u8>,
    pub(crate) found: Option<Result<Game, Unreachable>>,
}

impl OrderSearch {
    pub(crate) fn new(layout: Layout) -> Self {
        Self {
            path: vec![(layout, 7)],
            tried: vec![0; SETS_OF_HEIGHTS / 8 + 1],
            found: layout.fault().map(Err),
        }
    }

    /// Takes up to `steps` steps, unless it has found the answer.
    pub(crate) fn advance(&mut self, steps: u32) {
        for _ in 0..steps {
            if self.found.is_some() {
                return;
            }
            self.found = self.step();
        }
    }

    fn step(&mut self) -> Option<Result<Game, Unreachable>> {
        let Some((layout, untried)) = self.path.last_mut() else { return Some(Err(Unreachable::NoOrder)) };
        if layout.filled() == 0 {
            let mut game = Game::default();
            for &(_, untried) in self.path.iter().rev().skip(1) {
                let _ = game.play(Column::CENTRE_FIRST[untried]);
            }
            return Some(Ok(game));
        }
        if *untried == 0 {
            self.path.pop();
            return None;
        }
        *untried -= 1;
        let earlier = layout.taken_back(Column::CENTRE_FIRST[*untried]).filter(|it| !it.has_four())?;
        let (byte, bit) = (&mut self.tried[earlier.heights() / 8], 1 << (earlier.heights() % 8));
        if *byte & bit == 0 {
            *byte |= bit;
            self.path.push((earlier, 7));
        }
        None
    }
}
