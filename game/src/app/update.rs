//! The path of every event: read the store, hand the event to its feature, note the new place, write the store.

use std::rc::Rc;

use super::context::{Context, Time};
use super::effect::{Effect, HistoryEntry};
use super::event::{Event, Navigate};
use super::jobs::Progress;
use super::learn::Learn;
use super::puzzles::{self, Puzzles};
use super::route::{Route, Screen};
use super::state::State;
use super::study::Layer;
use super::view::View;
use super::{learn, play};
use crate::player::{Course, Player, Roster, Switch};
use crate::storage::{Records, Storage, Trouble};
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
    pub(crate) storage: Rc<dyn Storage>,
    /// Gives the number of whoever was playing in this tab before a reload, or 0.
    pub(crate) player: &'a dyn Fn() -> u32,
    /// The code of this page's language and then those of the editions beside it, with spaces between them.
    pub(crate) editions: &'a str,
    pub(crate) seed: u64,
    pub(crate) time: Time,
    pub(crate) is_wide: bool,
    pub(crate) entry: HistoryEntry,
}

pub(crate) struct App {
    pub(super) records: Records,
    pub(super) state: State,
    /// The puzzles, the guide's index and its figures, from which each player's features begin.
    content: [String; 3],
    pub(super) editions: Vec<String>,
    /// The player whom the tab has been told to remember. It is slow to reach, so it is told only among several.
    remembered: Option<u32>,
}

impl App {
    pub(crate) fn start(setup: Setup) -> (Self, Vec<Effect>) {
        let (mut roster, mut player) = (Roster::default(), Player::new(setup.course.clone()));
        let mut records = Records::open(setup.storage, setup.course, setup.player, &mut roster);
        let is_damaged = records.load(&mut roster, &mut player);
        let mut state = State::new(player, roster, Context::new(setup.catalog, setup.seed));
        state.context.time = setup.time;
        state.navigation.resize(setup.is_wide);
        let content = [setup.puzzles, setup.guide, setup.figures].map(str::to_owned);
        let editions = setup.editions.split(' ').map(str::to_owned).collect();
        let mut app = Self { records, state, content, editions, remembered: None };
        app.begin_player();
        app.turn_to_receiver(&setup.entry.address);
        // A friend's link leads to their edition, which the player has not chosen.
        let is_link = matches!(Route::parse(&setup.entry.address), Route::Link(_));
        if is_link && app.follow_language(&setup.entry.address) {
            let effects = app.finish(None);
            return (app, effects);
        }
        if !is_link && app.state.player.language().is_some() {
            app.note_language();
        }
        let state = &mut app.state;
        state.arrive(&setup.entry);
        if is_damaged {
            state.show_alert(Key::Damaged);
        }
        state.navigation.record(state.history_entry(), true, &mut state.context);
        let mut effects = app.finish(None);
        // A page that opens on the board leaves the focus where the browser puts it.
        effects.retain(|effect| !matches!(effect, Effect::Enter(id, _) if id == Screen::Play.id()));
        (app, effects)
    }

    /// Begins every feature anew, for the player whose record has just been opened.
    pub(super) fn begin_player(&mut self) {
        let ([puzzles, guide, figures], state) = (&self.content, &mut self.state);
        (state.play, state.study, state.progress, state.files, state.friends) = Default::default();
        state.learn = Learn::new(guide, figures, &state.player);
        state.puzzles = Puzzles::new(puzzles);
        state.players.number = self.records.number();
        state.context.names = state.names();
        state.put_on_board(state.player.last_open());
    }

    fn note_language(&mut self) {
        if let [own, _, ..] = &self.editions[..] {
            self.state.player.set_language(own);
        }
    }

    /// Sets the time at which the next events happen.
    pub(crate) const fn set_time(&mut self, time: Time) {
        self.state.context.time = time;
    }

    pub(crate) fn update(&mut self, event: Event) -> Vec<Effect> {
        let (state, trouble_before) = (&mut self.state, self.records.trouble());
        let (layer_before, screen_before) = (state.study.layer(), state.navigation.screen().clone());
        let activity_before = state.play.activity().id();
        let (is_damaged, player_before) =
            (self.records.load(&mut state.roster, &mut state.player), state.players.number);
        self.follow_roster();
        let is_overtaken = self.state.players.number != player_before || self.state.catch_up();
        let removed_before = self.state.player.members_on_offer();
        if event.is_by_player() {
            self.state.forget_notes();
            self.note_language();
        }

        let is_link =
            matches!(event, Event::Navigate(Navigate::Follow(_) | Navigate::Bar(_) | Navigate::Next(_)));
        let is_next_puzzle = event == Event::Puzzles(puzzles::Event::Next);
        match self.route_players(event).and_then(|event| self.state.past_wall(event)) {
            // It was meant for a position that another page has since played on from.
            Some(Event::Play(play::Event::Drop(_) | play::Event::Undo | play::Event::Redo))
                if is_overtaken => {}
            Some(event) => self.state.route(event),
            None => {}
        }
        self.follow_roster();
        let state = &mut self.state;
        if state.players.number == player_before {
            let still_removed = state.player.members_on_offer();
            for member in removed_before.iter().filter(|member| !still_removed.contains(member)) {
                self.records.erase(member.number, &state.roster);
            }
        }
        if is_damaged {
            state.show_alert(Key::Damaged);
        }

        let has_closed_layer =
            state.study.layer() < layer_before && state.play.activity().id() == activity_before;
        if !state.navigation.is_board_in_view() {
            state.study.close_line();
        }
        // The computer's reply has waited while the game was studied.
        if layer_before > state.study.layer() && state.play.activity().awaits_computer() {
            state.context.ask(Effect::Think);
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
        self.count_duels_of_partner();
        self.records.save(&mut self.state.roster, &mut self.state.player);
        let number = self.records.number();
        if self.state.roster.members().len() > 1 && self.remembered.replace(number) != Some(number) {
            self.state.context.ask(Effect::RememberPlayer(number));
        }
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
        let key = if self.records.trouble()? == Trouble::Full { Key::StorageFull } else { Key::Unsaved };
        Some(self.state.context.catalog.get(key).to_owned())
    }

    /// Advances the computer's or the coach's work by up to `nodes`.
    pub(crate) fn think(&mut self, nodes: u32) -> Progress {
        self.state.context.think(nodes)
    }

    pub(crate) fn view(&self) -> View {
        View { warning: self.warning(), ..self.state.with_wall(self.state.view()) }
    }

    /// A key must not play on a board that is out of sight.
    pub(crate) fn takes_shortcuts(&self) -> bool {
        self.has_shortcuts() && self.state.navigation.is_board_in_view()
    }

    pub(crate) fn has_shortcuts(&self) -> bool {
        self.state.player.is_on(Switch::Shortcuts)
    }

    /// Whether the arrow keys step through a review or a line, and Escape closes that.
    pub(crate) fn is_stepping(&self) -> bool {
        self.state.study.layer() != Layer::Game
    }
}

impl State {
    fn route(&mut self, event: Event) {
        match event {
            Event::Play(event) => self.on_play(event),
            Event::Review(event) => self.on_review(event),
            Event::Playback(event) => self.study.update_line(event, &mut self.context),
            Event::SetUp(event) => {
                self.study.update_set_up(event, &mut self.context);
                self.navigation.show(Screen::Play, &mut self.context);
            }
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
            Event::StorageChanged | Event::Players(_) => {}
            Event::Waited(timer) => {
                self.play.timer_ran_out(timer);
                self.use_reply();
                self.study.timer_ran_out(timer, &mut self.context);
                self.learn.timer_ran_out(timer, &mut self.context);
            }
            Event::Thought => {
                self.study.use_findings(self.play.activity(), &mut self.context);
                self.use_order();
                self.use_reply();
                self.learn.use_findings(&mut self.context);
            }
        }
    }
}
