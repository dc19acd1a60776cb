//! Discarding things, and bringing them back. An offer holds the entries that it takes to do so.

use super::activity::{Activity, ActivityId, Settings};
use super::boards::PAST;
use super::entry::{Entry, Section};
use super::games::PastGame;
use super::record::Player;
use super::roster::Member;
use super::totals::{EarlierTally, GameResult};
use super::words::{checksum, hex};

/// What an offer is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Discard {
    Game,
    FriendGame,
    Tally,
    Records,
    History,
    /// Restoring takes the import back.
    Import,
    Name,
    /// Another player was removed. Their record is erased when the offer ends.
    Player,
    /// A file has become this player. Restoring removes them again.
    NewPlayer,
}

impl Discard {
    const ALL: [Self; 9] = {
        use Discard::*;
        [Game, FriendGame, Tally, Records, History, Import, Name, Player, NewPlayer]
    };

    const fn word(self) -> &'static str {
        ["game", "friend", "tally", "records", "history", "import", "name", "player", "new-player"]
            [self as usize]
    }

    pub(crate) const fn is_game(self) -> bool {
        matches!(self, Self::Game | Self::FriendGame)
    }

    pub(super) fn of(offer: &Entry) -> Option<Self> {
        Self::ALL.into_iter().find(|discard| offer.value.starts_with(discard.word()))
    }
}

/// Offers sort by `order`. Tabs part the lines of what it holds.
pub(crate) fn offer_entry(order: u64, discard: Discard, held: &[Entry]) -> Entry {
    let mut value = discard.word().to_owned();
    held.iter().for_each(|entry| value += &["\t", &entry.line()].concat());
    Entry::new(Section::Offer, &hex(order << 24 | checksum(&value) >> 40), &value)
}

pub(super) fn held_by(offer: &Entry) -> impl Iterator<Item = Option<Entry>> {
    offer.value.split('\t').skip(1).map(Entry::from_line)
}

impl Player {
    /// What the latest offer is about.
    pub(crate) fn offer(&self) -> Option<Discard> {
        Discard::of(self.list(Section::Offer).next_back()?)
    }

    pub(crate) fn offers(&self) -> impl Iterator<Item = Discard> {
        self.list(Section::Offer).filter_map(Discard::of)
    }

    /// Gives `false`, and offers nothing, if `held` is empty.
    pub(crate) fn add_offer(&mut self, discard: Discard, held: &[Entry]) -> bool {
        if !held.is_empty() {
            self.put(offer_entry(self.last_stamp(), discard, held));
        }
        !held.is_empty()
    }

    /// The removed players who can still be restored, the latest last.
    pub(crate) fn members_on_offer(&self) -> Vec<Member> {
        let offers = self.list(Section::Offer).filter(|offer| Discard::of(offer) == Some(Discard::Player));
        offers.filter_map(|offer| Member::read(&held_by(offer).next()??)).collect()
    }

    pub(crate) fn end_offers(&mut self) {
        let is_final = self.offers().any(|discard| !discard.is_game());
        self.needs_sweep |= is_final;
        let names: Vec<String> = self.list(Section::Offer).map(|offer| offer.name.clone()).collect();
        names.iter().for_each(|name| self.set(Section::Offer, name, ""));
    }

    /// Begins the player's own game again. Gives whether an unfinished one was discarded.
    pub(crate) fn start_new_game(&mut self, settings: Settings, takes_turns: bool) -> bool {
        let (old, mut new) = (self.own_game(), Activity::own_game(settings));
        let last = old.as_match().filter(|last| takes_turns && last.settings == settings);
        if let Some((new, last)) = new.as_match_mut().zip(last) {
            new.is_swapped = last.is_swapped != (last.is_counted || old.is_over());
        }
        self.keep(&new);
        old.is_half_done() && self.add_offer(Discard::Game, &[old.entry()])
    }

    /// Gives `false` if there is no such game.
    pub(crate) fn remove_friend_game(&mut self, id: &ActivityId) -> bool {
        let Some(game) = self.activity(id).filter(|game| game.friend().is_some()) else { return false };
        self.set(Section::Friend, &id.path(), "");
        // The invitation that it answered would otherwise come back into the list.
        let invitation = ActivityId::Friend([game.friend().map_or(0, |friend| friend.invitation), 0]);
        self.set(Section::Friend, &invitation.path(), "");
        self.add_offer(Discard::FriendGame, &[game.entry()])
    }

    /// Resets the tally, or clears the records or the history. Gives `false` if there was nothing to clear.
    pub(crate) fn clear(&mut self, discard: Discard) -> bool {
        let mut split: Vec<_> = self.entries().filter_map(|entry| split(entry, discard)).collect();
        if discard == Discard::History {
            split.extend(self.variations_of_past_games().iter().map(taken_whole));
        }
        let (left, taken): (Vec<Entry>, Vec<Entry>) = split.into_iter().unzip();
        left.into_iter().for_each(|entry| self.put(entry));
        self.add_offer(discard, &taken)
    }

    /// Adds what is new in a file's entries. Gives `false` if nothing is.
    pub(crate) fn import(&mut self, entries: Vec<Entry>) -> bool {
        let mut before = Vec::new();
        // That the file is this player's is no news by itself.
        let (identities, rest): (Vec<_>, Vec<_>) =
            entries.into_iter().partition(|it| it.section == Section::Identity);
        for entry in rest.into_iter().chain(identities) {
            let is_needless = entry.section == Section::Identity && before.is_empty();
            let Some(new) = self.addition(entry).filter(|_| !is_needless) else { continue };
            before.push(Entry::new(
                new.section,
                &new.name,
                self.get(new.section, &new.name).unwrap_or_default(),
            ));
            self.put(new);
        }
        before.reverse();
        self.add_offer(Discard::Import, &before)
    }

    /// Takes the latest offer. If that brings a game back, gives the game.
    pub(crate) fn restore(&mut self) -> Option<Activity> {
        let offer = self.list(Section::Offer).next_back()?.clone();
        let (discard, mut held) = (Discard::of(&offer)?, held_by(&offer).flatten());
        self.set(Section::Offer, &offer.name, "");
        if discard.is_game() {
            let game = Activity::from_line(&held.next()?.value)?;
            if game.as_match().is_some() {
                self.switch_own_game(&game);
            }
            // A link may have brought a friend's game back since, and further on.
            return Some(self.activity(&game.id()).filter(|_| game.friend().is_some()).unwrap_or(game));
        }
        let restored: Vec<Entry> = match discard {
            Discard::Import => held.filter(|old| !self.is_earned_since(old, offer.stamp)).collect(),
            Discard::Name => held.collect(),
            Discard::Player | Discard::NewPlayer => Vec::new(),
            _ => held.filter_map(|entry| self.addition(entry)).collect(),
        };
        restored.into_iter().for_each(|entry| self.put(entry));
        self.needs_sweep = true;
        None
    }

    /// A puzzle that the player has solved since an import stays when that is taken back. Scores cannot have
    /// been earned meanwhile, because a move in the player's own game ends every offer.
    fn is_earned_since(&self, entry: &Entry, stamp: u64) -> bool {
        !matches!(entry.section, Section::Own | Section::Game | Section::Record | Section::EarlierTally)
            && self.entry(entry.section, &entry.name).is_some_and(|now| now.stamp > stamp)
    }
}

fn taken_whole(entry: &Entry) -> (Entry, Entry) {
    (Entry::new(entry.section, &entry.name, ""), entry.clone())
}

/// If `discard` touches `entry`: what is left of the entry, and what is taken from it.
fn split(entry: &Entry, discard: Discard) -> Option<(Entry, Entry)> {
    let whole = || taken_whole(entry);
    match (discard, entry.section) {
        _ if entry.is_removed() => None,
        (Discard::Records, Section::Record) | (Discard::Tally, Section::Duel) => Some(whole()),
        (Discard::History, Section::Side) => entry.name.starts_with(PAST).then(whole),
        (Discard::History, Section::Open) => ActivityId::from_path(&entry.value)?.is_past_game().then(whole),
        (Discard::Tally, Section::EarlierTally) => {
            let tally = EarlierTally::read(&entry.value).filter(|tally| tally.counts != tally.reset)?;
            Some((EarlierTally { reset: tally.counts, ..tally }.entry(&entry.name), entry.clone()))
        }
        (Discard::Tally | Discard::History, Section::Game) => {
            let past = PastGame::read(entry)?;
            let changed = |result| PastGame { result, ..past.clone() }.entry();
            let uncounted = changed(GameResult { is_in_tally: false, ..past.result });
            let unlisted = changed(GameResult { is_listed: false, ..past.result });
            match discard {
                Discard::Tally => past.result.is_in_tally.then_some((uncounted, unlisted)),
                _ => past.result.is_listed.then_some((unlisted, uncounted)),
            }
        }
        _ => None,
    }
}
