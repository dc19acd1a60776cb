//! What the board is doing: showing the game, its review, or one of the coach's lines.

use std::mem::take;

use super::playback::{self, Playback, PlaybackView};
use super::review::{self, Request, Review, ReviewView};
use crate::app::board::Board;
use crate::app::context::Context;
use crate::app::effect::{Effect, Part, TimerId};
use crate::coach::Line;
use crate::player::activity::Activity;
use crate::rules::{Column, Game};
use crate::text::{Catalog, Key};

#[derive(Default)]
enum Showing {
    #[default]
    Game,
    Review(Review),
    /// With the review that it came from, and goes back to. A hint's line has none.
    Line(Playback, Option<Review>),
}

/// What lies on top. Closing one uncovers a lower one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Layer {
    Game,
    Review,
    Line,
}

#[derive(Default)]
pub(crate) struct Study {
    showing: Showing,
    /// The game whose review was last closed, and the move at which it was.
    left_at: Option<(Game, usize)>,
}

pub(crate) enum Outcome {
    Nothing,
    /// Something has changed on the board.
    Shown,
    ReviewClosed,
    /// The player wants to play again from the move at this index.
    PlayFrom(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct StudyView {
    pub(crate) review: Option<ReviewView>,
    pub(crate) playback: Option<PlaybackView>,
}

impl Study {
    pub(crate) const fn layer(&self) -> Layer {
        match self.showing {
            Showing::Game => Layer::Game,
            Showing::Review(_) => Layer::Review,
            Showing::Line(..) => Layer::Line,
        }
    }

    /// Whether a review is open, even under a line.
    pub(crate) const fn has_review(&self) -> bool {
        matches!(self.showing, Showing::Review(_) | Showing::Line(_, Some(_)))
    }

    pub(crate) fn update(
        &mut self,
        event: review::Event,
        activity: &Activity,
        context: &mut Context,
    ) -> Outcome {
        use review::Event::{Close, Escape, Open, Step};
        match (&mut self.showing, event) {
            (Showing::Line(line, _), Step(step)) => line.step(step, context),
            (Showing::Line(..), Escape) | (Showing::Line(_, None), Close) => self.leave_line(context),
            (Showing::Line(..), _) => {
                self.close_line();
                return self.update(event, activity, context);
            }
            (Showing::Game, Open) if activity.is_over() => {
                self.showing = Showing::Review(Review::open(activity, None, context));
                context.say(&[Key::ReviewBegun]);
                context.ask(Effect::Reveal(Part::Review));
            }
            (Showing::Game, Open) => {}
            (Showing::Game, _) => return Outcome::Nothing,
            (Showing::Review(review), _) => match review.update(event, activity, context) {
                None => {}
                Some(Request::PlayOut(line)) => self.play_out(line, context),
                Some(Request::PlayFrom(index)) => return Outcome::PlayFrom(index),
                Some(Request::Close) => {
                    self.close();
                    return Outcome::ReviewClosed;
                }
            },
        }
        Outcome::Shown
    }

    pub(crate) fn update_line(&mut self, event: playback::Event, context: &mut Context) {
        match (&mut self.showing, event) {
            (Showing::Line(line, _), playback::Event::Toggle) => line.toggle(context),
            (Showing::Line(..), playback::Event::Close) => self.leave_line(context),
            _ => {}
        }
    }

    /// Gives `false` if the press on this column is meant for the game.
    pub(crate) fn takes_column(
        &mut self,
        column: Column,
        activity: &Activity,
        context: &mut Context,
    ) -> bool {
        match &mut self.showing {
            // The player cannot see where a disc would land in the game, so a press only brings the game back.
            Showing::Line(..) => self.leave_line(context),
            Showing::Review(review) if review.is_asking() => {
                review.update(review::Event::Try(column), activity, context);
            }
            _ => return false,
        }
        true
    }

    /// Opens the review in silence, at the move where it was left if it is of the same game.
    pub(crate) fn resume_review(&mut self, activity: &Activity, context: &mut Context) {
        self.close_line();
        if !self.has_review() && activity.is_over() {
            let place = self.left_at.as_ref().filter(|(game, _)| game == activity.game());
            self.showing = Showing::Review(Review::open(activity, place.map(|&(_, index)| index), context));
        }
    }

    pub(crate) fn play_out(&mut self, line: Line, context: &mut Context) {
        self.showing = Showing::Line(Playback::open(line, context), self.take_review());
    }

    pub(crate) fn close_line(&mut self) {
        self.showing = self.take_review().map_or(Showing::Game, Showing::Review);
    }

    fn leave_line(&mut self, context: &mut Context) {
        self.close_line();
        context.say(&[Key::LineClosed]);
    }

    pub(crate) fn close(&mut self) {
        if let Some(review) = self.take_review() {
            self.left_at = review.place();
        }
    }

    /// Leaves the game showing.
    fn take_review(&mut self) -> Option<Review> {
        match take(&mut self.showing) {
            Showing::Game => None,
            Showing::Review(review) => Some(review),
            Showing::Line(_, review) => review,
        }
    }

    pub(crate) fn timer_ran_out(&mut self, timer: TimerId, context: &mut Context) {
        if let Showing::Line(line, _) = &mut self.showing {
            line.timer_ran_out(timer, context);
        }
    }

    pub(crate) fn use_findings(&mut self, activity: &Activity, context: &mut Context) {
        match &mut self.showing {
            Showing::Game => {}
            Showing::Review(review) => review.use_findings(activity, context),
            Showing::Line(line, _) => line.use_findings(context),
        }
    }

    /// Puts what it shows on `board`.
    pub(crate) fn view(&self, activity: &Activity, board: &mut Board, catalog: &Catalog) -> StudyView {
        let (review, line) = match &self.showing {
            Showing::Game => (None, None),
            Showing::Review(review) => (Some(review), None),
            Showing::Line(line, review) => (review.as_ref(), Some(line)),
        };
        let review = review.map(|review| review.view(activity, board, catalog));
        StudyView { review, playback: line.map(|line| line.view(board, catalog)) }
    }
}
