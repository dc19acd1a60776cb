//! What a lesson or a puzzle can claim of a position. These questions take whatever effort they need.

use super::questions::{Effort, Precision};
use super::score::{Score, win_with};
use super::state::Solver;
use crate::rules::{CELLS, Column, Game, Position};

impl Solver {
    /// The columns with the best exact score, from left to right; none if the game is over.
    /// It proves no more than it takes to tell them from the rest.
    pub fn best_columns(&mut self, game: &Game) -> Vec<Column> {
        let signs = self.columns(game, Precision::Sign).unwrap_or_default();
        let Some(&Some(top)) = signs.iter().max() else { return Vec::new() };
        let mut best: Vec<Column> =
            Column::ALL.into_iter().filter(|column| signs[column.index()] == Some(top)).collect();
        if best.len() > 1 && top > 0 {
            return self.quickest_win(game, CELLS).map_or(best, |(_, columns)| columns);
        }
        let mut goal = -win_with(game.position().discs() + 2);
        while best.len() > 1 && top < 0 {
            goal += 1;
            match self.reaching(game.position(), &best, goal) {
                holding if holding.is_empty() => break,
                holding => best = holding,
            }
        }
        best
    }

    /// The fewest of its own moves in which the side to move can force a win, and the columns that begin
    /// such a win; or `None` if that takes more than `within`.
    pub fn quickest_win(&mut self, game: &Game, within: u32) -> Option<(u32, Vec<Column>)> {
        let position = game.position();
        let open = |&column: &Column| game.outcome().is_none() && position.has_room(column);
        let open: Vec<Column> = Column::ALL.into_iter().filter(open).collect();
        (1..=within.min(CELLS / 2)).find_map(|moves| {
            let wins = self.reaching(position, &open, deadline(position, moves));
            (!wins.is_empty()).then_some((moves, wins))
        })
    }

    /// Whether a drop in `column` is the first of at most `moves` that force a win.
    pub(crate) async fn wins_within(&self, position: Position, column: Column, moves: u32) -> bool {
        self.surely_reaches(position, column, deadline(position, moves)).await
    }

    /// Whether a drop in `column` leaves the opponent no win within `moves`.
    pub(crate) async fn outlasts(&self, position: Position, column: Column, moves: u32) -> bool {
        self.surely_reaches(position, column, 1 - deadline(position.after(column), moves)).await
    }

    async fn surely_reaches(&self, position: Position, column: Column, goal: Score) -> bool {
        self.move_reaches(position, column, goal, &mut { Effort::UNLIMITED }).await == Some(true)
    }

    fn reaching(&self, position: Position, columns: &[Column], goal: Score) -> Vec<Column> {
        let reaches = |&column: &Column| {
            self.task(|it| async move { it.surely_reaches(position, column, goal).await }).finish()
        };
        columns.iter().copied().filter(reaches).collect()
    }
}

/// The least score of a win within `moves` of the side to move.
fn deadline(position: Position, moves: u32) -> Score {
    win_with((position.discs() + 2 * moves.min(CELLS)).saturating_sub(1)).max(1)
}

#[test]
fn the_claims_agree_with_the_oracle() {
    let mut solver = Solver::new();
    let late = crate::fixtures::oracle().into_iter().filter(|(game, _)| game.moves().len() >= 14);
    let mut kinds = [0; 3];
    for (game, scores) in late.step_by(2) {
        let top = scores.into_iter().max().flatten().unwrap();
        let best: Vec<_> =
            Column::ALL.into_iter().filter(|column| scores[column.index()] == Some(top)).collect();
        assert_eq!(solver.best_columns(&game), best, "{game}");
        let moves = (22 - top) as u32 - game.discs_of(game.position().turn());
        assert_eq!(solver.quickest_win(&game, 6), (top > 0 && moves <= 6).then_some((moves, best)), "{game}");
        kinds[(top.signum() + 1) as usize] += 1;
    }
    assert!(kinds.iter().all(|&count| count >= 10), "{kinds:?}");
    let over = crate::fixtures::game("1212121");
    assert_eq!((solver.best_columns(&over), solver.quickest_win(&over, 6)), (Vec::new(), None));
}
