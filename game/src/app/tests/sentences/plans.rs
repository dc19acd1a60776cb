//! A plan as it is drawn on the board, played by its words against every defence.

use std::collections::HashSet;

use super::grid::above;
use super::said::Said;
use crate::fixtures::{Grid, LINES, all_cells};
use crate::rules::{Cell, Side};

/// What a player sees of a plan. The defender is to move.
pub(super) struct Drawing {
    pub(super) grid: Grid,
    pub(super) winner: Side,
    /// The value of each cell's `data-share`.
    pub(super) shares: Vec<(Cell, &'static str)>,
    pub(super) marks: Vec<Cell>,
}

impl Grid {
    /// Whether `winner`, who has just moved, wins against every defence by only answering: on top of the last disc,
    /// or, where that cell is not the winner's by the rows, in a playable cell that is.
    pub(super) fn is_won_by_answering(&self, winner: Side) -> bool {
        let odd_threats: Vec<_> =
            self.waiting_threats(winner).into_iter().filter(|it| it.row % 2 == 1).collect();
        (0..1 << odd_threats.len()).any(|turned: u32| {
            let is_turned = |cell: Cell| {
                (0..).zip(&odd_threats).any(|(bit, it)| turned >> bit & 1 == 1 && it.column == cell.column)
            };
            let share = |cell: Cell| match (cell.row % 2 == 1) == is_turned(cell) {
                true if self.is_playable(cell) => "both",
                true => winner.name(),
                false => winner.other().name(),
            };
            let shares =
                all_cells().filter(|&cell| self.at(cell).is_none()).map(|it| (it, share(it))).collect();
            Drawing { grid: *self, winner, shares, marks: Vec::new() }
                .wins_against_all(*self, &mut HashSet::new())
        })
    }
}

impl Drawing {
    fn cells(&self, share: &str) -> Vec<Cell> {
        self.shares.iter().filter(|(_, name)| *name == share).map(|&(cell, _)| cell).collect()
    }

    pub(super) fn bears_out(&self, said: &Said) -> bool {
        let (grid, winner, own) = (&self.grid, self.winner, self.cells(self.winner.name()));
        let lists = |cells: &[Cell]| said.lists(cells.iter().map(|cell| cell.column));
        let is_ringed_four = |line: &[Cell; 4]| {
            line.iter().all(|cell| {
                self.marks.contains(cell) && (grid.at(*cell) == Some(winner) || own.contains(cell))
            })
        };
        said.names("winner", winner)
            && said.names("defender", winner.other())
            && match said.key.as_str() {
                "plan.shares" => self.wins_against_all(*grid, &mut HashSet::new()),
                "plan.spare-cells" => {
                    self.marks == self.cells("both") && self.marks.len() >= 2 && lists(&self.marks)
                }
                "plan.four" => LINES.iter().any(is_ringed_four),
                "plan.waiting-threat" => {
                    let mut threats = grid.waiting_threats(winner);
                    threats.retain(|threat| own.contains(threat));
                    lists(&threats) && LINES.iter().any(is_ringed_four)
                }
                _ => panic!("nothing judges {said:?}"),
            }
    }

    /// The winner does nothing but what the words say, and each disc must land on a cell of its own colour.
    fn wins_against_all(&self, grid: Grid, won: &mut HashSet<Vec<Option<bool>>>) -> bool {
        let (winner, defender) = (self.winner, self.winner.other());
        let share = |cell: Cell| self.shares.iter().find(|(drawn, _)| *drawn == cell).map(|&(_, name)| name);
        let mut is_answered = |cell: Cell| {
            let after = grid.with(cell.column, defender).unwrap();
            let answers: Vec<Cell> = match share(cell) {
                Some("both") => after.playable().filter(|&other| share(other) == Some("both")).collect(),
                Some(name) if name == defender.name() && share(above(cell)) == Some(winner.name()) => {
                    vec![above(cell)]
                }
                _ => return false,
            };
            let mut wins = |answer: &Cell| {
                let next = after.with(answer.column, winner).unwrap();
                after.completes(*answer, winner)
                    || !won.insert(all_cells().map(|cell| Some(next.at(cell)? == winner)).collect())
                    || self.wins_against_all(next, won)
            };
            !grid.completes(cell, defender) && answers.first().is_some_and(&mut wins)
        };
        grid.playable().next().is_some() && grid.playable().all(&mut is_answered)
    }
}
