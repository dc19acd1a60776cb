//! The study board: steps through a game and its variations, and opens a finished one on its lesson.

use super::insight::Insight;
use super::question::Question;
use super::review_view::{MoveView, ReviewView};
use super::tree::Place;
use crate::app::board::{Board, Step, narration, review_words};
use crate::app::context::Context;
use crate::app::effect::{CueKind, Effect, Part};
use crate::app::jobs::{Job, Priority};
use crate::coach::{self, Learner, Line, Mistake, Study, Theme};
use crate::player::Player;
use crate::player::activity::Activity;
use crate::rules::{Column, Game, Side};
use crate::solver::Verdict;
use crate::text::{Catalog, Key};

pub(crate) use super::review_view::Event;

/// What the review asks of the board that shows it.
pub(super) enum Request {
    PlayOut(Line),
    /// Take the game itself back to the move at this index.
    Rewind(usize),
    /// Play on from this position, in a game apart.
    Practise(Game),
    KeepVariation(Game),
    Close,
}

pub(super) struct Review {
    study: Job<Study<coach::Review>>,
    place: Place,
    /// `None` until the player or the lesson has chosen a move.
    insight: Option<Insight>,
    question: Option<Question>,
    /// The last position whose line was played out.
    watched: Option<Game>,
    shows_more: bool,
}

/// Against the computer or a friend it is this player who learns.
fn learner(activity: &Activity) -> Learner {
    match activity.settings().computer().or(activity.friend().map(|friend| friend.color.other())) {
        Some(opponent) => Learner { side: Some(opponent.other()), given: activity.given() },
        None => Learner::of_two_players(activity.game()),
    }
}

impl Review {
    /// At `place`. With none, a game that was played to its end turns to its lesson once that is found.
    pub(super) fn open(activity: &Activity, place: Option<Place>, context: &mut Context) -> Self {
        let study = coach::Review::study(context.computer.solver(), activity.game(), learner(activity));
        let awaits_lesson = place.is_none() && activity.is_over() && !activity.is_study();
        let mut review = Self {
            study: context.start(Priority::Review, study),
            place: place.unwrap_or_else(|| Place::at_end(activity.game())),
            insight: None,
            question: None,
            watched: None,
            shows_more: false,
        };
        review.insight =
            (!awaits_lesson).then(|| Insight::begin(review.place.shown(), String::new(), context));
        review
    }

    /// `None` until a move has been chosen.
    pub(super) fn place(&self) -> Option<&Place> {
        self.insight.as_ref().map(|_| &self.place)
    }

    pub(super) fn update(
        &mut self,
        event: Event,
        activity: &Activity,
        player: &Player,
        context: &mut Context,
    ) -> Option<Request> {
        let study = self.study.clone();
        let study = study.borrow();
        let (review, variations) = (study.found(), player.variations(activity.game()));
        let (count, mut request) = (review.moves.len(), None);
        match event {
            Event::Open | Event::More => {
                self.shows_more ^= event == Event::More;
                context.ask(Effect::Reveal(if event == Event::More { Part::Answers } else { Part::Review }));
                return None;
            }
            // A step leaves the question for the move that it was about.
            Event::Step(Step::Back) | Event::Escape if self.question.is_some() => {}
            Event::Step(step) => self.place.step(step),
            Event::MainLine => self.place.go_to_game(self.place.fork()),
            Event::ToMove { row, ply } => {
                self.place.go_to(&self.place.rows(&variations, &context.catalog).get(row)?.line, ply);
            }
            Event::NextMistake => {
                let mut onwards = (0..count).map(|ahead| (self.place.fork() + ahead) % count);
                self.place.go_to_game(onwards.find(|&index| review.mistake(index).is_some())? + 1);
            }
            Event::ToLesson => self.place.go_to_game(review.lesson.as_ref()?.index + 1),
            Event::ToDecidingMove => self.place.go_to_game(review.deciding_move()? + 1),
            Event::Column(column) if self.question.is_none() => {
                if !self.place.play(column, &variations) {
                    self.refuse(column, context);
                    return None;
                }
                context.cue(CueKind::Move, self.place.shown().last_cell().map(|cell| cell.row));
                request = Some(Request::KeepVariation(self.place.shown()));
            }
            Event::Ask | Event::Column(_) | Event::Reveal => {
                self.ask(event, &review, context);
                return None;
            }
            Event::Show => {
                self.watched = Some(self.place.shown());
                return self.line(&review).or_else(|| self.winning_line()).map(Request::PlayOut);
            }
            Event::Retry => return self.retry(activity),
            Event::Escape | Event::Close => return Some(Request::Close),
        }
        self.show(&review, activity, context);
        request
    }

    fn refuse(&self, column: Column, context: &mut Context) {
        let ending = review_words::ending(&self.place.shown(), &context.catalog);
        let full = || context.catalog.fill(Key::ColumnFull, &[&column.number().to_string()]);
        let words = ending.unwrap_or_else(full);
        context.say_words(words);
        context.cue(CueKind::Refusal, None);
    }

    /// Only a puzzle, or a game that is over and so is in the history, is itself taken back.
    fn retry(&self, activity: &Activity) -> Option<Request> {
        let is_rewound = activity.attempt().is_some() || (activity.is_over() && !activity.is_study());
        match self.place.index().filter(|_| is_rewound) {
            Some(index) => Some(Request::Rewind(index)),
            None => Some(self.place.shown()).filter(|game| game.outcome().is_none()).map(Request::Practise),
        }
    }

    /// Says what has been found of the move on the board. It turns to the lesson unless the player has chosen a move.
    pub(super) fn use_findings(&mut self, activity: &Activity, context: &mut Context) {
        let study = self.study.clone();
        let study = study.borrow();
        let review = study.found();
        let [_, result] = self.sentences(&review, activity, &context.catalog);
        match (&mut self.question, &mut self.insight, &review.lesson) {
            (Some(question), ..) => question.speak_if_ready(context),
            (_, Some(insight), _) => insight.tell(result, context),
            (.., Some(lesson)) => {
                self.place.go_to_game(lesson.index + 1);
                self.show(&review, activity, context);
            }
            _ => {}
        }
    }

    fn mistake(&self, review: &coach::Review) -> Option<Mistake> {
        let of_game = self.place.index().and_then(|index| review.mistake(index));
        of_game.or_else(|| self.insight.as_ref()?.found().judgement?.mistake)
    }

    fn ask(&mut self, event: Event, review: &coach::Review, context: &mut Context) {
        let Some(mistake) = self.mistake(review) else { return };
        let shown = self.place.shown();
        let question = self.question.insert(Question::new(shown.first(self.place.ply - 1), mistake.standard));
        self.insight.get_or_insert_with(|| Insight::begin(shown, String::new(), context));
        match event {
            Event::Column(column) => question.try_column(column, context),
            Event::Reveal => question.reveal(context),
            _ => context.ask(Effect::Reveal(Part::Cursor)),
        }
        question.speak_if_ready(context);
    }

    /// What follows from the move on the board, where the review has something to say of it.
    fn line(&self, review: &coach::Review) -> Option<Line> {
        let of_mistake = || Some(Line::of_mistake(&self.place.shown(), self.mistake(review)?));
        let of_lesson = || review.lesson_at(self.place.index()?)?.line.clone();
        self.question.as_ref().and_then(Question::line).or_else(of_lesson).or_else(of_mistake)
    }

    /// How the position on the board is won, if it is proven to be.
    fn winning_line(&self) -> Option<Line> {
        let (game, best) = (self.place.shown(), self.insight.as_ref()?.found().verdicts.into_iter().max()??);
        let mover = game.position().turn();
        let winner = if best == Verdict::Win { mover } else { mover.other() };
        (best != Verdict::Draw).then(|| Line::new(&game, None, winner))
    }

    fn show(&mut self, review: &coach::Review, activity: &Activity, context: &mut Context) {
        (self.insight, self.question) = (None, None);
        let [played, result] = self.sentences(review, activity, &context.catalog);
        context.say_words(narration::sentences(&[&self.heading(review, &context.catalog), &played, &result]));
        self.insight = Some(Insight::begin(self.place.shown(), result, context));
    }

    fn heading(&self, review: &coach::Review, catalog: &Catalog) -> String {
        match self.place.index() {
            Some(index) => review_words::heading(review, index, catalog),
            None if self.place.ply == 0 => catalog.get(Key::StudyBoard).to_owned(),
            None => catalog.fill(Key::InVariation, &[&(self.place.ply as u32).to_string()]),
        }
    }

    /// The lesson has words of its own, and the insight may know more of any other move.
    fn has_own_words(&self, review: &coach::Review) -> bool {
        self.place.index().is_some_and(|index| review.lesson_at(index).is_some())
    }

    /// What was played, and what came of it.
    fn sentences(&self, review: &coach::Review, activity: &Activity, catalog: &Catalog) -> [String; 2] {
        let [played, result] = match self.place.index() {
            Some(index) => review_words::move_parts(activity, review, index, catalog),
            None if self.place.ply == 0 => [String::new(), catalog.get(Key::StudyAdvice).to_owned()],
            None => [narration::by_colour(&self.place.shown(), catalog), String::new()],
        };
        let is_open = self.place.shown().outcome().is_none() || result.is_empty();
        let insight = self.insight.as_ref().filter(|_| is_open && !self.has_own_words(review));
        [played, insight.and_then(|insight| insight.words(catalog)).unwrap_or(result)]
    }

    /// See what went wrong, look for a better move, and then play on from there.
    fn lead(&self, review: &coach::Review, has_other_mistakes: bool, activity: &Activity) -> Event {
        let is_played = activity.is_over() && !activity.is_study();
        match self.question.as_ref().map(Question::state) {
            Some("open" | "wrong") => Event::Reveal,
            Some(_) => Event::Retry,
            None if self.place.is_in_variation() => Event::MainLine,
            None if self.line(review).is_some() && self.watched != Some(self.place.shown()) => Event::Show,
            None if self.mistake(review).is_some() => Event::Ask,
            None if review.lesson.is_some() && !self.has_own_words(review) => Event::ToLesson,
            None if has_other_mistakes && is_played => Event::NextMistake,
            None => Event::Retry,
        }
    }

    /// Puts the move under review and its marks on `board`.
    pub(super) fn view(
        &self,
        activity: &Activity,
        player: &Player,
        board: &mut Board,
        catalog: &Catalog,
    ) -> ReviewView {
        let study = self.study.borrow();
        let (review, index) = (study.found(), self.place.index());
        let (mistake, lesson) = (self.mistake(&review), review.lesson.as_ref());
        let reason = self.insight.as_ref().and_then(|insight| insight.found().reason);
        *board = Board { shows_threats: board.shows_threats, ..Board::new(self.place.shown(), board.cursor) };
        board.reason = match index.filter(|_| self.has_own_words(&review)) {
            Some(index) => review.cells(index),
            None => mistake.map(|it| it.cells).or(reason.map(|it| it.cells)).unwrap_or(0),
        };
        let sentences = match (&self.question, &self.insight) {
            (Some(question), _) => question.view(board, catalog),
            (None, insight) => {
                insight.iter().for_each(|insight| insight.mark_columns(board));
                self.sentences(&review, activity, catalog)
            }
        };
        let (judged, count) = (review.judged() as u32, review.moves.len());
        let side = lesson.map(|lesson| Side::ALL[lesson.index % 2]);
        let has_other_mistakes = (0..count).any(|it| Some(it) != index && review.mistake(it).is_some());
        ReviewView {
            heading: self.heading(&review, catalog),
            moves: (0..count).map(|index| MoveView::new(activity, &review, index, catalog)).collect(),
            ply: self.place.fork() as u32,
            shown: self.place.shown(),
            rows: self.place.rows(&player.variations(activity.game()), catalog),
            sentences,
            lesson: lesson.map(|lesson| (lesson.index as u32 + 1, lesson.sequel(activity.game()))),
            deciding: review.deciding_move().map(|index| index as u32 + 1),
            question: self.question.as_ref().map(Question::state),
            progress: (judged < count as u32).then(|| {
                catalog.fill(Key::ReviewProgress, &[&judged.to_string(), &(count as u32).to_string()])
            }),
            summary: side.and_then(|side| {
                Some(review_words::summary(review.summary(side, activity.given())?, side, catalog))
            }),
            tip: mistake.map(|mistake| Theme::of_mistake(mistake, self.place.ply - 1).lesson()),
            can_show: self.line(&review).or_else(|| self.winning_line()).is_some(),
            can_retry: self.retry(activity).is_some(),
            has_other_mistakes,
            lead: self.lead(&review, has_other_mistakes, activity),
            shows_more: self.shows_more,
        }
    }
}
