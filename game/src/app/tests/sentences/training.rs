//! The training's words: in the student's games, in the stages, and in each line of the repertoire.

use super::SEEN_ONLY_MOVE;
use super::claims::Scene;
use super::judge::Judge;
use super::referee::{after, open_columns};
use super::said::Said;
use crate::app::tests::student::Student;
use crate::app::tests::{Tab, drop_in};
use crate::coach::repertoire;
use crate::fixtures::{all_cells, column, game};
use crate::rules::{Column, Game, Outcome, Side};

/// Red's ninth move is made with so many discs on the board.
const NINTH_MOVE: usize = 16;
/// These messages of the training claim nothing of the board.
const PROMPTS: &str = "training.stage training.helped training.opening repertoire.begin repertoire.rule";

impl Judge {
    pub(super) fn train(&mut self, games: u64) {
        let (mut tab, mut student) = (Tab::new(), Student::taught());
        for seed in 0..(games / 4).min(200) {
            let played = student.play(seed);
            self.hear_only_moves(&mut tab, &played);
            self.hear_stage(&mut tab, &played.first(NINTH_MOVE + 4 * (seed as usize % 4)));
        }
        for lost in (0..games / 20).map(|seed| Student::untaught().play(seed)) {
            self.hear_loss(&mut tab, &lost);
        }
        for line in repertoire::lines().step_by(if games < 200 { 8 } else { 1 }) {
            self.hear_line(&mut tab, &line);
        }
    }

    fn hear_only_moves(&mut self, tab: &mut Tab, played: &Game) {
        for position in (NINTH_MOVE..played.moves().len()).step_by(2).map(|discs| played.first(discs)) {
            if open_columns(&position).filter(|&it| self.referee.sign_of(&position, it) > 0).count() == 1 {
                tab.visit(&format!("#play={position}"));
                self.take_hint(tab);
                let (_, reason) = tab.view().play.hint.unwrap().answer.unwrap();
                self.check(SEEN_ONLY_MOVE, reason != "only-win", &position);
            }
        }
    }

    /// The aim, and what is said of each move that slips.
    fn hear_stage(&mut self, tab: &mut Tab, start: &Game) {
        if self.referee.sign(start) <= 0 {
            return;
        }
        tab.visit(&format!("#/training/{start}"));
        tab.finish_thinking();
        self.hear_panel(tab, start, Some(Column::CENTRE));
        let slips: Vec<Column> = open_columns(start).filter(|&it| !self.referee.keeps(start, it)).collect();
        for slip in slips {
            tab.send(drop_in(slip));
            (0..2).for_each(|_| tab.finish_thinking());
            let heard = self.hear_panel(tab, start, Some(slip));
            self.check(
                "a slip is explained",
                heard == 3 && tab.view().attempt.unwrap().can_show,
                &after(start, slip),
            );
            tab.act("retry-puzzle");
        }
    }

    fn hear_loss(&mut self, tab: &mut Tab, lost: &Game) {
        if lost.outcome() != Some(Outcome::Win(Side::Red)) {
            tab.finish_as(12, "red", &lost.digits());
            tab.finish_thinking();
            let [text, _] = tab.view().lost_win.unwrap();
            let index = 2 * (Said::all(&text)[0].number("number") as usize - 1);
            self.hear(&text, &Scene::new(&lost.first(index), Some(lost.moves()[index])));
        }
    }

    /// Every wrong column at each of red's moves.
    fn hear_line(&mut self, tab: &mut Tab, line: &Game) {
        tab.visit(&format!("#/opening/{line}"));
        for right in line.moves().iter().step_by(2) {
            let position = game(&tab.moves());
            for wrong in open_columns(&position)
                .filter(|it| after(&position, *it).shape() != after(&position, *right).shape())
            {
                tab.send(drop_in(wrong));
                let heard = self.hear_panel(tab, &position, Some(wrong));
                self.check(
                    "a wrong move in a line is corrected",
                    heard >= 2 && game(&tab.moves()) == position,
                    &position,
                );
            }
            tab.send(drop_in(*right));
            tab.let_computer_reply();
        }
    }

    /// Gives how many claims the panel has made. Advice is judged as being of the column that it names.
    fn hear_panel(&mut self, tab: &Tab, start: &Game, played: Option<Column>) -> usize {
        let view = tab.view();
        let mut claims = Said::all(&view.attempt.as_ref().unwrap().text);
        claims.retain(|said| !PROMPTS.split(' ').any(|prompt| prompt == said.key));
        let count = claims.len();
        for said in claims {
            let advice = said.values.get("reason").or(Some(&said).filter(|it| it.key.starts_with("hint.")));
            let advised = advice.map(|advice| column(advice.number("column") as u8));
            let mut scene = Scene { mistake: played, ..Scene::new(start, advised.or(played)).drawn(&view) };
            // The rings are those of the better move. No fault's words speak of any.
            if said.key.starts_with("review.") && advice.is_none() {
                scene.rings = all_cells().collect();
            }
            self.hear_one(said, &scene);
        }
        count
    }
}
