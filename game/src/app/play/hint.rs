//! The coach's work on the position on the board: each column's outcome, and a hint that is given in steps.

use crate::app::board::{Board, hint_words, narration};
use crate::app::context::Context;
use crate::app::effect::{Effect, Part};
use crate::app::jobs::{Job, Priority};
use crate::app::measuring::Measuring;
use crate::coach::{Advice, Goal, Hint, Line, Reason, Study};
use crate::player::activity::Activity;
use crate::rules::{Bits, Game, Position};
use crate::solver::Verdict;
use crate::text::{Catalog, Key};

pub(super) struct Hinting {
    /// `None` in a puzzle that is failed, where there is nothing to advise.
    study: Option<Job<Study<Hint>>>,
    /// Only while the switch shows the outcomes.
    distances: Option<Measuring>,
    position: Position,
    goal: Option<Goal>,
    /// `None` while only the outcomes are shown.
    stage: Option<Stage>,
    is_spoken: bool,
}

/// How much is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    Nudge,
    Place,
    Whole,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct HintView {
    pub(crate) text: String,
    /// The value of the `data-step` hook, once that step's words are known.
    pub(crate) step: Option<&'static str>,
    /// The values of the `data-best` and `data-reason` hooks, once the whole hint is given.
    pub(crate) answer: Option<(u8, &'static str)>,
    pub(crate) has_more: bool,
    /// Whether the advice is a win that can be played out.
    pub(crate) can_show: bool,
}

/// The words of one stage, and the cells that they speak of.
struct Told {
    text: String,
    cells: Bits,
    advice: Option<Advice>,
}

impl Hinting {
    pub(super) fn begin(activity: &Activity, context: &mut Context) -> Self {
        let (position, solver) = (activity.game().position(), context.computer.solver());
        let study = match activity.goal_at(activity.game().moves().len()) {
            _ if activity.slip().is_some() => None,
            Some(Goal::Win(moves)) if moves < Goal::EVER => Some(Hint::study_goal(solver, position, moves)),
            _ => Some(Hint::study(solver, position)),
        };
        let study = study.map(|study| context.start(Priority::Coach, study));
        Self {
            study,
            distances: None,
            position,
            goal: activity.attempt().map(|attempt| attempt.goal),
            stage: None,
            is_spoken: false,
        }
    }

    /// Starts or stops the work on how long each column makes the game.
    pub(super) fn measure(&mut self, is_wanted: bool, context: &mut Context) {
        let running = self.distances.take();
        self.distances =
            is_wanted.then(|| running.unwrap_or_else(|| Measuring::begin(self.position, context)));
    }

    pub(super) const fn is_asked(&self) -> bool {
        self.stage.is_some()
    }

    /// Goes one step further, or straight to the whole hint.
    pub(super) const fn ask(&mut self, is_whole: bool) {
        self.is_spoken = false;
        self.stage = Some(match self.stage {
            None if !is_whole => Stage::Nudge,
            Some(Stage::Nudge) if !is_whole => Stage::Place,
            _ => Stage::Whole,
        });
    }

    /// Speaks once for each time that it was asked.
    pub(super) fn speak_if_ready(&mut self, context: &mut Context) {
        if let Some(told) = self.told(&context.catalog).filter(|_| !self.is_spoken) {
            self.is_spoken = true;
            context.say_words(told.text);
            context.ask(Effect::Reveal(Part::Hint));
        }
    }

    /// The win that the whole hint has promised. A puzzle's is left for the player to find.
    pub(super) fn line(&self, game: &Game) -> Option<Line> {
        let hint = self.found();
        let advice = hint.advice.filter(|_| self.stage == Some(Stage::Whole) && self.goal.is_none())?;
        let wins =
            hint.verdicts[advice.column.index()] == Some(Verdict::Win) && advice.reason != Reason::WinsNow;
        wins.then(|| Line::new(game, Some(advice.column), self.position.turn()))
    }

    fn found(&self) -> Hint {
        self.study.as_ref().map(|study| *study.borrow().found()).unwrap_or_default()
    }

    /// `None` unless it is asked for and known.
    fn told(&self, catalog: &Catalog) -> Option<Told> {
        let (hint, stage, player) = (self.found(), self.stage?, self.position.turn());
        if self.study.is_none() {
            return Some(Told { text: catalog.get(Key::PuzzleIsLost).to_owned(), cells: 0, advice: None });
        }
        let nudge = hint.nudge?;
        let sight = hint_words::nudge(nudge.sight, player, catalog);
        let (text, cells) = match stage {
            // The rings are for someone who cannot read yet.
            Stage::Nudge => (sight, hint.place(self.position).unwrap_or(0)),
            Stage::Place => {
                let (cells, are_discs) = (hint.place(self.position)?, nudge.discs != 0);
                let place = hint_words::place(cells, are_discs, catalog);
                (narration::sentences(&[if are_discs { &sight } else { "" }, &place]), cells)
            }
            Stage::Whole => (hint_words::advice(hint.advice?, player, catalog), hint.advice?.cells),
        };
        Some(Told { text, cells, advice: hint.advice.filter(|_| stage == Stage::Whole) })
    }

    /// Puts its marks on `board`. `shows_outcomes` is the state of their switch.
    pub(super) fn view(
        &self,
        board: &mut Board,
        shows_outcomes: bool,
        catalog: &Catalog,
    ) -> Option<HintView> {
        let verdicts = self.found().verdicts;
        // Seven losses would only dishearten.
        let has_hope = verdicts.iter().any(|&verdict| verdict > Some(Verdict::Loss));
        // A defence is judged by what it stops, and not by the outcome.
        let is_defence = matches!(self.goal, Some(Goal::Defend(_)));
        if shows_outcomes || (self.stage == Some(Stage::Whole) && has_hope && !is_defence) {
            board.verdicts = verdicts;
            board.distances = self.distances.as_ref().map(Measuring::found).unwrap_or_default();
        }
        let (stage, told) = (self.stage?, self.told(catalog));
        let advice = told.as_ref().and_then(|told| told.advice);
        board.reason = told.as_ref().map_or(0, |told| told.cells);
        board.best = advice.map_or(0, |advice| self.position.landing(advice.column));
        Some(HintView {
            step: told.as_ref().map(|_| ["nudge", "place", "whole"][stage as usize]),
            text: told.map_or_else(|| catalog.get(Key::HintPending).to_owned(), |told| told.text),
            answer: advice.map(|advice| (advice.column.number(), advice.reason.name())),
            has_more: stage != Stage::Whole && self.study.is_some(),
            can_show: self.line(&board.game).is_some(),
        })
    }
}
