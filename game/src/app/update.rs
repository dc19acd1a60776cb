//! What each event does.

use std::mem::{replace, take};

use super::offers::{Discarded, Offers};
use super::round::Round;
use super::scores::{Records, Scores, Tally};
use super::settings::Settings;
use super::store::{Storage, Store};
use super::{Effect, Event, TimerId, View};
use crate::ai::{Computer, Thinking};
use crate::rules::{Column, Game, Outcome, Refusal};
use crate::text::{Catalog, Key};

/// The longest fall of a disc in `board.css`. The computer's reply waits for it.
const LANDING_MS: u16 = 560;

/// The computer's move on its way. It is played once it is chosen and the last disc has landed.
struct Reply {
    thinking: Thinking,
    chosen: Option<Column>,
    landed: bool,
}

pub(crate) struct App<S> {
    catalog: Catalog,
    store: Store<S>,
    computer: Computer,
    round: Round,
    reply: Option<Reply>,
    /// The latest timer, and the only one that still matters.
    timer: TimerId,
    offers: Offers,
    /// The column that is the board's Tab stop.
    cursor: Column,
    effects: Vec<Effect>,
}

impl<S: Storage> App<S> {
    pub(crate) fn start(catalog: Catalog, storage: S, seed: u64) -> (Self, Vec<Effect>) {
        let store = Store::open(storage);
        let mut app = Self {
            round: Round::new(Game::default(), store.data().settings()),
            catalog,
            store,
            computer: Computer::new(seed),
            reply: None,
            timer: 0,
            offers: Offers::default(),
            cursor: Column::CENTRE,
            effects: Vec::new(),
        };
        app.begin_turn();
        let effects = app.finish(false);
        (app, effects)
    }

    pub(crate) fn update(&mut self, event: Event) -> Vec<Effect> {
        let was_unsaved = self.store.is_unsaved();
        match event {
            Event::Drop(column) => self.press(column),
            Event::Focused(column) => self.cursor = column,
            Event::MoveFocus(column) => {
                self.cursor = column;
                self.effects.push(Effect::Focus(column));
            }
            Event::NewGame => self.new_game(self.round.settings),
            Event::Choose { name, value } => {
                let settings = self.round.settings.with(&name, &value);
                if settings != self.round.settings {
                    self.new_game(settings);
                }
            }
            Event::Shortcuts(on) => self.store.edit(|data| data.set_shortcuts(on)),
            Event::ResetTally => match self.edit_scores(|scores| take(&mut scores.tally)) {
                tally if tally == Tally::default() => self.say(&[Key::TallyEmpty]),
                tally => self.offer(Discarded::Tally(tally)),
            },
            Event::ClearRecords => match self.edit_scores(|scores| take(&mut scores.records)) {
                records if records == Records::default() => self.say(&[Key::RecordsEmpty]),
                records => self.offer(Discarded::Records(records)),
            },
            Event::Restore => self.restore(),
            // If it cannot be read, what is in memory stands.
            Event::StorageChanged => drop(self.store.refresh()),
            Event::Waited(id) => {
                if let Some(reply) = &mut self.reply {
                    reply.landed |= id == self.timer;
                }
                self.reply_if_ready();
            }
            Event::Thought => self.reply_if_ready(),
        }
        self.finish(was_unsaved)
    }

    /// Advances the computer's search by up to `nodes`, and says whether there is more to do.
    pub(crate) fn think(&mut self, nodes: u32) -> bool {
        self.reply.as_mut().is_some_and(|reply| {
            reply.chosen = reply.thinking.advance(nodes);
            reply.chosen.is_none()
        })
    }

    pub(crate) fn has_shortcuts(&self) -> bool {
        self.store.data().shortcuts()
    }

    pub(crate) fn view(&self) -> View {
        let text = |key| self.catalog.get(key).to_owned();
        View {
            offer: self.offers.latest().map(|offer| text(offer.message())),
            warning: self.store.is_unsaved().then(|| text(Key::Unsaved)),
            ..View::new(&self.round, self.store.data(), self.cursor, &self.catalog)
        }
    }

    /// Hands over the effects, telling the player once when the storage stops working.
    fn finish(&mut self, was_unsaved: bool) -> Vec<Effect> {
        if self.store.is_unsaved() && !was_unsaved {
            self.effects.push(Effect::SayNext(self.catalog.get(Key::Unsaved).to_owned()));
        }
        take(&mut self.effects)
    }

    fn press(&mut self, column: Column) {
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
                self.effects.push(Effect::Say(self.round.status(&self.catalog)));
            }
            Err(Refusal::GameOver) => self.say(&[Key::GameOver]),
        }
    }

    fn reply_if_ready(&mut self) {
        if let Some(Reply { chosen: Some(column), landed: true, .. }) = self.reply
            && let Ok(report) = self.play(column)
        {
            self.effects.push(Effect::SayNext(report));
        }
    }

    /// Makes a move for either side, and gives the words that announce it.
    fn play(&mut self, column: Column) -> Result<String, Refusal> {
        let cell = self.round.game.play(column)?;
        self.round.refused = None;
        if let Some(outcome) = self.round.game.outcome() {
            self.count(outcome);
        }
        self.begin_turn();
        Ok(self.round.report(cell, &self.catalog))
    }

    /// Drops any earlier search, and starts one if the computer is to move.
    fn begin_turn(&mut self) {
        self.reply = None;
        if self.round.is_computer_s_turn()
            && let Some(thinking) = self.computer.think(self.round.settings.level, &self.round.game)
        {
            self.reply = Some(Reply { thinking, chosen: None, landed: false });
            self.timer = self.timer.wrapping_add(1);
            self.effects.extend([Effect::Think, Effect::Wait { id: self.timer, milliseconds: LANDING_MS }]);
        }
    }

    fn count(&mut self, outcome: Outcome) {
        let Settings { level, color, .. } = self.round.settings;
        let beat_computer = self.round.settings.computer().is_some() && outcome == Outcome::Win(color);
        let discs = self.round.game.discs_of(color);
        self.round.set_record = self.edit_scores(|scores| {
            scores.tally.add(Tally::of(outcome));
            beat_computer && scores.records.submit(level, discs)
        });
    }

    fn new_game(&mut self, settings: Settings) {
        let old = self.put_on_board(Game::default(), settings);
        if old.is_worth_restoring() {
            self.offer(Discarded::Game(old.game, old.settings));
        } else {
            self.say(&[Key::NewGame]);
        }
        self.say_turn();
    }

    /// Gives back the round that was there.
    fn put_on_board(&mut self, game: Game, settings: Settings) -> Round {
        let old = replace(&mut self.round, Round::new(game, settings));
        if settings != old.settings {
            self.store.edit(|data| data.change_settings(old.settings, settings));
        }
        self.begin_turn();
        old
    }

    fn offer(&mut self, discarded: Discarded) {
        self.say(&[discarded.message(), Key::CanRestore]);
        self.offers.add(discarded);
    }

    fn restore(&mut self) {
        match self.offers.take_latest() {
            Some(Discarded::Game(game, settings)) => {
                self.put_on_board(game, settings);
                self.say(&[Key::GameRestored]);
                self.say_turn();
            }
            Some(Discarded::Tally(tally)) => {
                self.edit_scores(|scores| scores.tally.add(tally));
                self.say(&[Key::TallyRestored]);
            }
            Some(Discarded::Records(records)) => {
                self.edit_scores(|scores| scores.records.merge(records));
                self.say(&[Key::RecordsRestored]);
            }
            None => {}
        }
    }

    fn edit_scores<T>(&mut self, change: impl FnOnce(&mut Scores) -> T) -> T {
        self.store.edit(|data| {
            let mut scores = data.scores();
            let result = change(&mut scores);
            data.set_scores(&scores);
            result
        })
    }

    fn say(&mut self, sentences: &[Key]) {
        let sentences: Vec<&str> = sentences.iter().map(|&key| self.catalog.get(key)).collect();
        self.effects.push(Effect::Say(sentences.join(" ")));
    }

    fn say_turn(&mut self) {
        self.effects.push(Effect::SayNext(self.round.status(&self.catalog)));
    }
}
