//! The roster and the players' records, each with its store. The app holds the record of whoever is playing.

use std::mem::replace;
use std::rc::Rc;

use super::browser::Storage;
use super::store::{Store, Trouble};
use crate::player::{Course, Player, Roster};

pub(crate) struct Records {
    storage: Rc<dyn Storage>,
    course: Course,
    roster_store: Store,
    /// Who is playing, and their store.
    number: u32,
    store: Store,
    /// The others that this tab has opened. They stay, since a full storage may not have taken their changes.
    others: Vec<(u32, Store, Player)>,
}

impl Records {
    /// For the player with the number `wanted` if there is one, and else for the one who played last.
    pub(crate) fn open(
        storage: Rc<dyn Storage>,
        course: Course,
        wanted: &dyn Fn() -> u32,
        roster: &mut Roster,
    ) -> Self {
        let mut roster_store = Store::new(storage.clone(), 0);
        roster_store.load(&mut roster.0);
        let member = (roster.members().len() > 1).then(wanted).and_then(|number| roster.member(number));
        let number = member.map_or_else(|| roster.latest(), |member| member.number);
        let store = Store::new(storage.clone(), number);
        Self { storage, course, roster_store, number, store, others: Vec::new() }
    }

    pub(crate) const fn number(&self) -> u32 {
        self.number
    }

    pub(crate) fn trouble(&self) -> Option<Trouble> {
        let mut others = self.others.iter().map(|(_, store, _)| store).chain([&self.roster_store]);
        self.store.trouble().or_else(|| others.find_map(Store::trouble))
    }

    /// Merges what other pages have written. Gives whether some of that was damaged.
    pub(crate) fn load(&mut self, roster: &mut Roster, player: &mut Player) -> bool {
        self.roster_store.load(&mut roster.0) | self.store.load(player)
    }

    pub(crate) fn save(&mut self, roster: &mut Roster, player: &mut Player) {
        let others = self.others.iter_mut().map(|(_, store, player)| (store, player));
        for (store, entries) in
            [(&mut self.roster_store, &mut roster.0), (&mut self.store, player)].into_iter().chain(others)
        {
            if entries.take_sweep_request() {
                store.sweep(entries);
            }
            store.save(entries);
        }
    }

    /// The record of a player who is not playing, as it is now.
    pub(crate) fn other(&mut self, number: u32) -> &Player {
        let (store, player) = self.take(number);
        self.others.push((number, store, player));
        &self.others[self.others.len() - 1].2
    }

    /// Puts another player's record in the place of `player`.
    pub(crate) fn switch(&mut self, number: u32, player: &mut Player) {
        let (store, next) = self.take(number);
        self.others.push((
            replace(&mut self.number, number),
            replace(&mut self.store, store),
            replace(player, next),
        ));
    }

    /// Deletes a removed player's record for good, and those that only their offers could have restored.
    pub(crate) fn erase(&mut self, number: u32, roster: &Roster) {
        if number != self.number && roster.member(number).is_none() {
            let (store, player) = self.take(number);
            store.erase();
            player.members_on_offer().iter().for_each(|member| self.erase(member.number, roster));
        }
    }

    fn take(&mut self, number: u32) -> (Store, Player) {
        let (_, mut store, mut player) = match self.others.iter().position(|other| other.0 == number) {
            Some(index) => self.others.swap_remove(index),
            None => (number, Store::new(self.storage.clone(), number), Player::new(self.course.clone())),
        };
        store.load(&mut player);
        (store, player)
    }
}
