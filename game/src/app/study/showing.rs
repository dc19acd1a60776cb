//! What the board is doing: showing the game, its review, one of the coach's lines, or a position being set up.

use std::mem::take;

use super::playback::{self, Playback, PlaybackView};
use super::review::{self, Request, Review};
use super::review_view::ReviewView;
use super::set_up::{self, SetUp, SetUpView};
use super::tree::Place;
use crate::app::board::Board;
use crate::app::context::Context;
use crate::app::effect::{Effect, Part, TimerId};
use crate::app::route::STUDY_MARK;
use crate::coach::Line;
use crate::player::Player;
use crate::player::activity::Activity;
use crate::rules::{Game, Layout};
use crate::text::{Catalog, Key};

/// An address holds as many variations as fit in this, so that it can still be opened with its page before it.
const LONGEST_ADDRESS: usize = 3000;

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
    SetUp,
}

#[derive(Default)]
pub(crate) struct Study {
    showing: Showing,
    set_up: SetUp,
    /// Where the review was last closed.
    left_at: Option<Place>,
}

pub(crate) enum Outcome {
    Nothing,
    /// Something has changed on the board.
    Shown,
    ReviewClosed,
    /// The player wants to play again from the move at this index.
    Rewind(usize),
    /// The player wants to play on from this position, apart from the game.
    PracticeAsked(Game),
    /// The player has tried the last move of this line.
    VariationPlayed(Game),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct StudyView {
    pub(crate) review: Option<ReviewView>,
    pub(crate) playback: Option<PlaybackView>,
    pub(crate) set_up: Option<SetUpView>,
}

impl Study {
    pub(crate) const fn layer(&self) -> Layer {
        match self.showing {
            _ if self.set_up.is_open => Layer::SetUp,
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
        player: &Player,
        context: &mut Context,
    ) -> Outcome {
        use review::Event::{Close, Column, Escape, Open, Step};
        match (&mut self.showing, event) {
            (_, Step(_) | Column(_)) if self.set_up.is_open => {}
            (_, Escape | Close) if self.set_up.is_open => self.set_up.close(),
            _ if self.set_up.is_open => {
                self.set_up.close();
                return self.update(event, activity, player, context);
            }
            // The player cannot see where a disc would land in the game, so a press only brings the game back.
            (Showing::Line(..), Column(_)) => self.leave_line(context),
            (Showing::Line(line, _), Step(step)) => line.step(step, context),
            (Showing::Line(..), Escape) | (Showing::Line(_, None), Close) => self.leave_line(context),
            (Showing::Line(..), _) => {
                self.close_line();
                return self.update(event, activity, player, context);
            }
            (Showing::Game, Open) if activity.can_be_studied() => {
                self.showing = Showing::Review(Review::open(activity, None, context));
                context.say(&[Key::ReviewBegun]);
                context.ask(Effect::Reveal(Part::Review));
            }
            (Showing::Game, Open) => context.say(&[Key::NoHintsWithFriend]),
            (Showing::Game, _) => return Outcome::Nothing,
            (Showing::Review(review), _) => match review.update(event, activity, player, context) {
                None => {}
                Some(Request::PlayOut(line)) => self.play_out(line, context),
                Some(Request::Rewind(index)) => return Outcome::Rewind(index),
                Some(Request::Practise(start)) => return Outcome::PracticeAsked(start),
                Some(Request::KeepVariation(line)) => return Outcome::VariationPlayed(line),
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

    /// Opens the review in silence, where it was left if it is of the same game. Nobody has asked for it now, so it
    /// is never an open game's first help.
    pub(crate) fn resume_review(&mut self, activity: &Activity, context: &mut Context) {
        self.close_line();
        if !self.has_review() && activity.can_be_studied() && (activity.is_over() || !activity.is_unaided()) {
            let place = self.left_at.clone().filter(|place| place.game == *activity.game());
            self.showing = Showing::Review(Review::open(activity, place, context));
        }
    }

    /// Opens the review in silence at the end of `line`.
    pub(crate) fn review_at(&mut self, line: &Game, activity: &Activity, context: &mut Context) {
        let mut place = Place::at_end(activity.game());
        place.go_to(line, usize::MAX);
        self.showing = Showing::Review(Review::open(activity, Some(place), context));
    }

    /// The address of the game with its variations. The last line in it leads to the position on the board.
    pub(crate) fn address(&self, game: &Game, player: &Player) -> String {
        let (mut address, mut last) = ([STUDY_MARK, &game.notation()].concat(), game.clone());
        for line in player.variations(game) {
            if address.len() < LONGEST_ADDRESS {
                (address, last) = ([&address, "/", &line.notation()].concat(), line);
            }
        }
        let place = if let Showing::Review(review) = &self.showing { review.place() } else { None };
        match place.map_or_else(|| game.clone(), Place::shown) {
            shown if shown == last => address,
            shown => [&address, "/", &shown.notation()].concat(),
        }
    }

    pub(crate) fn update_set_up(&mut self, event: set_up::Event, context: &mut Context) {
        self.showing = self.take_review().map_or(Showing::Game, Showing::Review);
        self.set_up.update(event, context);
    }

    /// Looks for a game that leads to a board that was pasted.
    pub(crate) fn seek_order(&mut self, layout: Layout, context: &mut Context) {
        self.set_up.close();
        self.set_up.seek_order(layout, context);
    }

    /// The game that leads to the board that was set up or pasted, or why none leads to the pasted one.
    pub(crate) fn take_order(&mut self, context: &mut Context) -> Option<Result<Game, String>> {
        self.set_up.take_order(context)
    }

    pub(crate) fn play_out(&mut self, line: Line, context: &mut Context) {
        self.showing = Showing::Line(Playback::open(line, context), self.take_review());
    }

    /// Closes whatever lies over the review or the game.
    pub(crate) fn close_line(&mut self) {
        self.set_up.close();
        self.showing = self.take_review().map_or(Showing::Game, Showing::Review);
    }

    fn leave_line(&mut self, context: &mut Context) {
        self.close_line();
        context.say(&[Key::LineClosed]);
    }

    pub(crate) fn close(&mut self) {
        self.set_up.close();
        if let Some(review) = self.take_review() {
            self.left_at = review.place().cloned();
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
    pub(crate) fn view(
        &self,
        activity: &Activity,
        player: &Player,
        board: &mut Board,
        catalog: &Catalog,
    ) -> StudyView {
        let (review, line) = match &self.showing {
            Showing::Game => (None, None),
            Showing::Review(review) => (Some(review), None),
            Showing::Line(line, review) => (review.as_ref(), Some(line)),
        };
        let review = review.map(|review| review.view(activity, player, board, catalog));
        let set_up = self.set_up.view(catalog);
        if set_up.is_some() {
            *board = Board::new(Game::default(), board.cursor);
        }
        StudyView { review, playback: line.map(|line| line.view(board, catalog)), set_up }
    }
}
