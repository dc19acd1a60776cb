//! One board of the guide: a still diagram, or a line or an exercise that is played in place.

use super::answer::Answer;
use crate::app::board::{Board, ColumnView, Script, Step, narration};
use crate::app::context::Context;
use crate::app::effect::{CueKind, Effect};
use crate::coach::Grade;
use crate::player::Player;
use crate::rules::{Cell, Column};
use crate::text::{Catalog, Key};

/// A line takes only `Step`, and an exercise only the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Press {
    /// `To(1)` is the line's start.
    Step(Step),
    Try(Column),
    MoveFocus(Column),
    TakeBack,
}

pub(super) struct Figure {
    pub(super) id: String,
    pub(super) page: String,
    /// It is read only when the figure is in view, so that the page opens quickly.
    script: String,
    step: usize,
    pub(super) cursor: Column,
    /// The cursor's column has just been tried, and is full.
    is_refused: bool,
    /// The answer on the board was shown to a class, and not found.
    is_told: bool,
    pub(super) answer: Option<Answer>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FigureView {
    pub(crate) id: String,
    pub(crate) columns: [ColumnView; 7],
    /// The text alternative.
    pub(crate) description: String,
    /// The discs that were not there at the start, in their order.
    pub(crate) added: Vec<Cell>,
    pub(crate) kind: KindView,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum KindView {
    Line {
        steps: usize,
        /// The position that is shown, to play on from; `None` if its game is over.
        moves: Option<String>,
    },
    Exercise {
        /// The value of the `data-exercise` hook.
        state: &'static str,
        words: String,
        /// Its answer has just finished the lesson, so the way on stands under it.
        ends_lesson: bool,
    },
}

impl Figure {
    /// From its page's id, its own id and its script, with spaces between them.
    pub(super) fn read(line: &str) -> Option<Self> {
        let (page, rest) = line.split_once(' ')?;
        let (id, script) = rest.split_once(' ')?;
        let (id, page, script) = (id.to_owned(), page.to_owned(), script.to_owned());
        Some(Self {
            id,
            page,
            script,
            step: 0,
            cursor: Column::CENTRE,
            is_refused: false,
            is_told: false,
            answer: None,
        })
    }

    /// Its position, if it is an exercise.
    pub(super) fn exercise(&self) -> Option<&str> {
        Script::exercise(&self.script)
    }

    pub(super) fn is_still(&self) -> bool {
        Script::is_still(&self.script)
    }

    /// Whether a clicker has more to show of it that way: a line's steps, or an exercise's answer.
    pub(super) fn has_more(&self, step: Step) -> bool {
        let Script { diagram, line, .. } = Script::read(&self.script);
        match (step, self.exercise()) {
            (Step::Back, _) => self.step > 0 || self.answer.is_some(),
            (_, Some(_)) => !self.answer.as_ref().is_some_and(Answer::is_right),
            (_, None) => diagram.game.moves().len() + self.step < line.moves().len(),
        }
    }

    /// Shows that. An answer that is only shown does not count as solved.
    pub(super) fn show_more(&mut self, step: Step, context: &mut Context) {
        let script = Script::read(&self.script);
        let Some(right) =
            Column::ALL.into_iter().find(|it| script.grades.get(it.index()) == Some(&Grade::Solves))
        else {
            self.press(Press::Step(step), context);
            return;
        };
        self.answer = if step == Step::Back { None } else { Answer::begin(&script, right, context) };
        self.is_told = self.answer.is_some();
        context.say(&[if self.is_told { Key::Answer } else { Key::ExerciseAgain }]);
        if self.is_told {
            context.ask(Effect::SayAnswer(self.id.clone()));
        }
    }

    /// What it shows now.
    pub(super) fn board(&self, cursor: Column) -> Board {
        let Script { diagram, line, .. } = Script::read(&self.script);
        let board = match &self.answer {
            Some(answer) => answer.board(cursor),
            None if self.step > 0 => Board::new(line.first(diagram.game.moves().len() + self.step), cursor),
            None => diagram.board(cursor),
        };
        Board { shows_threats: diagram.shows_threats, ..board }
    }

    /// Shows so many steps of a line, or all that it has.
    pub(super) fn go_to(&mut self, step: usize) {
        let script = Script::read(&self.script);
        self.step = step.min(script.line.moves().len().saturating_sub(script.diagram.game.moves().len()));
    }

    /// Gives whether that was a right move.
    pub(super) fn press(&mut self, press: Press, context: &mut Context) -> bool {
        let script = Script::read(&self.script);
        match (press, self.exercise().is_some()) {
            (Press::Step(step), false) => {
                let steps = script.line.moves().len() - script.diagram.game.moves().len();
                self.step = step.from(self.step, steps + 1);
                context.ask(Effect::SayStep(self.id.clone()));
                return false;
            }
            (Press::Step(_), true) | (_, false) => return false,
            (Press::MoveFocus(column), true) => self.cursor = column,
            (Press::TakeBack, true) => {
                self.answer = None;
                context.say(&[Key::ExerciseAgain]);
            }
            (Press::Try(column), true) => {
                (self.cursor, self.is_told) = (column, false);
                self.answer = Answer::begin(&script, column, context);
                if self.answer.is_none() {
                    context.cue(CueKind::Refusal, None);
                    context.say_words(self.refusal(&context.catalog));
                }
            }
        }
        self.is_refused = matches!(press, Press::Try(_)) && self.answer.is_none();
        matches!(press, Press::Try(_)) && self.answer.as_ref().is_some_and(Answer::is_right)
    }

    fn refusal(&self, catalog: &Catalog) -> String {
        catalog.fill(Key::ColumnFull, &[&self.cursor.number().to_string()])
    }

    pub(super) fn view(&self, ends_lesson: bool, player: &Player, catalog: &Catalog) -> FigureView {
        let Script { diagram, line, .. } = Script::read(&self.script);
        let given = diagram.game.moves().len();
        let board = self.board(self.cursor);
        let game = &board.game;
        let kind = match self.exercise() {
            Some(position) => {
                let (state, words) = self.standing(player.has_solved_exercise(position), catalog);
                let ends_lesson = ends_lesson && state == "solved";
                let end = if ends_lesson { catalog.get(Key::LessonFinished) } else { "" };
                KindView::Exercise { state, words: narration::sentences(&[&words, end]), ends_lesson }
            }
            None => KindView::Line {
                steps: line.moves().len() - given,
                moves: game.outcome().is_none().then(|| game.notation()),
            },
        };
        let mut added = Vec::new();
        for count in given..game.moves().len() {
            added.extend(game.first(count + 1).last_cell());
        }
        let columns = Column::ALL.map(|column| ColumnView {
            // Each try is made from the start, whatever the last one has left on the board.
            closed: !diagram.game.position().has_room(column),
            ..board.column(column, catalog)
        });
        FigureView { id: self.id.clone(), description: board.description(catalog), columns, added, kind }
    }

    fn standing(&self, was_solved: bool, catalog: &Catalog) -> (&'static str, String) {
        let (state, prompt) =
            if was_solved { ("solved", Key::SolvedBefore) } else { ("open", Key::ChooseColumn) };
        match &self.answer {
            Some(_) if self.is_told => ("solved", String::new()),
            Some(answer) => (if answer.is_right() { "solved" } else { "wrong" }, answer.words(catalog)),
            None if self.is_refused => (state, self.refusal(catalog)),
            None => (state, catalog.get(prompt).to_owned()),
        }
    }
}
