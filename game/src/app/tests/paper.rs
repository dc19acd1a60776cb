//! Sheets of puzzles.

use std::collections::BTreeSet;

use super::*;
use crate::app::puzzles::sheet_choices;
use crate::solver::{Precision, Solver};

struct Chosen<'a>(&'a str);

impl Surroundings for Chosen<'_> {
    fn public_address(&self) -> Option<String> {
        None
    }

    fn typed(&self, field: &str) -> String {
        if field == "sheet" { self.0 } else { "6" }.to_owned()
    }
}

#[test]
fn each_sheet_has_different_puzzles_of_its_theme_with_their_best_moves() {
    let (tab, mut referee) = (Tab::open_at(&Rc::default(), "#/puzzles"), Solver::new());
    let catalog = Catalog::collect(|_, _| String::new());
    let cells =
        |columns: &[crate::ColumnView; 7]| columns.each_ref().map(|it| it.cells.map(|cell| cell.disc));
    let listed: Vec<_> = puzzles()
        .map(|puzzle| {
            (cells(&crate::Diagram { game: game(puzzle.0), ..Default::default() }.columns(&catalog)), puzzle)
        })
        .collect();
    let choices = sheet_choices(&PACKED_PUZZLES, &catalog);
    assert!(choices.len() > 20);
    for (choice, _) in choices {
        let (sheet, mut seen) = (tab.app.paper(false, &Chosen(&choice)), BTreeSet::new());
        assert!((1..=6).contains(&sheet.len()));
        for problem in sheet {
            let (_, (moves, goal, theme)) = listed.iter().find(|it| it.0 == cells(&problem.columns)).unwrap();
            let group = if let Goal::Win(length) = goal { length - 1 } else { 6 };
            assert!(seen.insert(moves) && [&group.to_string(), "9"].contains(&&choice[..1]));
            assert!([&(*theme as u8).to_string(), "9"].contains(&&choice[1..]));
            let answer: usize = problem.answer.unwrap().rsplit(' ').next().unwrap().parse().unwrap();
            let is_right = match goal {
                Goal::Win(length) => {
                    referee.quickest_win(&game(moves), *length).unwrap().1 == [column(answer as u8)]
                }
                Goal::Defend(_) => {
                    referee.score(&game(&format!("{moves}{answer}")), Precision::Sign) <= Some(0)
                }
            };
            assert!(is_right, "{moves}");
        }
    }
}
