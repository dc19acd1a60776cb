//! Opens a finished game on its lesson, and steps through its moves.

use super::question::Question;
use crate::app::board::{Board, Step, review_words};
use crate::app::context::Context;
use crate::app::effect::{Effect, Part};
use crate::app::jobs::{Job, Priority};
use crate::coach::{self, Learner, Line, Study, Theme};
use crate::player::activity::Activity;
use crate::rules::{Column, Game, Side};
use crate::solver::Verdict;
use crate::text::{Catalog, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Open,
    Step(Step),
    NextMistake,
    ToLesson,
    ToDecidingMove,
    /// Play out what follows from the move on the board.
    Show,
    /// Let the player look for a better move than the mistake on the board.
    Ask,
    Try(Column),
    Reveal,
    /// Leave the question, or else the review.
    Escape,
    /// Play on from the move under review.
    Retry,
    /// Show or hide the buttons behind the main one.
    More,
    Close,
}

/// What the review asks of the board that shows it.
pub(super) enum Request {
    PlayOut(Line),
    /// Play again from the move at this index.
    PlayFrom(usize),
    Close,
}

pub(super) struct Review {
    study: Job<Study<coach::Review>>,
    game: Game,
    /// The index of the move on the board. `None` until the player or the lesson has chosen one.
    chosen: Option<usize>,
    question: Option<Question>,
    /// The index of the last move whose line was played out.
    watched: Option<usize>,
    shows_more: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ReviewView {
    /// For the line above the board.
    pub(crate) heading: String,
    pub(crate) moves: Vec<MoveView>,
    /// The move under review, from 1.
    pub(crate) ply: u32,
    /// What was played, and what came of it.
    pub(crate) sentences: [String; 2],
    /// The values of the `data-lesson` and `data-line` hooks.
    pub(crate) lesson: Option<(u32, String)>,
    /// The move that decided the game, from 1.
    pub(crate) deciding: Option<u32>,
    /// The value of the `data-question` hook.
    pub(crate) question: Option<&'static str>,
    /// How far the work has got, until it is done.
    pub(crate) progress: Option<String>,
    pub(crate) summary: Option<String>,
    /// The name of the link to the tip for this move. Only a mistake has one.
    pub(crate) tip: Option<&'static str>,
    pub(crate) can_show: bool,
    pub(crate) has_other_mistakes: bool,
    /// The one thing to do at this step.
    pub(crate) lead: Event,
    pub(crate) shows_more: bool,
}

/// One bar of the plot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MoveView {
    /// Empty until the move is judged.
    pub(crate) text: String,
    /// The values of the `data-before` and `data-after` hooks, and who is winning then: a colour or `draw`.
    pub(crate) verdicts: Option<[&'static str; 3]>,
    /// What stands above the bar: `lesson`, `deciding`, or `mistake` for any other.
    pub(crate) mark: Option<&'static str>,
}

/// Against the computer or a friend it is this player who learns.
fn learner(activity: &Activity) -> Learner {
    match activity.settings().computer().or(activity.friend().map(|friend| friend.color.other())) {
        Some(opponent) => Learner { side: Some(opponent.other()), given: activity.given() },
        None => Learner::of_two_players(activity.game()),
    }
}

impl Review {
    /// At the move with the index `chosen`, or else at the lesson once that is found.
    pub(super) fn open(activity: &Activity, chosen: Option<usize>, context: &mut Context) -> Self {
        let game = activity.game().clone();
        let study = coach::Review::study(context.computer.solver(), &game, learner(activity));
        Self {
            study: context.start(Priority::Review, study),
            game,
            chosen,
            question: None,
            watched: None,
            shows_more: false,
        }
    }

    /// The game, and the index of the move that has been chosen, if one has.
    pub(super) fn place(self) -> Option<(Game, usize)> {
        Some((self.game, self.chosen?))
    }

    /// Whether a press on a column is a try at a better move.
    pub(super) const fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    pub(super) fn update(
        &mut self,
        event: Event,
        activity: &Activity,
        context: &mut Context,
    ) -> Option<Request> {
        let study = self.study.clone();
        let study = study.borrow();
        let (review, shown) = (study.found(), self.shown());
        let count = review.moves.len();
        let index = match event {
            Event::Open => {
                context.ask(Effect::Reveal(Part::Review));
                None
            }
            // A step leaves the question for the move that it was about.
            Event::Step(Step::Back) | Event::Escape if self.is_asking() => Some(shown),
            Event::Step(step) => Some(step.from(shown, count)),
            Event::NextMistake => {
                let mut onwards = (1..count + 1).map(|ahead| (shown + ahead) % count);
                onwards.find(|&index| review.mistake(index).is_some())
            }
            Event::ToLesson => review.lesson.as_ref().map(|lesson| lesson.index),
            Event::ToDecidingMove => review.deciding_move(),
            Event::Show => {
                self.watched = Some(shown);
                return self.line(&review).map(Request::PlayOut);
            }
            Event::More => {
                self.shows_more ^= true;
                context.ask(Effect::Reveal(Part::Answers));
                None
            }
            Event::Ask | Event::Try(_) | Event::Reveal => {
                self.ask(event, &review, context);
                None
            }
            Event::Retry => return Some(Request::PlayFrom(shown)),
            Event::Escape | Event::Close => return Some(Request::Close),
        };
        self.show(index?, &review, activity, context);
        None
    }

    /// Turns to the lesson once it is found, unless the player has chosen a move.
    pub(super) fn use_findings(&mut self, activity: &Activity, context: &mut Context) {
        if let Some(question) = &mut self.question {
            question.speak_if_ready(context);
        }
        let Some(study) = self.chosen.is_none().then(|| self.study.clone()) else { return };
        let study = study.borrow();
        let review = study.found();
        if let Some(lesson) = &review.lesson {
            self.show(lesson.index, &review, activity, context);
        }
    }

    fn ask(&mut self, event: Event, review: &coach::Review, context: &mut Context) {
        let shown = self.shown();
        let Some(mistake) = review.mistake(shown) else { return };
        self.chosen = Some(shown);
        let question = self.question.insert(Question::new(self.game.first(shown), mistake.standard));
        match event {
            Event::Try(column) => question.try_column(column, context),
            Event::Reveal => question.reveal(context),
            _ => context.ask(Effect::Reveal(Part::Cursor)),
        }
        question.speak_if_ready(context);
    }

    /// What follows from the move on the board, where the review has something to say of it.
    fn line(&self, review: &coach::Review) -> Option<Line> {
        let shown = self.shown();
        let of_mistake = || Some(Line::of_mistake(&self.game.first(shown + 1), review.mistake(shown)?));
        let of_lesson = || review.lesson_at(shown)?.line.clone();
        self.question.as_ref().and_then(Question::line).or_else(of_lesson).or_else(of_mistake)
    }

    fn show(&mut self, index: usize, review: &coach::Review, activity: &Activity, context: &mut Context) {
        (self.chosen, self.question) = (Some(index), None);
        context.say_words(review_words::whole_move(activity, review, index, &context.catalog));
    }

    fn shown(&self) -> usize {
        self.chosen.unwrap_or(self.game.moves().len().saturating_sub(1))
    }

    /// Puts the move under review and its marks on `board`.
    pub(super) fn view(&self, activity: &Activity, board: &mut Board, catalog: &Catalog) -> ReviewView {
        let study = self.study.borrow();
        let (review, shown) = (study.found(), self.shown());
        let (mistake, lesson) = (review.mistake(shown), review.lesson.as_ref());
        board.game = self.game.first(shown + 1);
        board.reason = review.cells(shown);
        let sentences = match &self.question {
            Some(question) => question.view(board, catalog),
            None => review_words::move_parts(activity, &review, shown, catalog),
        };
        let (judged, count) = (review.judged() as u32, review.moves.len());
        let side = lesson.map(|lesson| Side::ALL[lesson.index % 2]);
        let can_show = self.line(&review).is_some();
        let has_other_mistakes = (0..count).any(|index| index != shown && review.mistake(index).is_some());
        // See what went wrong, look for a better move, and then play on from there.
        let lead = match self.question.as_ref().map(Question::state) {
            Some("open" | "wrong") => Event::Reveal,
            Some(_) => Event::Retry,
            None if can_show && self.watched != Some(shown) => Event::Show,
            None if mistake.is_some() => Event::Ask,
            None if lesson.is_some_and(|lesson| lesson.index != shown) => Event::ToLesson,
            None if has_other_mistakes => Event::NextMistake,
            None => Event::Retry,
        };
        ReviewView {
            heading: review_words::heading(&review, shown, catalog),
            moves: (0..count).map(|index| MoveView::new(activity, &review, index, catalog)).collect(),
            ply: shown as u32 + 1,
            sentences,
            lesson: lesson.map(|lesson| (lesson.index as u32 + 1, lesson.sequel(&self.game))),
            deciding: review.deciding_move().map(|index| index as u32 + 1),
            question: self.question.as_ref().map(Question::state),
            progress: (judged < count as u32).then(|| {
                catalog.fill(Key::ReviewProgress, &[&judged.to_string(), &(count as u32).to_string()])
            }),
            summary: side.and_then(|side| {
                Some(review_words::summary(review.summary(side, activity.given())?, side, catalog))
            }),
            tip: mistake.map(|mistake| Theme::of_mistake(mistake, shown).lesson()),
            can_show,
            has_other_mistakes,
            lead,
            shows_more: self.shows_more,
        }
    }
}

impl MoveView {
    fn new(activity: &Activity, review: &coach::Review, index: usize, catalog: &Catalog) -> Self {
        let player = Side::ALL[index % 2];
        let leader = |verdict| match verdict {
            Verdict::Win => player.name(),
            Verdict::Draw => verdict.name(),
            Verdict::Loss => player.other().name(),
        };
        let judged = review.moves[index];
        Self {
            text: judged
                .map(|_| review_words::whole_move(activity, review, index, catalog))
                .unwrap_or_default(),
            verdicts: judged.map(|judged| [judged.before.name(), judged.after.name(), leader(judged.after)]),
            mark: match review.lesson_at(index) {
                Some(_) => Some("lesson"),
                None if review.deciding_move() == Some(index) => Some("deciding"),
                None => review.mistake(index).map(|_| "mistake"),
            },
        }
    }
}
