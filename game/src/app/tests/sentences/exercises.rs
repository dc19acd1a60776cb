//! What is said of each wrong move, if a position were an exercise of the guide.

use super::claims::Scene;
use super::judge::Judge;
use super::referee::{after, open_columns};
use super::said::Said;
use crate::app::board::exercise_words;
use crate::coach::{Grade, Refutation};
use crate::fixtures::{Grid, all_cells};
use crate::rules::{Column, Game, Outcome, cell_bit};
use crate::solver::Solver;
use crate::text::Catalog;

impl Judge {
    /// The exercise is to find a best move. The grades, which the build proves, are the referee's here.
    pub(super) fn exercise(&mut self, start: &Game, solver: &Solver, catalog: &Catalog) {
        let (position, best) = (start.position(), self.referee.solver.best_columns(start));
        let solutions = best.iter().map(|&column| position.landing(column)).sum();
        for tried in open_columns(start).filter(|column| !best.contains(column)) {
            let next = after(start, tried);
            let grade = match (self.referee.sign(start), self.referee.sign_of(start, tried)) {
                (_, 1) => Grade::WinsLater,
                (_, 0) => Grade::Draws,
                (-1, _) => Grade::LosesSooner,
                _ => Grade::Loses(
                    open_columns(&next).find(|&it| self.referee.keeps(&next, it)).unwrap().number(),
                ),
            };
            let nodes = solver.nodes();
            let mut study = Refutation::study(solver, start.clone(), tried, grade, solutions);
            while study.advance(u32::MAX) {}
            let found = study.found().clone().unwrap();
            self.check("a refutation is quick", solver.nodes() - nodes < 100_000, &next);

            let answer = found.game.moves().get(next.moves().len()).copied();
            let rings = all_cells().filter(|&cell| found.cells & cell_bit(cell) != 0).collect();
            let (of_try, of_answer) =
                (Scene { rings, ..Scene::new(start, Some(tried)) }, Scene::new(&next, answer));
            let said = Said::all(&exercise_words::wrong(start, tried, grade, Some(&found), catalog));
            self.check("a wrong move has a reason", said.len() > 1 || grade == Grade::WinsLater, &next);
            for said in said {
                let scene = if said.key.starts_with("line.") || said.key == "exercise.defends" {
                    &of_answer
                } else {
                    &of_try
                };
                self.hear_one(said, scene);
            }
            if self.referee.wins_in(start) <= 3 {
                let landing = answer.map_or(0, |answer| next.position().landing(answer));
                let defends =
                    |&column: &Column| !Grid::of(&after(&next, column)).wins_within(position.turn(), 4);
                let is_hidden = landing & solutions == 0;
                let other = || {
                    open_columns(&next)
                        .filter(|&it| next.position().landing(it) & solutions == 0)
                        .find(defends)
                };
                let is_only_defence = found.has_defended && self.referee.wins_in(start) > 1;
                self.check(
                    "a quick win is not given away",
                    is_hidden || (is_only_defence && other().is_none()),
                    &next,
                );
            } else if self.referee.wins_in(&next) <= 3 {
                let is_shown = found.game.outcome() == Some(Outcome::Win(position.turn().other()));
                self.check("a quick loss is played out", is_shown, &next);
            }
        }
    }
}
