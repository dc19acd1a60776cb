//! A move that the reader has tried in an exercise, and the coach's reply to a wrong one.

use crate::app::board::{Board, Script, exercise_words, narration};
use crate::app::context::Context;
use crate::app::effect::{CueKind, TimerId};
use crate::app::jobs::{Job, Priority};
use crate::coach::{Grade, Refutation, Study};
use crate::rules::{Column, Game};
use crate::text::{Catalog, Key};

/// From one disc of a punishment to the next.
const MOVE_MS: u16 = 800;

pub(super) struct Answer {
    start: Game,
    column: Column,
    grade: Grade,
    /// The start, the move, and as much of its punishment as is on the board.
    shown: Game,
    /// The work on a wrong move, until it is done.
    study: Option<Job<Study<Option<Refutation>>>>,
    refutation: Option<Refutation>,
    /// It brings the punishment's next disc.
    timer: Option<TimerId>,
}

impl Answer {
    /// `None` if the column is full.
    pub(super) fn begin(script: &Script, column: Column, context: &mut Context) -> Option<Self> {
        let (start, grade) = (script.diagram.game.clone(), *script.grades.get(column.index())?);
        let mut shown = start.clone();
        let row = Some(shown.play(column).ok()?.row);
        context.cue(if grade == Grade::Solves { CueKind::Win } else { CueKind::Move }, row);
        let study = (grade != Grade::Solves).then(|| {
            let right = Column::ALL.into_iter().filter(|right| script.grades[right.index()] == Grade::Solves);
            let cells = right.fold(0, |cells, right| cells | start.position().landing(right));
            let study = Refutation::study(context.computer.solver(), start.clone(), column, grade, cells);
            context.start(Priority::Exercise, study)
        });
        Some(Self { start, column, grade, shown, study, refutation: None, timer: None })
    }

    pub(super) fn is_right(&self) -> bool {
        self.grade == Grade::Solves
    }

    pub(super) fn use_findings(&mut self, context: &mut Context) {
        let Some(found) = self.study.as_ref().and_then(|study| study.borrow().found().clone()) else {
            return;
        };
        (self.study, self.refutation) = (None, Some(found));
        let words = self.words(&context.catalog);
        context.say_words(narration::sentences(&[&words, context.catalog.get(Key::TryAnother)]));
        self.await_next_move(context);
    }

    pub(super) fn timer_ran_out(&mut self, timer: TimerId, context: &mut Context) {
        if let Some(column) = self.next_move().filter(|_| self.timer == Some(timer)) {
            let _ = self.shown.play(column);
            self.await_next_move(context);
        }
    }

    fn await_next_move(&mut self, context: &mut Context) {
        self.timer = self.next_move().map(|_| context.wait(MOVE_MS));
    }

    fn next_move(&self) -> Option<Column> {
        self.refutation.as_ref()?.game.moves().get(self.shown.moves().len()).copied()
    }

    pub(super) fn words(&self, catalog: &Catalog) -> String {
        if self.is_right() {
            return catalog.get(Key::Correct).to_owned();
        }
        exercise_words::wrong(&self.start, self.column, self.grade, self.refutation.as_ref(), catalog)
    }

    /// A right move has a solid ring, and a fault's cells dotted ones, until there is a four to ring.
    pub(super) fn board(&self, cursor: Column) -> Board {
        let mut board = Board::new(self.shown.clone(), cursor);
        match &self.refutation {
            _ if self.shown.outcome().is_some() => {}
            Some(refutation) => board.reason = refutation.cells,
            None if self.is_right() => board.best = self.start.position().landing(self.column),
            None => {}
        }
        board
    }
}
