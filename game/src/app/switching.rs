//! Hands the page from one player to another: when they ask, and when a file or a link is someone else's.

use super::effect::{Effect, HistoryEntry, Part};
use super::event::{Event, Navigate};
use super::progress::files;
use super::route::Screen;
use super::update::App;
use super::{friends, offers, players};
use crate::player::activity::ActivityId;
use crate::player::{Discard, Entry, Member, Player, name_in};
use crate::storage::file;
use crate::text::Key;

impl App {
    /// Deals with the events that are about who plays. Gives the others back, for whoever is playing then.
    pub(super) fn route_players(&mut self, event: Event) -> Option<Event> {
        let offer = offers::shown(self.state.in_view(), &self.state.player);
        let mut is_done = true;
        match &event {
            Event::Players(event) => self.on_players(event.clone()),
            Event::Offers(offers::Event::Restore) if offer == Some(Discard::Player) => self.restore_player(),
            Event::Offers(offers::Event::Restore) if offer == Some(Discard::NewPlayer) => {
                self.remove_player()
            }
            Event::Files(files::Event::Import(Ok(text))) => is_done = self.place_file(text),
            other => {
                is_done = false;
                if let Event::Friends(friends::Event::Pasted(text))
                | Event::Navigate(Navigate::Arrived(HistoryEntry { address: text, .. })) = other
                {
                    self.turn_to_receiver(text);
                }
            }
        }
        (!is_done).then_some(event)
    }

    fn on_players(&mut self, event: players::Event) {
        let state = &mut self.state;
        match state.players.update(event, &state.roster, &state.player, &mut state.context) {
            None => return,
            Some(players::Outcome::Renamed(name)) => {
                if state.player.rename(&name) {
                    state.context.say(&[Key::Renamed, Key::CanRestore]);
                }
                return;
            }
            Some(players::Outcome::RemovalAsked) => return self.remove_player(),
            Some(players::Outcome::Added(name)) => self.add_player(&name, &[]),
            Some(players::Outcome::Chosen(number)) => self.switch_to(number),
        }
        self.follow_roster();
        self.state.open(self.state.play.activity().clone());
        self.follow_language(&self.state.board_address());
    }

    /// Switches, unless that player is playing already.
    fn turn_to(&mut self, number: u32) {
        if number != self.records.number() {
            self.switch_to(number);
        }
    }

    /// Everything of the last player's leaves the page.
    fn switch_to(&mut self, number: u32) {
        if number != self.records.number() {
            self.records.switch(number, &mut self.state.player);
            self.begin_player();
        }
        if let Some(member) = self.state.roster.member(number) {
            self.state.roster.put(&member);
            self.say_who_plays(Key::NowPlaying, &member.name);
        }
    }

    fn say_who_plays(&mut self, words: Key, name: &str) -> String {
        let catalog = &self.state.context.catalog;
        let words = catalog.fill(words, &[&players::shown_name(name, catalog)]);
        self.state.context.say_words(words.clone());
        words
    }

    /// `file` is what they bring with them.
    fn add_player(&mut self, name: &str, file: &[Entry]) {
        self.enrol();
        self.switch_to(self.state.roster.new_number(self.state.context.time.second));
        self.state.player.import(file.to_vec());
        self.state.player.rename(name);
        self.state.player.end_offers();
        self.enrol();
        self.begin_player();
        self.say_who_plays(Key::NowPlaying, name);
    }

    /// Puts whoever is playing in the roster.
    fn enrol(&mut self) -> Member {
        let identity = self.state.identity();
        let member = Member { number: self.records.number(), identity, name: self.state.player.name() };
        self.state.roster.put(&member);
        member
    }

    fn remove_player(&mut self) {
        let roster = &mut self.state.roster;
        let Some(member) = roster.member(self.records.number()).filter(|_| roster.members().len() > 1) else {
            return;
        };
        roster.remove(member.number);
        self.switch_to(self.state.roster.latest());
        self.state.player.add_offer(Discard::Player, &[member.entry()]);
        self.state.open(self.state.player.own_game());
        self.state.context.say(&[Key::PlayerRemoved, Key::CanRestore]);
        self.state.context.ask(Effect::Reveal(Part::Offer));
    }

    fn restore_player(&mut self) {
        let Some(member) = self.state.player.members_on_offer().pop() else { return };
        self.state.player.restore();
        self.state.roster.put(&member);
        self.state.context.say(&[Key::PlayerRestored]);
        self.switch_to(member.number);
        self.state.open(self.state.play.activity().clone());
    }

    /// The number of the first player for whom `is_theirs` holds. Whoever is playing is asked first.
    fn find_player(&mut self, is_theirs: &dyn Fn(&Player) -> bool) -> Option<u32> {
        let playing = self.records.number();
        if is_theirs(&self.state.player) {
            return Some(playing);
        }
        let mut others = self.state.roster.members().into_iter().map(|member| member.number);
        others.find(|&number| number != playing && is_theirs(self.records.other(number)))
    }

    /// Turns to the player whose file this is. Gives `true` if it is nobody's here, and has become a new player.
    fn place_file(&mut self, text: &str) -> bool {
        let Ok(entries) = file::read(text, &self.state.player) else { return false };
        let owner = self.owner_of(&entries);
        match owner {
            Some(number) => self.turn_to(number),
            None => self.import_as_new_player(text, &name_in(&entries)),
        }
        owner.is_none()
    }

    /// Someone who is alone takes a file for theirs from another device, unless it bears another name.
    fn owner_of(&mut self, file: &[Entry]) -> Option<u32> {
        let (name, player) = (name_in(file), &self.state.player);
        let may_be_own = name.is_empty() || name == player.name() || player.is_new();
        let alone = (may_be_own && self.state.roster.members().len() < 2).then_some(self.records.number());
        self.find_player(&|player| player.has_written(file)).or(alone)
    }

    fn import_as_new_player(&mut self, text: &str, wanted: &str) {
        let members = self.state.players.members(&self.state.roster, &self.state.player);
        let name = players::free_name(wanted, &members, &self.state.context.catalog);
        // What a file of version 1 adds depends on who reads it.
        self.add_player(&name, &file::read(text, &Player::default()).unwrap_or_default());
        let member = self.enrol();
        self.state.player.add_offer(Discard::NewPlayer, &[member.entry()]);
        let words = self.say_who_plays(Key::PlayerImported, &name);
        self.state.files.note_new_player(words, &mut self.state.context);
        self.state.navigation.show(Screen::Progress, &mut self.state.context);
    }

    /// A friend's move goes to the player who has that game, on the side that is to move.
    pub(super) fn turn_to_receiver(&mut self, text: &str) {
        let linked = friends::linked_game(text, &self.state.context.catalog);
        let Some(sent) = linked.as_ref().and_then(|game| game.friend()) else { return };
        let awaits_it = |player: &Player| {
            let first_rounds = [sent.id[0], sent.invitation].map(|series| ActivityId::Friend([series, 0]));
            let mut games = first_rounds.iter().filter_map(|id| player.activity(id));
            games.any(|game| game.friend().is_some_and(|own| own.is_host() == sent.is_host()))
        };
        if let Some(number) = self.find_player(&awaits_it) {
            self.turn_to(number);
        }
    }

    /// Follows a removal by another tab, and keeps the roster's copy of the name up to date.
    pub(super) fn follow_roster(&mut self) {
        match self.state.roster.member(self.records.number()) {
            Some(member) if member.name != self.state.player.name() => drop(self.enrol()),
            Some(_) => {}
            None => self.turn_to(self.state.roster.latest()),
        }
        self.state.context.names = self.state.names();
    }

    /// Goes to `address` in the edition that the player uses. Gives `false` if this is it, or there is no way there.
    pub(super) fn follow_language(&mut self, address: &str) -> bool {
        let other =
            self.state.player.language().filter(|code| self.editions.iter().skip(1).any(|it| it == code));
        let Some(code) = other.map(str::to_owned) else { return false };
        self.state.context.ask(Effect::OpenEdition { code, address: address.to_owned() });
        true
    }

    /// The second of two players keeps the games that were played on their board.
    pub(super) fn count_duels_of_partner(&mut self) {
        let (roster, playing) = (&self.state.roster, self.records.number());
        let pair = self.state.partner().zip(roster.member(playing));
        self.state.partner_duels = pair
            .map_or([0; 2], |(partner, own)| self.records.other(partner.number).duels(Some(own.identity)));
    }
}
