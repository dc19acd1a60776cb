//! Moves, undo and redo, the computer's reply, and the count at the end.

use std::mem::{replace, take};

use super::coaching::Coaching;
use super::cues::CueKind;
use super::offers::Discarded;
use super::round::Round;
use super::scores::Tally;
use super::sharing::Exchange;
use super::store::Storage;
use super::update::App;
use super::{Effect, TimerId};
use crate::ai::Thinking;
use crate::rules::{Column, Outcome, Refusal};
use crate::solver::Task;
use crate::text::Key;

/// The longest fall of a disc in `board.css`. The computer's reply waits for it.
const LANDING_MS: u16 = 560;

/// The computer's move on its way. It is played once it is chosen and the last disc has landed.
pub(super) struct Reply {
    /// In a puzzle, whether the player's move still wins in time. It is settled first.
    check: Option<Task<bool>>,
    /// The check has failed, and the player has yet to be told.
    pub(super) found_slip: bool,
    thinking: Thinking,
    chosen: Option<Column>,
    landed: bool,
}

impl Reply {
    /// Visits up to `nodes`, and says whether there is more to do.
    pub(super) fn advance(&mut self, nodes: u32) -> bool {
        if let Some(check) = &mut self.check {
            if let Some(in_time) = check.advance(nodes) {
                (self.check, self.found_slip) = (None, !in_time);
            }
            return true;
        }
        self.chosen = self.thinking.advance(nodes);
        self.chosen.is_none()
    }
}

impl<S: Storage> App<S> {
    pub(super) fn press(&mut self, column: Column) {
        if self.round.is_computer_s_turn() {
            return;
        }
        match self.play(column) {
            Ok(report) => {
                self.offers.clear();
                self.effects.push(Effect::Say(report));
            }
            Err(Refusal::ColumnFull) => {
                self.round.refused = Some(column);
                self.cue(CueKind::Refusal, None);
                self.effects.push(Effect::Say(self.round.status(&self.catalog)));
            }
            Err(Refusal::GameOver) => self.say(&[Key::GameOver]),
        }
    }

    pub(super) fn land(&mut self, timer: TimerId) {
        if let Some(reply) = &mut self.reply {
            reply.landed |= timer == self.timer;
        }
        self.reply_if_ready();
    }

    pub(super) fn reply_if_ready(&mut self) {
        if self.reply.as_mut().is_some_and(|reply| take(&mut reply.found_slip)) {
            self.round.set_slip(Some(self.round.game.moves().len() - 1));
            self.effects.extend(self.round.slip_words(&self.catalog).map(Effect::SayNext));
        }
        if let Some(Reply { chosen: Some(column), landed: true, .. }) = self.reply
            && let Ok(report) = self.play(column)
        {
            self.effects.push(Effect::SayNext(report));
        }
    }

    /// Makes a move for either side, and gives the words that announce it.
    fn play(&mut self, column: Column) -> Result<String, Refusal> {
        self.round.play(column)?;
        // A number that could not be stored may since have been given out by another tab.
        if self.round.number == 0 || self.store.is_unsaved() {
            self.round.number = self.store.edit(|data| data.number_a_game());
        }
        if let Some(outcome) = self.round.game.outcome() {
            self.count(outcome);
        }
        if self.round.is_solved() {
            self.store.edit(|data| data.note_solved(&self.round.opening()));
        }
        self.cue_move();
        self.begin_turn();
        Ok(self.round.report(&self.catalog))
    }

    /// Puts the round's first `count` moves on the board and says `done`, or says `refusal` for `None`.
    pub(super) fn go_to(&mut self, count: Option<usize>, done: Key, refusal: Key) {
        let Some(count) = count else { return self.say(&[refusal]) };
        self.round.go_to(count);
        self.begin_turn();
        self.say(&[done]);
        self.say_turn();
    }

    /// Drops all that was about the last position, and starts a search if the computer is to move.
    pub(super) fn begin_turn(&mut self) {
        (self.reply, self.coaching) = (None, Coaching::Idle);
        self.exchange.forget_position();
        if self.round.is_computer_s_turn()
            && let Some(thinking) = self.computer.think(self.round.settings.level, &self.round.game)
        {
            let check = self.round.check(self.computer.solver());
            self.reply = Some(Reply { check, found_slip: false, thinking, chosen: None, landed: false });
            self.timer = self.timer.wrapping_add(1);
            self.effects.extend([Effect::Think, Effect::Wait { id: self.timer, milliseconds: LANDING_MS }]);
        }
    }

    /// Only a game's first end counts, in whichever tab it comes.
    fn count(&mut self, outcome: Outcome) {
        let Round { settings, number, helped, .. } = self.round;
        if replace(&mut self.round.counted, true) {
            return;
        }
        let earns_record =
            settings.computer().is_some() && outcome == Outcome::Win(settings.color) && !helped;
        let discs = self.round.game.discs_of(settings.color);
        self.round.set_record = self.store.edit(|data| {
            data.note_end(number)
                && data.edit_scores(|scores| {
                    scores.tally.add(Tally::of(outcome));
                    earns_record && scores.records.submit(settings.level, discs)
                })
        });
    }

    /// Puts `round` on the board and says `words`. An unfinished game that was there can be restored.
    pub(super) fn begin(&mut self, round: Round, words: Key) {
        let old = self.put_on_board(round);
        self.say(&[words]);
        if old.is_worth_restoring() && old.line() != self.round.line() {
            self.say_next(&[Key::GameDiscarded, Key::CanRestore]);
            self.offers.add(Discarded::Game(old));
        }
        self.say_turn();
    }

    /// Gives back the round that was there.
    pub(super) fn put_on_board(&mut self, round: Round) -> Round {
        let old = replace(&mut self.round, round);
        let (before, settings) = (self.own_settings, self.round.settings);
        if settings != before && self.round.given.is_none() {
            self.store.edit(|data| data.change_settings(before, settings));
            self.own_settings = settings;
        }
        self.exchange = Exchange::default();
        self.begin_turn();
        old
    }
}
