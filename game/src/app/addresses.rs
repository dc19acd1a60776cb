//! Follows an address: shows its screen, and brings its activity to the board.

use super::effect::{Arrival, Effect, HistoryEntry, Part};
use super::event::Navigate;
use super::progress::Progress;
use super::route::{Route, Screen};
use super::state::State;
use super::{friends, learn};
use crate::player::Section;
use crate::player::activity::{Activity, ActivityId, Kind};
use crate::text::Key;

impl State {
    pub(super) fn navigate(&mut self, step: Navigate) {
        match step {
            Navigate::Follow(address) => self.follow(Route::parse(&address), Arrival::Link),
            Navigate::Next(address) => {
                if let Some(page) = self.learn.page_without_exercises() {
                    self.player.finish_page(page);
                }
                self.follow(Route::parse(&address), Arrival::Link);
            }
            Navigate::Bar(address) => {
                let is_learning = matches!(self.navigation.screen(), Screen::Learn(_));
                let route = match Route::parse(&address) {
                    // From another screen it leads to the page that was left, and from a page to the contents.
                    Route::Screen(Screen::Learn(_)) if !is_learning => {
                        Route::Screen(Screen::Learn(self.learn.page().map(str::to_owned)))
                    }
                    route => route,
                };
                self.follow(route, Arrival::Bar);
            }
            Navigate::Arrived(entry) if self.navigation.is_at(&entry) => {}
            Navigate::Arrived(entry) => {
                self.forget_notes();
                self.arrive(&entry);
            }
            Navigate::Print { is_in_guide } => self.print(is_in_guide),
            Navigate::OwnGame => self.open(self.player.own_game()),
            Navigate::CloseSettings => {
                if *self.navigation.screen() == Screen::Settings {
                    self.navigation.show(Screen::Play, &mut self.context);
                    self.context.ask(Effect::Reveal(Part::Opponent));
                }
            }
        }
    }

    /// Turns to the figure with this id, unless its page is in view.
    pub(super) fn show_figure(&mut self, id: &str) {
        let in_view = self.learn.page().filter(|_| self.navigation.is_guide_in_view());
        if self.learn.page_of(id).is_some_and(|page| Some(page.as_str()) != in_view) {
            self.follow(Route::Screen(Screen::Learn(Some(id.to_owned()))), Arrival::Link);
        }
    }

    pub(super) fn arrive(&mut self, entry: &HistoryEntry) {
        let route = Route::parse(&entry.address);
        if let (Route::Screen(_), Route::Board { activity, is_reviewing }) =
            (&route, Route::parse(&entry.board))
        {
            self.bring_to_board(&activity, is_reviewing);
        }
        let names_board = matches!(route, Route::Board { .. });
        self.follow(route, if entry.board.is_empty() { Arrival::Link } else { Arrival::History });
        // What was on the board beside a lesson is still there after a reload, or Back.
        if (!self.play.activity().is_own() || self.study.has_review()) && !entry.board.is_empty() {
            self.learn.leave_board();
        }
        let mut settled = self.history_entry();
        if !names_board && *self.navigation.screen() == Screen::Play {
            settled.address.clear();
        }
        self.navigation.settle(settled, &mut self.context);
    }

    fn follow(&mut self, route: Route, arrival: Arrival) {
        let route = match route {
            Route::Screen(Screen::Learn(Some(place))) => {
                Route::Screen(Screen::Learn(Some(self.learn.resolve(place))))
            }
            route => route,
        };
        let screen = match route {
            Route::Screen(Screen::Learn(place)) if self.learn.turn_to(place.as_deref()) => {
                self.learn.page().into_iter().for_each(|page| self.player.set_bookmark(page));
                // The tip of a review or a puzzle is read beside the position that it is about.
                let has_tip = self.study.has_review() || self.play.activity().attempt().is_some();
                if has_tip
                    && arrival == Arrival::Link
                    && !matches!(self.navigation.screen(), Screen::Learn(_))
                {
                    self.learn.leave_board();
                }
                Screen::Learn(place)
            }
            Route::Screen(Screen::Learn(_)) => Screen::Play,
            Route::Screen(Screen::Puzzles) if self.puzzles.is_empty() => Screen::Play,
            Route::Screen(screen) => screen,
            Route::Board { activity, is_reviewing } => {
                self.bring_to_board(&activity, is_reviewing);
                Screen::Play
            }
            Route::Link(link) => {
                self.navigation.go(Screen::Play, arrival, &mut self.context);
                return self.on_friends(friends::Event::Linked(link));
            }
            Route::FreshStart => {
                self.start_new_game(self.player.own_game().settings());
                Screen::Play
            }
        };
        self.navigation.go(screen, arrival, &mut self.context);
    }

    /// An activity that is not stored begins anew. One that this page cannot play changes nothing.
    fn bring_to_board(&mut self, id: &ActivityId, is_reviewing: bool) {
        if self.play.activity().id() != *id {
            let player = &self.player;
            let activity = player.activity(id).or_else(|| match id.clone() {
                ActivityId::Own => Some(Activity::default()),
                ActivityId::Friend(_) => None,
                ActivityId::Study(game) => Some(Activity::new(Kind::Study { game })),
                ActivityId::Link(start) => Some(Activity::new(Kind::Link { start })),
                ActivityId::Practice(start) => learn::practice(start, player),
                ActivityId::Puzzle(origin, start) => self.puzzles.find(origin, start, player, &self.context),
                ActivityId::Past(game) => Progress::find_past_game(&game.digits(), player),
            });
            let Some(activity) = activity else {
                // A removed game keeps its entry's name.
                if matches!(id, ActivityId::Friend(_)) && player.entry(Section::Friend, &id.path()).is_none()
                {
                    self.show_alert(Key::NoSuchGame);
                }
                return;
            };
            self.put_on_board(activity);
            self.announce_board();
        }
        if is_reviewing {
            self.study.resume_review(self.play.activity(), &mut self.context);
            self.note_review();
        } else {
            self.close_study();
        }
    }

    /// A link's position never stays in the address: a reload must resume its game, and not rewind it.
    pub(super) fn history_entry(&self) -> HistoryEntry {
        let (address, board) = (self.address(), self.board_address());
        let is_link = address == board && matches!(self.play.activity().kind(), Kind::Link { .. });
        HistoryEntry { address: if is_link { String::new() } else { address }, board }
    }
}
