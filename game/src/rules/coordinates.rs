//! Small checked types for the colours and the places on the board.

/// How many discs a column holds.
pub(crate) const ROWS: u8 = 6;

/// A colour. Red always moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    Red,
    Yellow,
}

impl Side {
    pub(crate) const ALL: [Self; 2] = [Self::Red, Self::Yellow];

    pub(crate) const fn other(self) -> Self {
        self.pick(Self::Yellow, Self::Red)
    }

    /// The name in page hooks and stored data.
    pub(crate) const fn name(self) -> &'static str {
        self.pick("red", "yellow")
    }

    /// Whichever of two values belongs to this side.
    pub(crate) const fn pick<T: Copy>(self, red: T, yellow: T) -> T {
        match self {
            Self::Red => red,
            Self::Yellow => yellow,
        }
    }
}

/// One of the seven columns. Column 1 is at the left in every language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Column(u8);

impl Column {
    pub(crate) const ALL: [Self; 7] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6)];
    pub(crate) const CENTRE_FIRST: [Self; 7] =
        [Self(3), Self(2), Self(4), Self(1), Self(5), Self(0), Self(6)];
    pub(crate) const LEFTMOST: Self = Self(0);
    pub(crate) const CENTRE: Self = Self(3);
    pub(crate) const RIGHTMOST: Self = Self(6);

    /// The column that players call `number`, if there is one.
    pub(crate) const fn numbered(number: u8) -> Option<Self> {
        match number {
            1..=7 => Some(Self(number - 1)),
            _ => None,
        }
    }

    /// The number printed under the column, 1 to 7.
    pub const fn number(self) -> u8 {
        self.0 + 1
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The column's cells, from the bottom up.
    pub(crate) fn cells(self) -> [Cell; ROWS as usize] {
        std::array::from_fn(|below| Cell { column: self, row: below as u8 + 1 })
    }
}

/// A place for one disc.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell {
    pub(crate) column: Column,
    /// 1 is the bottom row.
    pub(crate) row: u8,
}

impl Cell {
    /// Column by column, from the bottom up.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..7 * ROWS).map(|index| Self { column: Column(index / ROWS), row: index % ROWS + 1 })
    }
}
