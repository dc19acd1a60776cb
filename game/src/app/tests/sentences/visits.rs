//! A player who presses everything that the coach offers, while the judge reads the page.

use super::claims::Scene;
use super::judge::Judge;
use super::referee::{after, open_columns};
use super::{CONCRETE_LESSON, PLANNED_WIN, SPECIFIC_REASON};
use crate::app::board::Step;
use crate::app::event::Event;
use crate::app::jobs::Progress;
use crate::app::tests::{Tab, drop_in, step};
use crate::coach::Goal;
use crate::fixtures::{Grid, column, game};
use crate::rules::{Column, Game, Outcome, Side};

/// With fewer discs a proof is slow, so some things are tried only from here on.
pub(super) const MIDDLE_GAME: usize = 14;

impl Judge {
    /// The three steps of the hint, and every column's verdict. It gives whether a win can be shown.
    pub(super) fn take_hint(&mut self, tab: &mut Tab) -> bool {
        let start = game(&tab.moves());
        let steps = [(); 3].map(|()| {
            tab.act("nudge");
            tab.finish_thinking();
            tab.view()
        });
        let (whole, goal) =
            (steps[2].play.hint.as_ref().unwrap(), steps[2].attempt.as_ref().map(|it| it.goal));
        let (advised, reason) = whole.answer.unwrap();
        for view in &steps {
            let scene = Scene::new(&start, Some(column(advised))).drawn(view);
            self.hear(&view.play.hint.as_ref().unwrap().text, &scene);
        }
        let verdict = |tried: Column| steps[2].columns[tried.index()].verdict.as_ref().map(|it| it.0);
        let mut matters = false;
        for tried in open_columns(&start) {
            let truth = match goal {
                Some(Goal::Win(moves)) => self.referee.wins_within(&start, tried, moves).then_some("win"),
                Some(Goal::Defend(_)) => None,
                None => {
                    let name = ["loss", "draw", "win"][(self.referee.sign_of(&start, tried) + 1) as usize];
                    matters |= !self.referee.keeps(&start, tried);
                    (self.referee.sign(&start) >= 0).then_some(name)
                }
            };
            self.check("a column's verdict", verdict(tried) == truth, &after(&start, tried));
        }
        if matters {
            self.check(SPECIFIC_REASON, !["keeps-win", "keeps-draw"].contains(&reason), &start);
        }
        whole.can_show
    }

    /// The win that the hint has promised.
    pub(super) fn watch_hint(&mut self, tab: &mut Tab) {
        let start = game(&tab.moves());
        let (end, has_plan) = self.watch(tab, "hint-show");
        let is_won = end.outcome() == Some(Outcome::Win(start.position().turn()));
        self.check("a promised win is played out", is_won, &start);
        if self.referee.wins_in(&start) == u32::MAX {
            self.check(PLANNED_WIN, has_plan, &start);
        }
    }

    /// Every step of the line that `action` opens. It gives the line's end, and whether it had a plan.
    fn watch(&mut self, tab: &mut Tab, action: &str) -> (Game, bool) {
        tab.act(action);
        tab.finish_thinking();
        let (start, mut has_plan) = (game(&tab.moves()), false);
        let heading = tab.view().playback.unwrap().heading;
        let total: usize = heading.rsplit(' ').next().unwrap().parse().unwrap();
        let mut shown = start.clone();
        for number in 1..=total {
            let (view, before) = (tab.view(), shown);
            let (playback, count) = (view.playback.as_ref().unwrap(), before.moves().len());
            shown = game(&view.moves);
            let played = shown.moves().get(count).copied();
            self.check("line.heading", playback.heading == format!("line.heading {number} {total}"), &shown);
            has_plan |=
                self.hear(&playback.text, &Scene::new(&before, played).drawn(&view))[0] == "plan.shares";
            if let Some(played) = played.filter(|_| count >= MIDDLE_GAME) {
                let keeps = self.referee.keeps(&before, played);
                self.check("a line's move keeps the outcome", keeps, &shown);
            }
            tab.act("review-forward");
        }
        tab.act("line-close");
        (shown, has_plan)
    }

    /// Every move of the finished game and its summary, then its lesson's line, and a question at each mistake.
    pub(super) fn review(&mut self, tab: &mut Tab, learner: Option<Side>) {
        let whole = game(&tab.moves());
        tab.act("review");
        tab.finish_thinking();
        let opened = tab.view().review.unwrap();
        let lesson = opened.lesson.unwrap().0 as usize - 1;
        let is_own = learner.is_none_or(|side| side == Side::ALL[lesson % 2]);
        self.check("the lesson is the learner's move", is_own, &whole);
        // From the end, as each proof is part of the one before.
        for (index, &played) in whole.moves().iter().enumerate().rev() {
            tab.send(step(Step::To(index + 1)));
            if index >= MIDDLE_GAME {
                tab.finish_thinking();
            }
            let (view, before) = (tab.view(), whole.first(index));
            let scene = Scene { whole: whole.clone(), ..Scene::new(&before, Some(played)).drawn(&view) };
            let review = view.review.unwrap();
            self.hear(&review.heading, &scene);
            let result = &review.sentences[1];
            if result.starts_with("status.") {
                self.check("the result comes at the end", index + 1 == whole.moves().len(), &whole);
            } else {
                self.hear(result, &scene);
            }
            let (grid, player, is_mistake) =
                (Grid::of(&before), before.position().turn(), review.tip.is_some());
            let next = after(&before, played);
            let is_plain = next.outcome().is_none()
                && (grid.wins_within(player, 1)
                    || (Grid::of(&next).wins_within(player.other(), 1) && !grid.is_lost(player, 1)));
            if is_plain || !self.referee.keeps(&before, played) {
                self.check("a mistake is not passed over", is_mistake, &next);
            }
            if index == lesson {
                self.hear(&opened.summary.clone().unwrap(), &scene);
                self.watch_lesson(tab, &scene, is_mistake);
            }
            if is_mistake && (index == lesson || index >= MIDDLE_GAME) {
                self.try_every_column(tab, &scene, index == lesson && index >= MIDDLE_GAME);
            }
        }
        tab.act("review-close");
    }

    fn watch_lesson(&mut self, tab: &mut Tab, scene: &Scene, is_mistake: bool) {
        let mut is_concrete = !scene.rings.is_empty();
        if tab.view().review.unwrap().can_show {
            let (end, has_plan) = self.watch(tab, "review-show");
            if is_mistake {
                let is_decided = end.outcome().is_some() || self.referee.sign(&end) == 0;
                self.check("a mistake's line ends in a win, or a drawn game", is_decided, &end);
            }
            is_concrete |= has_plan || end.moves().len() <= scene.game.moves().len() + 10;
        }
        self.check(CONCRETE_LESSON, is_concrete, &scene.whole);
    }

    /// In place of the mistake of `reviewed`. Then the coach's own move is revealed.
    fn try_every_column(&mut self, tab: &mut Tab, reviewed: &Scene, watches_lines: bool) {
        let (start, mut solving) = (&reviewed.game, Vec::new());
        let scene = |played| Scene { played: Some(played), mistake: reviewed.played, ..reviewed.clone() };
        tab.act("review-try");
        for tried in open_columns(start) {
            tab.send(drop_in(tried));
            tab.finish_thinking();
            let view = tab.view();
            let review = view.review.as_ref().unwrap();
            self.hear(&review.sentences.join(" "), &scene(tried).drawn(&view));
            if review.question == Some("solved") {
                let is_right = Some(tried) != reviewed.played && self.referee.keeps(start, tried);
                self.check("a solved question keeps the outcome", is_right, &after(start, tried));
                solving.push(tried);
            }
            if watches_lines {
                self.watch(tab, "review-show");
            }
        }
        tab.act("review-better");
        tab.finish_thinking();
        let view = tab.view();
        let best = view.columns.iter().find(|it| it.cells.iter().any(|cell| cell.mark == Some("best")));
        let best = column(best.unwrap().number);
        self.hear(&view.review.as_ref().unwrap().sentences[1], &scene(best).drawn(&view));
        self.check("the coach's own move is accepted", solving.contains(&best), start);
        if watches_lines {
            self.watch(tab, "review-show");
        }
    }

    /// Every first move of the puzzle or drill on the board. It gives those that slip.
    pub(super) fn attempt(&mut self, tab: &mut Tab) -> Vec<Column> {
        let (start, mut slips) = (game(&tab.moves()), Vec::new());
        for tried in open_columns(&start) {
            tab.send(drop_in(tried));
            // The check comes first. The reply to a slip is slow in the opening, and claims nothing.
            while tab.app.think(10_000) == Progress::Working {}
            tab.send(Event::Thought);
            let panel = tab.view().attempt.unwrap();
            if panel.state == "slipped" {
                self.hear(&panel.text, &Scene::new(&start, Some(tried)));
                slips.push(tried);
            } else {
                let keeps = self.referee.keeps(&start, tried);
                self.check("an accepted move keeps the outcome", keeps, &after(&start, tried));
            }
            tab.act("retry-puzzle");
        }
        self.check("a puzzle or drill can be solved", slips.len() < open_columns(&start).count(), &start);
        slips
    }
}
