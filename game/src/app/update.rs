//! The path of every event: read the store, hand the event to its feature, note the new place, write the store.

use super::context::{Context, Time};
use super::effect::{Effect, HistoryEntry};
use super::event::{Event, Navigate};
use super::jobs::Progress;
use super::learn::Learn;
use super::puzzles::{self, Puzzles};
use super::route::Screen;
use super::state::State;
use super::study::Layer;
use super::view::View;
use super::{learn, play};
use crate::player::{Course, Player, Switch};
use crate::storage::{Storage, Store, Trouble};
use crate::text::{Catalog, Key};

/// What the page gives the app to start with.
pub(crate) struct Setup<'a> {
    pub(crate) catalog: Catalog,
    pub(crate) course: Course,
    /// As `Puzzles::new` reads them.
    pub(crate) puzzles: &'a str,
    /// The guide's index and its figures, as `Learn::new` reads them.
    pub(crate) guide: &'a str,
    pub(crate) figures: &'a str,
    pub(crate) storage: Box<dyn Storage>,
    pub(crate) seed: u64,
    pub(crate) time: Time,
    pub(crate) is_wide: bool,
    pub(crate) entry: HistoryEntry,
}

pub(crate) struct App {
    store: Store,
    pub(super) state: State,
}

impl App {
    pub(crate) fn start(setup: Setup) -> (Self, Vec<Effect>) {
        let (mut store, mut player) = (Store::new(setup.storage, 1), Player::new(setup.course));
        let is_damaged = store.load(&mut player);
        let mut state = State::new(player, Context::new(setup.catalog, setup.seed));
        state.context.time = setup.time;
        state.learn = Learn::new(setup.guide, setup.figures, &state.player);
        state.puzzles = Puzzles::new(setup.puzzles);
        state.navigation.resize(setup.is_wide);
        state.put_on_board(state.player.last_open());
        state.arrive(&setup.entry);
        if is_damaged {
            state.show_alert(Key::Damaged);
        }
        state.navigation.record(state.history_entry(), true, &mut state.context);
        let mut app = Self { store, state };
        let mut effects = app.finish(None);
        // A page that opens on the board leaves the focus where the browser puts it.
        effects.retain(|effect| !matches!(effect, Effect::Enter(id, _) if id == Screen::Play.id()));
        (app, effects)
    }

    /// Sets the time at which the next events happen.
    pub(crate) const fn set_time(&mut self, time: Time) {
        self.state.context.time = time;
    }

    pub(crate) fn update(&mut self, event: Event) -> Vec<Effect> {
        let (state, trouble_before) = (&mut self.state, self.store.trouble());
        let (layer_before, screen_before) = (state.study.layer(), state.navigation.screen().clone());
        let activity_before = state.play.activity().id();
        let is_damaged = self.store.load(&mut state.player);
        let is_overtaken = state.catch_up();

        let is_link =
            matches!(event, Event::Navigate(Navigate::Follow(_) | Navigate::Bar(_) | Navigate::Next(_)));
        let is_next_puzzle = event == Event::Puzzles(puzzles::Event::Next);
        match event {
            // It was meant for a position that another page has since played on from.
            Event::Play(play::Event::Drop(_) | play::Event::Undo | play::Event::Redo) if is_overtaken => {}
            event => state.route(event),
        }
        if is_damaged {
            state.show_alert(Key::Damaged);
        }

        let has_closed_layer =
            state.study.layer() < layer_before && state.play.activity().id() == activity_before;
        if !state.navigation.is_board_in_view() {
            state.study.close_line();
        }
        let has_closed_settings =
            screen_before == Screen::Settings && *state.navigation.screen() == Screen::Play;
        let is_step_forward = is_link || !(has_closed_layer || has_closed_settings || is_next_puzzle);
        state.navigation.record(state.history_entry(), is_step_forward, &mut state.context);
        self.finish(trouble_before)
    }

    /// Stores the player and hands over the effects. It says once that the storage has stopped working.
    fn finish(&mut self, trouble_before: Option<Trouble>) -> Vec<Effect> {
        self.state.start_background_work();
        if self.state.player.take_sweep_request() {
            self.store.sweep(&mut self.state.player);
        }
        self.store.save(&mut self.state.player);
        if let Some(warning) = self.warning().filter(|_| trouble_before.is_none()) {
            self.state.context.ask(Effect::SayNext(warning));
        }
        let mut effects = self.state.context.take_effects();
        effects.retain(|effect| match effect {
            Effect::Sound(_) => self.state.player.is_on(Switch::Sound),
            Effect::Vibrate(_) => self.state.player.is_on(Switch::Vibration),
            _ => true,
        });
        effects
    }

    fn warning(&self) -> Option<String> {
        let key = if self.store.trouble()? == Trouble::Full { Key::StorageFull } else { Key::Unsaved };
        Some(self.state.context.catalog.get(key).to_owned())
    }

    /// Advances the computer's or the coach's work by up to `nodes`.
    pub(crate) fn think(&mut self, nodes: u32) -> Progress {
        self.state.context.think(nodes)
    }

    pub(crate) fn view(&self) -> View {
        View { warning: self.warning(), ..self.state.view() }
    }

    /// A key must not play on a board that is out of sight.
    pub(crate) fn takes_shortcuts(&self) -> bool {
        self.has_shortcuts() && self.state.navigation.is_board_in_view()
    }

    pub(crate) fn has_shortcuts(&self) -> bool {
        self.state.player.is_on(Switch::Shortcuts)
    }

    /// Whether the arrow keys step through a review or a line.
    pub(crate) fn is_stepping(&self) -> bool {
        self.state.study.layer() != Layer::Game
    }
}

impl State {
    fn route(&mut self, event: Event) {
        if event.is_by_player() {
            self.forget_notes();
        }
        match event {
            Event::Play(event) => self.on_play(event),
            Event::Review(event) => self.on_review(event),
            Event::Playback(event) => self.study.update_line(event, &mut self.context),
            Event::Learn(event) => {
                if let learn::Event::InFigure(id, _) = &event {
                    self.show_figure(id);
                }
                self.on_learn(event);
            }
            Event::Puzzles(event) => self.on_puzzles(event),
            Event::Progress(event) => self.on_progress(event),
            Event::Files(event) => self.on_files(event),
            Event::Friends(event) => self.on_friends(event),
            Event::Settings(event) => self.on_settings(&event),
            Event::Offers(event) => self.on_offers(event),
            Event::Navigate(step) => self.navigate(step),
            Event::Resized { is_wide } => self.navigation.resize(is_wide),
            Event::StorageChanged => {}
            Event::Waited(timer) => {
                self.play.timer_ran_out(timer);
                self.use_reply();
                self.study.timer_ran_out(timer, &mut self.context);
                self.learn.timer_ran_out(timer, &mut self.context);
            }
            Event::Thought => {
                self.study.use_findings(self.play.activity(), &mut self.context);
                self.use_reply();
                self.learn.use_findings(&mut self.context);
            }
        }
    }
}
