//! The solver's answers, remembered for a position and its mirror image alike. A column is its number.

use std::collections::{HashMap, HashSet};

use game::{Game, Precision, Solver};

/// By a position's shape, the shapes that the chosen moves lead to.
type Answers = HashMap<u64, Vec<u64>>;

#[derive(Default)]
pub(super) struct Moves {
    pub(super) solver: Solver,
    winning: Answers,
    best: Answers,
}

impl Moves {
    /// The centre first.
    pub(super) fn winning(&mut self, game: &Game) -> Vec<u8> {
        remembered(&mut self.winning, game, || {
            let signs = self.solver.columns(game, Precision::Sign).unwrap_or_default();
            (1..).zip(signs).filter(|&(_, sign)| sign == Some(1)).map(|(column, _)| column).collect()
        })
    }

    /// The quickest wins, or the longest defences.
    pub(super) fn best(&mut self, game: &Game) -> Vec<u8> {
        remembered(&mut self.best, game, || {
            self.solver.best_columns(game).iter().map(|it| it.number()).collect()
        })
    }

    /// Whether some move lets the win go, though it does not lose at once.
    pub(super) fn can_slip(&mut self, game: &Game) -> bool {
        let winning = self.winning(game);
        let mut others = (1..=7).filter(|column| !winning.contains(column)).filter_map(|it| played(game, it));
        others.any(|next| self.solver.quickest_win(&next, 1).is_none())
    }
}

fn remembered(answers: &mut Answers, game: &Game, solve: impl FnOnce() -> Vec<u8>) -> Vec<u8> {
    let shapes = |columns: Vec<u8>| columns.into_iter().map(|column| after(game, column).shape()).collect();
    let chosen = answers.entry(game.shape()).or_insert_with(|| shapes(solve()));
    let is_chosen = |&column: &u8| played(game, column).is_some_and(|next| chosen.contains(&next.shape()));
    [4, 3, 5, 2, 6, 1, 7].into_iter().filter(is_chosen).collect()
}

fn played(game: &Game, column: u8) -> Option<Game> {
    format!("{game}{column}").trim_start_matches('-').parse().ok()
}

pub(super) fn after(game: &Game, column: u8) -> Game {
    played(game, column).expect("the solver has named this column")
}

pub(super) fn digits(columns: &[u8]) -> String {
    columns.iter().map(u8::to_string).collect()
}

/// The first of those games that are alike, as they stand or in a mirror.
pub(super) fn distinct(games: impl Iterator<Item = Game>) -> Vec<Game> {
    let mut shapes = HashSet::new();
    games.filter(|game| shapes.insert(game.shape())).collect()
}
