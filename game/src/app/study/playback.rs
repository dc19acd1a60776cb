//! Plays one of the coach's lines out on the board. The game itself stays as it was.

use crate::app::board::{Board, Step, line_words};
use crate::app::context::Context;
use crate::app::effect::{Effect, Part, TimerId};
use crate::app::jobs::{Job, Priority};
use crate::coach::{Line, Study, Topic};
use crate::text::{Catalog, Key};

/// How long a step stays: the first, a move, a move that follows a plan, and a step that explains a plan.
const START_MS: u16 = 600;
const MOVE_MS: u16 = 2000;
const PLANNED_MOVE_MS: u16 = 1100;
const EXPLANATION_MS: u16 = 6000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// Pause, go on, or from the end begin again.
    Toggle,
    Close,
}

pub(super) struct Playback {
    line: Job<Study<Line>>,
    /// The index of the frame on the board.
    step: usize,
    pace: Pace,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pace {
    Paused,
    /// The next step comes with this timer.
    Waiting(TimerId),
    /// The next step is due, but its move is not found yet.
    Due,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PlaybackView {
    /// For the line above the board.
    pub(crate) heading: String,
    pub(crate) text: String,
    /// What the button between the two steps will do.
    pub(crate) toggle: String,
}

impl Playback {
    pub(super) fn open(line: Line, context: &mut Context) -> Self {
        let study = line.study(context.computer.solver());
        let mut playback = Self { line: context.start(Priority::Coach, study), step: 0, pace: Pace::Paused };
        playback.show(0, true, context);
        context.ask(Effect::Reveal(Part::Playback));
        playback
    }

    /// A step by hand pauses it.
    pub(super) fn step(&mut self, step: Step, context: &mut Context) {
        self.show(step.from(self.step, self.length().0), false, context);
    }

    pub(super) fn toggle(&mut self, context: &mut Context) {
        if self.pace != Pace::Paused {
            self.pace = Pace::Paused;
        } else if self.is_at_end() {
            self.show(0, true, context);
        } else {
            self.pace = Pace::Due;
            self.use_findings(context);
        }
    }

    pub(super) fn timer_ran_out(&mut self, timer: TimerId, context: &mut Context) {
        if self.pace == Pace::Waiting(timer) {
            self.pace = Pace::Due;
            self.use_findings(context);
        }
    }

    pub(super) fn use_findings(&mut self, context: &mut Context) {
        if self.is_at_end() {
            self.pace = Pace::Paused;
        } else if self.pace == Pace::Due && self.step + 1 < self.length().0 {
            self.show(self.step + 1, true, context);
        }
    }

    /// How many frames there are so far, and whether that is all.
    fn length(&self) -> (usize, bool) {
        let study = self.line.borrow();
        let line = study.found();
        (line.frames().len(), line.is_complete())
    }

    fn is_at_end(&self) -> bool {
        self.length() == (self.step + 1, true)
    }

    fn show(&mut self, step: usize, is_playing: bool, context: &mut Context) {
        let study = self.line.clone();
        let study = study.borrow();
        let line = study.found();
        let frame = line.frames()[step];
        let words = line_words::frame(&line, frame, &context.catalog);
        // A step that comes by itself must not cut the last one's words short.
        context.ask(if is_playing && step > 0 { Effect::SayNext(words) } else { Effect::Say(words) });
        self.step = step;
        self.pace = match frame.topic {
            _ if !is_playing || self.is_at_end() => Pace::Paused,
            Topic::Start => Pace::Waiting(context.wait(START_MS)),
            Topic::Shares | Topic::Spares | Topic::Zugzwang | Topic::Four => {
                Pace::Waiting(context.wait(EXPLANATION_MS))
            }
            _ => Pace::Waiting(context.wait(if frame.plan.is_some() { PLANNED_MOVE_MS } else { MOVE_MS })),
        };
    }

    /// Puts the step and its marks on `board`.
    pub(super) fn view(&self, board: &mut Board, catalog: &Catalog) -> PlaybackView {
        let study = self.line.borrow();
        let line = study.found();
        let frames = line.frames();
        let frame = frames[self.step];
        *board = Board {
            is_closed: true,
            shows_threats: frame.plan.is_none(),
            reason: frame.cells,
            plan: frame.plan.map(|plan| (plan, line.hero())),
            ..Board::new(line.game().first(frame.moves), board.cursor)
        };
        let toggle = match self.pace {
            Pace::Paused if self.is_at_end() => Key::LineReplay,
            Pace::Paused => Key::LineResume,
            _ => Key::LinePause,
        };
        let [step, total] = [self.step + 1, frames.len()].map(|count| (count as u32).to_string());
        PlaybackView {
            heading: catalog.fill(Key::LineHeading, &[&step, &total]),
            text: line_words::frame(&line, frame, catalog),
            toggle: catalog.get(toggle).to_owned(),
        }
    }
}
