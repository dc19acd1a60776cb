//! What the unit tests share: seeded games, scored positions, and a slow board that knows nothing of bits.

use std::sync::LazyLock;

use fastrand::Rng;

use crate::rules::{Cell, Column, Game, Outcome, Side};

pub(crate) fn game(moves: &str) -> Game {
    moves.parse().unwrap()
}

pub(crate) fn column(number: u8) -> Column {
    Column::numbered(number).unwrap()
}

pub(crate) fn all_cells() -> impl Iterator<Item = Cell> {
    Cell::all()
}

/// Every stage of `count` random games, from the empty board to the end.
pub(crate) fn random_games(seed: u64, count: usize) -> Vec<Game> {
    let mut rng = Rng::with_seed(seed);
    let mut stages = Vec::new();
    for _ in 0..count {
        let mut game = Game::default();
        stages.push(game.clone());
        while game.outcome().is_none() {
            if game.play(column(rng.u8(1..=7))).is_ok() {
                stages.push(game.clone());
            }
        }
    }
    stages
}

pub(crate) fn unfinished(seed: u64, games: usize) -> impl Iterator<Item = Game> {
    random_games(seed, games).into_iter().filter(|game| game.outcome().is_none())
}

/// Positions with the exact score of each column.
pub(crate) fn oracle() -> Vec<(Game, [Option<i8>; 7])> {
    let rows: Vec<_> = include_str!("../../tests/data/oracle.txt")
        .lines()
        .map(|line| {
            let mut fields = line.split(' ');
            (game(fields.next().unwrap()), std::array::from_fn(|_| fields.next().unwrap().parse().ok()))
        })
        .collect();
    assert_eq!(rows.len(), 2001);
    rows
}

/// Games against each level, with the person's colour.
pub(crate) fn played_games() -> Vec<(Game, Side)> {
    let rows = include_str!("../../tests/data/games.txt").lines().map(|line| line.split_once(' ').unwrap());
    let side = |rest: &str| if rest.starts_with("red") { Side::Red } else { Side::Yellow };
    let games: Vec<_> = rows.map(|(moves, rest)| (game(moves), side(rest))).collect();
    assert_eq!(games.len(), 500);
    games
}

/// The 69 places where a four can lie.
pub(crate) static LINES: LazyLock<Vec<[Cell; 4]>> = LazyLock::new(|| {
    let line = |start: Cell, (right, up): (u8, i8)| {
        let cells = (0..4).map(|step| {
            let row = start.row.checked_add_signed(up * step as i8).filter(|row| (1..=6).contains(row))?;
            Some(Cell { column: Column::numbered(start.column.number() + right * step)?, row })
        });
        cells.collect::<Option<Vec<_>>>()?.try_into().ok()
    };
    all_cells()
        .flat_map(|start| [(0, 1), (1, 0), (1, 1), (1, -1)].map(|way| line(start, way)))
        .flatten()
        .collect()
});

#[derive(Clone, Copy, Default)]
pub(crate) struct Grid([[Option<Side>; 6]; 7]);

impl Grid {
    pub(crate) fn of(game: &Game) -> Self {
        let turns = game.moves().iter().zip(Side::ALL.into_iter().cycle());
        turns.fold(Self::default(), |grid, (&column, side)| grid.with(column, side).unwrap())
    }

    pub(crate) fn at(&self, cell: Cell) -> Option<Side> {
        self.0[cell.column.index()][usize::from(cell.row - 1)]
    }

    pub(crate) fn with(mut self, column: Column, side: Side) -> Option<Self> {
        *self.0[column.index()].iter_mut().find(|cell| cell.is_none())? = Some(side);
        Some(self)
    }

    pub(crate) fn winning_cells(&self) -> Vec<Cell> {
        let won = |line: &&[Cell; 4]| {
            self.at(line[0]).is_some() && line.iter().all(|&cell| self.at(cell) == self.at(line[0]))
        };
        LINES.iter().filter(won).flatten().copied().collect()
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        match self.winning_cells().first() {
            Some(&cell) => self.at(cell).map(Outcome::Win),
            None => all_cells().all(|cell| self.at(cell).is_some()).then_some(Outcome::Draw),
        }
    }
}
