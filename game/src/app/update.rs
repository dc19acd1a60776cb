//! What each event does.

use std::mem::take;

use super::coaching::Coaching;
use super::offers::{Discarded, Offers};
use super::playing::Reply;
use super::practising::PuzzleView;
use super::puzzles::Puzzles;
use super::round::Round;
use super::scores::{Records, Scores, Tally};
use super::settings::Settings;
use super::sharing::Exchange;
use super::store::{Storage, Store};
use super::stored::Switch;
use super::{Effect, Event, TimerId, View};
use crate::ai::Computer;
use crate::rules::Column;
use crate::text::{Catalog, Key};

/// `playing`, `practising`, `coaching`, `sharing`, `carrying` and `cues` hold the rest of its methods.
pub(crate) struct App<S> {
    pub(super) catalog: Catalog,
    pub(super) store: Store<S>,
    pub(super) computer: Computer,
    pub(super) round: Round,
    /// The round's settings, or those to go back to after a diagram or a puzzle.
    pub(super) own_settings: Settings,
    pub(super) puzzles: Puzzles,
    /// The computer and the coach share one solver, and never work at the same time.
    pub(super) reply: Option<Reply>,
    pub(super) coaching: Coaching,
    /// The latest timer, and the only one that still matters.
    pub(super) timer: TimerId,
    pub(super) offers: Offers,
    pub(super) exchange: Exchange,
    /// The column that is the board's Tab stop.
    pub(super) cursor: Column,
    pub(super) effects: Vec<Effect>,
    /// What this tab last read or wrote of its rounds. It writes only a change, so as to spare another's.
    saved: [Option<String>; 2],
}

impl<S: Storage> App<S> {
    pub(crate) fn start(catalog: Catalog, puzzles: Puzzles, storage: S, seed: u64) -> (Self, Vec<Effect>) {
        let store = Store::open(storage);
        let [round, discarded] = store.data().rounds();
        let round = round.unwrap_or_else(|| Round::new(store.data().settings()));
        let mut app = Self {
            own_settings: if round.given.is_some() { store.data().settings() } else { round.settings },
            round,
            puzzles,
            catalog,
            store,
            computer: Computer::new(seed),
            reply: None,
            coaching: Coaching::Idle,
            timer: 0,
            offers: Offers::default(),
            exchange: Exchange::default(),
            cursor: Column::CENTRE,
            effects: Vec::new(),
            saved: [None, None],
        };
        if let Some(discarded) = discarded {
            app.offers.add(Discarded::Game(discarded));
        }
        app.saved = app.round_lines();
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
            Event::NewGame => self.begin(Round::new(self.own_settings), Key::NewGame),
            Event::Undo => self.go_to(self.round.undo_point(), Key::Undone, Key::NothingToUndo),
            Event::Redo => self.go_to(self.round.redo_point(), Key::Redone, Key::NothingToRedo),
            Event::Hint => self.ask_hint(),
            Event::ToggleThreats => self.toggle(Switch::Threats),
            Event::ToggleVerdicts => self.toggle(Switch::Verdicts),
            Event::ToggleSound => self.toggle_cues(Switch::Sound),
            Event::ToggleVibration => self.toggle_cues(Switch::Vibration),
            Event::OpenReview => self.open_review(),
            Event::Step(step) => self.step(step),
            Event::Retry => self.retry(),
            Event::CloseReview => self.close_review(),
            Event::Share(page) => self.share(page),
            Event::Copied => self.note_copy(),
            Event::TogglePasting => self.toggle_pasting(),
            Event::Pasted(text) => self.open_pasted(&text),
            Event::Linked(link) => self.open_link(&link),
            Event::PlayFrom(moves) => self.play_from(&moves),
            Event::PuzzleOfLength(win_in) => self.open_puzzle(&|puzzles| puzzles.of_length(win_in), false),
            Event::DailyPuzzle(day) => self.open_puzzle(&|puzzles| puzzles.daily(day), true),
            Event::NextPuzzle => self.next_puzzle(),
            Event::RetryPuzzle => self.retry_puzzle(),
            Event::Choose { name, value } => {
                let settings = self.round.settings.with(&name, &value);
                if settings != self.round.settings {
                    self.begin(Round::new(settings), Key::NewGame);
                }
            }
            Event::Shortcuts(on) => self.store.edit(|data| data.turn(Switch::Shortcuts, on)),
            Event::ResetTally => match self.edit_scores(|scores| take(&mut scores.tally)) {
                tally if tally == Tally::default() => self.say(&[Key::TallyEmpty]),
                tally => self.offer(Discarded::Tally(tally)),
            },
            Event::ClearRecords => match self.edit_scores(|scores| take(&mut scores.records)) {
                records if records == Records::default() => self.say(&[Key::RecordsEmpty]),
                records => self.offer(Discarded::Records(records)),
            },
            Event::Restore => self.restore(),
            Event::SaveCopy => self.save_copy(),
            Event::ExportScores => self.export_scores(),
            Event::ChooseScores => self.effects.push(Effect::ChooseFile),
            Event::ImportScores(text) => self.import_scores(text),
            // If it cannot be read, what is in memory stands.
            Event::StorageChanged => drop(self.store.refresh()),
            Event::Waited(id) => self.land(id),
            Event::Thought => {
                self.reply_if_ready();
                self.tell_findings();
            }
        }
        self.finish(was_unsaved)
    }

    /// Advances the computer's or the coach's work by up to `nodes`, and says whether there is more to do.
    pub(crate) fn think(&mut self, nodes: u32) -> bool {
        match &mut self.reply {
            Some(reply) => reply.advance(nodes),
            None => self.coaching.advance(nodes),
        }
    }

    /// Whether thinking has found something to show since this was last asked.
    pub(crate) fn take_news(&self) -> bool {
        self.coaching.take_news() || self.reply.as_ref().is_some_and(|reply| reply.found_slip)
    }

    pub(crate) fn has_shortcuts(&self) -> bool {
        self.store.data().is_on(Switch::Shortcuts)
    }

    pub(crate) fn view(&self) -> View {
        let text = |key| self.catalog.get(key).to_owned();
        View {
            offer: self.offers.latest().map(|offer| text(offer.message())),
            warning: self.store.is_unsaved().then(|| text(Key::Unsaved)),
            exchange: self.exchange.clone(),
            puzzle: PuzzleView::new(&self.round, &self.puzzles, &self.catalog),
            progress: self.puzzles.progress(),
            ..View::new(&self.round, self.store.data(), &self.coaching, self.cursor, &self.catalog)
        }
    }

    /// Saves the game and hands over the effects, telling the player once when the storage stops working.
    fn finish(&mut self, was_unsaved: bool) -> Vec<Effect> {
        self.follow_switches();
        self.puzzles.follow(self.store.data().solved());
        let lines = self.round_lines();
        if lines != self.saved {
            self.store.edit(|data| data.set_rounds(&lines));
            self.saved = lines;
        }
        if self.store.is_unsaved() && !was_unsaved {
            self.say_next(&[Key::Unsaved]);
        }
        take(&mut self.effects)
    }

    fn round_lines(&self) -> [Option<String>; 2] {
        [self.round.line(), self.offers.first_game().and_then(Round::line)]
    }

    pub(super) fn toggle(&mut self, switch: Switch) {
        let on = !self.store.data().is_on(switch);
        self.store.edit(|data| data.turn(switch, on));
    }

    pub(super) fn offer(&mut self, discarded: Discarded) {
        self.say(&[discarded.message(), Key::CanRestore]);
        self.offers.add(discarded);
    }

    fn restore(&mut self) {
        match self.offers.take_latest() {
            Some(Discarded::Game(round)) => {
                self.put_on_board(round);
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
            Some(Discarded::Import(import)) => self.take_import_back(&import),
            None => {}
        }
    }

    fn edit_scores<T>(&mut self, change: impl FnOnce(&mut Scores) -> T) -> T {
        self.store.edit(|data| data.edit_scores(change))
    }

    pub(super) fn say(&mut self, sentences: &[Key]) {
        self.effects.push(Effect::Say(self.catalog.join(sentences)));
    }

    pub(super) fn say_next(&mut self, sentences: &[Key]) {
        self.effects.push(Effect::SayNext(self.catalog.join(sentences)));
    }

    pub(super) fn say_turn(&mut self) {
        self.effects.push(Effect::SayNext(self.round.status(&self.catalog)));
    }
}
