//! A game and its variations as a tree, and the place in it that is on the board.

use crate::app::board::Step;
use crate::rules::{Column, Game};
use crate::text::{Catalog, Key};

#[derive(Clone)]
pub(super) struct Place {
    pub(super) game: Game,
    /// What the steps follow: the game, or a variation from the empty board.
    line: Game,
    /// How many moves of that are on the board.
    pub(super) ply: usize,
}

/// One row of the move list: the game, or a variation from where it leaves the rows above it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Row {
    pub(crate) title: String,
    /// 0 for the game, and 1 more than that of the row which it leaves.
    pub(crate) depth: usize,
    /// All of its moves, and how many of them a row above it shows.
    pub(crate) line: Game,
    pub(crate) shared: usize,
}

fn shared_moves(one: &Game, other: &Game) -> usize {
    one.moves().iter().zip(other.moves()).take_while(|(one, other)| one == other).count()
}

impl Place {
    pub(super) fn at_end(game: &Game) -> Self {
        Self { game: game.clone(), line: game.clone(), ply: game.moves().len() }
    }

    pub(super) fn shown(&self) -> Game {
        self.line.first(self.ply)
    }

    /// How many moves on the board are those of the game.
    pub(super) fn fork(&self) -> usize {
        shared_moves(&self.line, &self.game).min(self.ply)
    }

    pub(super) fn is_in_variation(&self) -> bool {
        self.fork() < self.ply
    }

    /// The index of the game's move that is on the board, unless there is none or it is a variation's.
    pub(super) fn index(&self) -> Option<usize> {
        self.ply.checked_sub(1).filter(|_| !self.is_in_variation())
    }

    /// Back where a variation began, the steps follow the game again.
    pub(super) fn go_to(&mut self, line: &Game, ply: usize) {
        (self.line, self.ply) = (line.clone(), ply.min(line.moves().len()));
        if !self.is_in_variation() {
            self.line = self.game.clone();
        }
    }

    pub(super) fn go_to_game(&mut self, ply: usize) {
        self.go_to(&self.game.clone(), ply);
    }

    pub(super) fn step(&mut self, step: Step) {
        let ply = match step {
            Step::Back => self.ply.saturating_sub(1),
            Step::Forward => self.ply + 1,
            Step::To(usize::MAX) => usize::MAX,
            Step::To(ply) => return self.go_to_game(ply),
        };
        self.go_to(&self.line.clone(), ply);
    }

    /// Follows the game or the variation that has this move, or else begins one. Gives `false` if it is illegal.
    pub(super) fn play(&mut self, column: Column, variations: &[Game]) -> bool {
        let mut next = self.shown();
        let is_legal = next.play(column).is_ok();
        if is_legal {
            let has_it = |line: &&Game| line.moves().starts_with(next.moves());
            let line =
                [&self.game, &self.line].into_iter().chain(variations).find(has_it).unwrap_or(&next).clone();
            self.go_to(&line, self.ply + 1);
        }
        is_legal
    }

    /// The game, and then each variation under the row that it leaves. `variations` are in the order of their digits.
    pub(super) fn rows(&self, variations: &[Game], catalog: &Catalog) -> Vec<Row> {
        let title = catalog.get(Key::MainLine).to_owned();
        let mut rows = vec![Row { title, depth: 0, line: self.game.clone(), shared: 0 }];
        for line in variations {
            let sharing =
                rows.iter().enumerate().rev().map(|(index, row)| (index, shared_moves(&row.line, line)));
            let (parent, shared) = sharing.max_by_key(|&(_, shared)| shared).unwrap_or_default();
            let depth = rows[parent].depth + 1;
            // It follows the rows that leave its parent no later than it does, with their own variations.
            let under = rows[parent + 1..].iter();
            let earlier =
                under.take_while(|row| row.depth > depth || (row.depth == depth && row.shared <= shared));
            let title = catalog.fill(Key::FromMove, &[&(shared as u32 + 1).to_string()]);
            rows.insert(parent + 1 + earlier.count(), Row { title, depth, line: line.clone(), shared });
        }
        rows
    }
}
