//! Acts on what each feature says has happened: changes the player, and tells the other features.

use super::board::{full_name, narration};
use super::effect::{CueKind, Effect, Part};
use super::event::Navigate;
use super::progress::{self, files};
use super::route::Screen;
use super::state::State;
use super::study::{self, Layer, review};
use super::{friends, learn, offers, play, puzzles, settings};
use crate::coach::Goal;
use crate::player::activity::{Activity, Kind, Origin, Settings};
use crate::player::{Discard, Switch};
use crate::rules::Game;
use crate::text::Key;

impl State {
    pub(super) fn on_play(&mut self, event: play::Event) {
        let is_hint = matches!(event, play::Event::Nudge | play::Event::Hint);
        let tried = if let play::Event::Drop(column) = event { Some(column) } else { None };
        match event {
            play::Event::Drop(column) if self.study.layer() != Layer::Game => {
                return self.on_review(review::Event::Column(column));
            }
            play::Event::Focused(column) => return self.play.focus(column),
            // The study board shows every column's outcome already.
            _ if is_hint && self.play.activity().is_study() => {}
            _ if (is_hint || tried.is_some())
                && self.puzzles.corrects(tried, self.play.activity(), &mut self.context) =>
            {
                self.note_help();
            }
            _ => {
                if is_hint && self.play.activity().is_over() {
                    self.study.close_line();
                } else if is_hint {
                    self.study.close();
                }
                let outcome = self.play.update(event, &self.player, &mut self.context);
                self.after_play(outcome);
            }
        }
        if event != play::Event::NewGame {
            self.show_board();
        }
    }

    /// Tells what the computer has found, and plays its move once that is due. It waits while the game is studied.
    pub(super) fn use_reply(&mut self) {
        while self.study.layer() == Layer::Game
            && let Some(outcome) = self.play.use_findings(&self.player, &mut self.context)
        {
            self.after_play(Some(outcome));
        }
    }

    fn after_play(&mut self, outcome: Option<play::Outcome>) {
        let (activity, time) = (self.play.activity().clone(), self.context.time);
        match outcome {
            None => {}
            Some(play::Outcome::Moved { by_person }) => {
                let new_id = self.player.new_game_id(time.second, self.context.random_id());
                self.player.note_move(&activity, new_id, time.day);
                if by_person && activity.is_own() {
                    self.player.end_offers();
                }
                self.play.catch_up(&self.player, &mut self.context);
                self.forget_position();
                if let Some(outlook) = self.outlook() {
                    let offered = outlook.next.map(|(_, words)| words).unwrap_or_default();
                    self.context.ask(Effect::SayNext(narration::sentences(&[&outlook.text, &offered])));
                }
            }
            Some(play::Outcome::Stepped) => {
                self.player.keep(&activity);
                self.forget_position();
            }
            Some(play::Outcome::Judged | play::Outcome::Hinted) => {
                self.player.note_attempt(&activity, time.day)
            }
            Some(play::Outcome::NewGameAsked) => self.ask_new_game(self.player.own_game().settings()),
            Some(play::Outcome::LineAsked(line)) => self.study.play_out(line, &mut self.context),
        }
    }

    pub(super) fn on_review(&mut self, event: review::Event) {
        let activity = self.play.activity();
        // There is nothing in the player's own game to study yet, so it need not count as helped.
        if event == review::Event::Open && activity.is_own() && !activity.is_begun() {
            return self.open_study(&[activity.game().clone()]);
        }
        if event == review::Event::Open && *self.navigation.screen() == Screen::Settings {
            self.navigation.show(Screen::Play, &mut self.context);
        }
        match self.study.update(event, activity, &self.player, &mut self.context) {
            study::Outcome::Nothing => return,
            study::Outcome::Shown => self.note_review(),
            study::Outcome::VariationPlayed(line) => self.player.add_variation(activity.game(), &line),
            study::Outcome::PracticeAsked(start) => return self.on_learn(learn::Event::PlayFrom(start)),
            study::Outcome::ReviewClosed if activity.is_study() => return self.open(self.player.own_game()),
            study::Outcome::ReviewClosed => self.play.say_status(&self.player, &mut self.context),
            study::Outcome::Rewind(index) if !self.play.activity().kind().allows_rewinding() => {
                return self.open_position(self.play.activity().game().first(index), None);
            }
            study::Outcome::Rewind(index) => {
                let outcome = self.play.retry(index, &self.player, &mut self.context);
                self.after_play(outcome);
            }
        }
        self.friends.forget_outgoing();
        self.show_board();
    }

    /// The review of an open game or of a failed puzzle shows the best moves, which is help.
    pub(super) fn note_review(&mut self) {
        if self.study.has_review() && self.play.activity().is_unaided() {
            self.note_help();
        }
    }

    fn note_help(&mut self) {
        self.change_board(Activity::mark_hinted);
        let activity = self.play.activity();
        if activity.turn().is_some() {
            self.player.note_attempt(activity, self.context.time.day);
        }
    }

    /// The first of `lines` is the game, and the others are its variations. The last is shown.
    fn open_study(&mut self, lines: &[Game]) {
        let Some((game, shown)) = lines.first().zip(lines.last()) else { return };
        lines.iter().for_each(|line| self.player.add_variation(game, line));
        self.open(Activity::new(Kind::Study { game: game.clone() }));
        self.study.review_at(shown, self.play.activity(), &mut self.context);
    }

    /// Opens the game that has been found for a board that was set up or pasted.
    pub(super) fn use_order(&mut self) {
        match self.study.take_order(&mut self.context) {
            None => {}
            Some(Ok(game)) => {
                self.open_study(&[game]);
                self.context.say(&[Key::OrderMadeUp]);
            }
            Some(Err(cause)) => {
                self.friends.refuse_pasted(cause, &mut self.context);
                self.show_board();
            }
        }
    }

    pub(super) fn on_learn(&mut self, event: learn::Event) {
        match self.learn.update(event, &self.player, &mut self.context) {
            None => {}
            Some(learn::Outcome::PracticeChosen(practice)) => self.open(*practice),
            Some(learn::Outcome::StudyAsked(game)) => self.open_study(&[game]),
            Some(learn::Outcome::ExerciseSolved(position)) => self.player.solve_exercise(&position),
        }
    }

    pub(super) fn on_puzzles(&mut self, event: puzzles::Event) {
        match self.puzzles.update(event, self.play.activity(), &self.player, &mut self.context) {
            None => {}
            Some(puzzles::Outcome::LineAsked(line)) => {
                self.study.play_out(line, &mut self.context);
                self.show_board();
            }
            Some(puzzles::Outcome::Chosen(activity)) => self.open(activity),
            Some(puzzles::Outcome::NoneLeft) => self.navigation.show(Screen::Progress, &mut self.context),
        }
    }

    pub(super) fn on_progress(&mut self, event: progress::Event) {
        match self.progress.update(event, &self.player) {
            None => {}
            Some(progress::Outcome::OpponentChosen(settings)) => {
                if !self.hides_unfinished_game() {
                    let catalog = &self.context.catalog;
                    let words = catalog.fill(Key::YourOpponent, &[&full_name(settings.opponent, catalog)]);
                    self.context.say_words(words);
                }
                self.ask_new_game(settings);
                self.navigate(Navigate::CloseSettings);
            }
            Some(progress::Outcome::WaitingGameChosen(game)) => {
                self.player.switch_own_game(&game);
                self.open(game);
            }
            Some(progress::Outcome::PastGameChosen(game)) => {
                self.open(game);
                self.on_review(review::Event::Open);
            }
            Some(progress::Outcome::MoreShown) => self.navigation.show(Screen::Progress, &mut self.context),
            Some(progress::Outcome::ClearingAsked(discard)) if self.player.clear(discard) => {
                if self.play.activity().id().is_past_game() && discard == Discard::History {
                    self.put_on_board(self.player.own_game());
                }
                self.offer_scores(discard);
            }
            Some(progress::Outcome::ClearingAsked(discard)) => {
                self.context.say(&[offers::words(discard).needless])
            }
        }
    }

    pub(super) fn on_files(&mut self, event: files::Event) {
        if event == files::Event::Export {
            self.identity();
        }
        match self.files.update(event, &self.player, &mut self.context) {
            None => {}
            Some(files::Outcome::Noted(screen)) => self.navigation.show(screen, &mut self.context),
            Some(files::Outcome::FileRead(entries)) => {
                let has_added = self.player.import(entries);
                self.files.note_import(has_added, &mut self.context);
                self.navigation.show(Screen::Progress, &mut self.context);
                if has_added {
                    self.follow_player();
                    self.offer_scores(Discard::Import);
                }
            }
        }
    }

    pub(super) fn on_friends(&mut self, event: friends::Event) {
        let activity = self.play.activity();
        let address = || self.study.address(activity.game(), &self.player);
        let event = match event {
            friends::Event::Share(page) if activity.is_study() => friends::Event::ShareStudy(page, address()),
            friends::Event::ShareStudy(page, _) => friends::Event::ShareStudy(page, address()),
            event => event,
        };
        match self.friends.update(event, self.play.activity(), &self.player, &mut self.context) {
            None => {}
            Some(friends::Outcome::FieldShown) => self.show_board(),
            Some(friends::Outcome::StudyArrived(lines)) => self.open_study(&lines),
            Some(friends::Outcome::GridArrived(layout)) => self.study.seek_order(layout, &mut self.context),
            Some(friends::Outcome::Sent) => self.change_board(Activity::mark_sent),
            Some(friends::Outcome::CutMoveArrived(start)) => {
                self.open_position(start, None);
                self.show_alert(Key::MaybeCut);
            }
            Some(friends::Outcome::GameChosen(game)) => self.open(game),
            Some(friends::Outcome::MoveArrived(game)) => {
                if let Some(cell) = game.game().last_cell() {
                    self.context.say_words(narration::last_move(&game, game.game(), &self.context.catalog));
                    self.context.cue(CueKind::Move, Some(cell.row));
                    self.context.ask(Effect::DropLastDisc);
                }
                self.open(game);
            }
            Some(friends::Outcome::PositionArrived(start, goal)) => self.open_position(start, goal),
            Some(friends::Outcome::RemovalAsked(id)) if self.player.remove_friend_game(&id) => {
                self.open(self.player.own_game());
                self.context.say(&[Key::GameRemoved, Key::CanRestore]);
            }
            Some(friends::Outcome::RemovalAsked(_)) => {}
            Some(friends::Outcome::Refused(cause)) => self.show_message(cause),
        }
    }

    pub(super) fn on_settings(&mut self, event: &settings::Event) {
        match settings::update(event, self.play.activity(), &self.player, &mut self.context) {
            None => {}
            Some(settings::Outcome::GameChosen(settings)) => self.ask_new_game(settings),
            Some(settings::Outcome::Toggled(switch)) => {
                self.player.toggle(switch);
                if switch.is_help() {
                    // A game in which the player has seen threats or outcomes sets no record.
                    if self.play.activity().is_half_done() {
                        self.change_board(Activity::mark_helped);
                    }
                    self.show_board_or_settings();
                }
            }
        }
    }

    /// With nothing on offer, Restore leads from a puzzle, a practice or a link to the player's own game.
    pub(super) fn on_offers(&mut self, event: offers::Event) {
        let in_view = self.in_view();
        match (event, offers::shown(in_view, &self.player)) {
            (offers::Event::Dismiss, _) => self.player.end_offers(),
            (offers::Event::Restore, None) if in_view.own_game => {}
            (offers::Event::Restore, None) => self.open(self.player.own_game()),
            (offers::Event::Restore, Some(discard)) => {
                self.context.say(&[offers::words(discard).restored]);
                if let Some(game) = self.player.restore() {
                    return self.open(game);
                }
                self.follow_player();
                if in_view.progress {
                    self.context.ask(Effect::Reveal(Part::Tally))
                } else {
                    self.show_board()
                }
            }
        }
    }

    pub(super) fn start_background_work(&mut self) {
        self.play.obey_switches(self.study.has_review(), &self.player, &mut self.context);
        self.puzzles.guide(self.play.activity(), &self.player, &mut self.context);
        while let Some(lesson) = self.puzzles.seek_lesson(&self.player, &mut self.context) {
            self.player.note_lesson(lesson.game_id, lesson.drill.as_ref());
        }
    }

    fn offer_scores(&mut self, discard: Discard) {
        let is_tally_in_view = self.in_view().own_game && *self.navigation.screen() == Screen::Play;
        if self.navigation.is_wide() || !is_tally_in_view || discard == Discard::History {
            self.navigation.show(Screen::Progress, &mut self.context);
        }
        self.context.say(&[offers::words(discard).done, Key::CanRestore]);
        self.context.ask(Effect::Reveal(Part::Offer));
    }

    fn hides_unfinished_game(&self) -> bool {
        !self.play.activity().is_own() && self.player.own_game().is_half_done()
    }

    /// An unfinished game is never discarded unseen: while something else is on the board, it is shown instead.
    fn ask_new_game(&mut self, settings: Settings) {
        if self.hides_unfinished_game() {
            self.open(self.player.own_game());
            return self.show_alert(Key::UnfinishedGame);
        }
        self.start_new_game(settings);
    }

    pub(super) fn start_new_game(&mut self, settings: Settings) {
        let takes_turns = self.player.is_on(Switch::Alternate) && settings.computer().is_none();
        let has_discarded = self.player.start_new_game(settings, takes_turns);
        self.context.names = self.names();
        self.put_on_board(self.player.own_game());
        self.context.say(&[Key::NewGame]);
        if has_discarded {
            self.context.say(&[Key::GameDiscarded, Key::CanRestore]);
        }
        self.play.say_status(&self.player, &mut self.context);
        self.show_board_or_settings();
    }

    /// Opens a link's position: as a puzzle if it is one with the `claimed` goal, and else for two players.
    fn open_position(&mut self, start: Game, claimed: Option<Goal>) {
        let puzzle = claimed
            .and_then(|_| self.puzzles.find(Origin::Puzzle, start.clone(), &self.player, &self.context));
        let puzzle = puzzle.filter(|puzzle| puzzle.attempt().map(|attempt| attempt.goal) == claimed);
        self.open(puzzle.unwrap_or_else(|| self.player.restarted(Kind::Link { start })));
    }
}
