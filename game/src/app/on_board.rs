//! Brings an activity to the board and into view, and keeps it in step with the player.

use super::effect::{Effect, Part};
use super::friends::Turn;
use super::route::Screen;
use super::state::State;
use crate::player::activity::{Activity, Kind, Origin};
use crate::text::Key;

impl State {
    /// Shows `activity`, and says what it is. Whatever was on the board waits.
    pub(super) fn open(&mut self, activity: Activity) {
        // On a wide window the lesson or the list that it came from stays beside it.
        if !self.navigation.is_wide()
            || matches!(self.navigation.screen(), Screen::Progress | Screen::Settings)
        {
            self.navigation.show(Screen::Play, &mut self.context);
        }
        self.context.ask(Effect::Reveal(Part::Board));
        self.learn.leave_board();
        self.put_on_board(activity);
        self.announce_board();
    }

    pub(super) fn put_on_board(&mut self, activity: Activity) {
        // Earlier releases let a site without puzzles find one that another site had left open.
        let is_left_out = activity.id().is_of_a_course() && self.puzzles.is_empty();
        let activity = if is_left_out { self.player.own_game() } else { activity };
        self.player.keep(&activity);
        self.play.open(activity, &mut self.context);
        self.friends.close_sharing();
        self.forget_position();
    }

    pub(super) fn announce_board(&mut self) {
        let (activity, context) = (self.play.activity(), &mut self.context);
        let color = activity.settings().color;
        let words = match activity.kind() {
            Kind::Match(_) => Key::OwnGameShown,
            Kind::Link { .. } => Key::GameOpened,
            Kind::Practice { .. } => Key::PlayingOn,
            Kind::Puzzle(attempt) if attempt.origin == Origin::Puzzle => {
                color.pick(Key::PuzzleForRed, Key::PuzzleForYellow)
            }
            Kind::Puzzle(_) => color.pick(Key::ExerciseForRed, Key::ExerciseForYellow),
            Kind::Past { .. } => Key::PastGameShown,
            Kind::Friend(_) => Key::WithFriend,
            Kind::Study { .. } => Key::StudyBoard,
        };
        match self.friends.panel(activity, &context.catalog) {
            // Its words already say whose turn it is.
            Some(panel) if panel.turn == Turn::Own && panel.link.is_none() => {
                return context.say_words(panel.text);
            }
            Some(panel) => context.say_words(panel.text),
            None => context.say(&[words]),
        }
        self.play.say_status(&self.player, context);
    }

    /// Makes a change to the activity on the board that leaves its position as it is.
    pub(super) fn change_board(&mut self, change: fn(&mut Activity)) {
        let mut activity = self.play.activity().clone();
        change(&mut activity);
        self.player.keep(&activity);
        self.follow_player();
    }

    /// Takes up the player's state of the activity on the board. Gives whether its position has changed.
    pub(super) fn follow_player(&mut self) -> bool {
        let has_changed = self.play.catch_up(&self.player, &mut self.context);
        if has_changed {
            self.forget_position();
        }
        has_changed
    }

    /// The same for what another page has played, which is then announced.
    pub(super) fn catch_up(&mut self) -> bool {
        let has_changed = self.follow_player();
        if has_changed {
            self.context.say(&[Key::CaughtUp]);
            self.play.say_status(&self.player, &mut self.context);
        }
        has_changed
    }

    /// Closes what was about the position that has just left the board.
    pub(super) fn forget_position(&mut self) {
        self.close_study();
        self.friends.forget_outgoing();
    }

    /// A game that is only there to be studied stays on the study board.
    pub(super) fn close_study(&mut self) {
        self.study.close();
        if self.play.activity().is_study() {
            self.study.resume_review(self.play.activity(), &mut self.context);
        }
    }

    pub(super) fn show_board(&mut self) {
        self.learn.leave_board();
        self.navigation.show_board(&mut self.context);
    }

    /// The sheet of settings stays open for the next choice.
    pub(super) fn show_board_or_settings(&mut self) {
        if !self.navigation.is_board_in_view() {
            self.show_board();
        }
    }

    pub(super) fn show_alert(&mut self, words: Key) {
        self.show_message(self.context.catalog.get(words).to_owned());
    }

    /// Shows and says `words` under the board.
    pub(super) fn show_message(&mut self, words: String) {
        self.show_board();
        self.context.say_words(words.clone());
        self.context.ask(Effect::Reveal(Part::Alert));
        self.alert = Some(words);
    }
}
