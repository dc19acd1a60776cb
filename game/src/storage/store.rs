//! Keeps a tab's player in step with the storage.
//!
//! localStorage has no transactions: when two tabs write one key at once, one write is lost. So every change goes
//! under a new key, as a segment, and the player is the merge of all segments. A segment is removed only after
//! another that holds its entries has been written. No order of two tabs' steps can then lose an entry.

use std::rc::Rc;

use super::browser::Storage;
use super::migrate::{self, EARLIER_KEYS};
use super::segment;
use crate::player::activity::Activity;
use crate::player::words::{checksum, hex, sorted};
use crate::player::{Entry, FIRST_PLAYER, Player, Section};

/// The format's version is in the key, so that a release never touches a later one's data.
/// The segments of format 7 are read as they are, and are folded into new ones like any others.
const PREFIXES: [&str; 2] = ["four-in-a-row:8:", "four-in-a-row:7:"];
const DAMAGED_PREFIX: &str = "four-in-a-row:damaged:";
/// A write takes in every segment up to the first size, and none from the second. That keeps the keys few,
/// and the cost of a write apart from the length of the history.
const TINY_BYTES: usize = 400;
const LARGE_BYTES: usize = 16_000;

/// Why changes are only in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    Blocked,
    Full,
}

pub(crate) struct Store {
    storage: Rc<dyn Storage>,
    /// They begin the keys of this player's segments. Only the first is written.
    prefixes: [String; 2],
    /// The key and the size of each segment that has been merged, in the order of the keys.
    segments: Vec<(String, usize)>,
    /// The keys of damaged segments that are still to be moved aside.
    damaged: Vec<String>,
    unsaved: Vec<Entry>,
    /// What the keys of earlier releases held when they were last read.
    earlier_texts: [Option<String>; 4],
    /// Earlier releases knew one player, who is now the first.
    reads_earlier_keys: bool,
    trouble: Option<Trouble>,
}

impl Store {
    /// For the player with this number on this device. Number 0 is the roster.
    pub(crate) fn new(storage: Rc<dyn Storage>, player_number: u32) -> Self {
        let prefixes = PREFIXES.map(|prefix| [prefix, &player_number.to_string(), ":"].concat());
        let (segments, damaged, unsaved, earlier_texts) = Default::default();
        let reads_earlier_keys = player_number == FIRST_PLAYER;
        Self {
            storage,
            prefixes,
            segments,
            damaged,
            unsaved,
            earlier_texts,
            reads_earlier_keys,
            trouble: None,
        }
    }

    pub(crate) const fn trouble(&self) -> Option<Trouble> {
        self.trouble
    }

    /// Merges what other pages have written. Gives whether some of that was damaged.
    pub(crate) fn load(&mut self, player: &mut Player) -> bool {
        let Ok(mut keys) = self.storage.keys() else {
            self.trouble = Some(Trouble::Blocked);
            return false;
        };
        self.trouble.take_if(|trouble| *trouble == Trouble::Blocked);
        keys.retain(|key| self.prefixes.iter().any(|prefix| key.starts_with(prefix)));
        let mut keys = sorted(keys);
        if keys.is_empty() && !self.segments.is_empty() {
            player.forget();
            (self.unsaved, self.earlier_texts) = Default::default();
        }
        self.segments.retain(|(key, _)| keys.binary_search(key).is_ok());
        keys.retain(|key| self.segments.binary_search_by(|(known, _)| known.cmp(key)).is_err());

        let damaged_before = self.damaged.len();
        for key in keys {
            let Some(text) = self.storage.read(&key) else { continue };
            let (entries, is_whole) = segment::read(&text);
            if !is_whole {
                self.unsaved.extend_from_slice(&entries);
                self.damaged.push(key.clone());
            }
            self.merge_keeping_both_games(entries, player);
            self.note_segment(key, if is_whole { text.len() } else { usize::MAX });
        }
        let texts = EARLIER_KEYS.map(|key| self.reads_earlier_keys.then(|| self.storage.read(key))?);
        let is_earlier_damaged = texts != self.earlier_texts && migrate::stored(&texts, player);
        self.earlier_texts = texts;
        is_earlier_damaged || self.damaged.len() > damaged_before
    }

    fn note_segment(&mut self, key: String, bytes: usize) {
        self.segments.insert(self.segments.partition_point(|(known, _)| *known < key), (key, bytes));
    }

    /// While this tab could not write, another may have begun a different game. The one that loses waits.
    fn merge_keeping_both_games(&self, entries: Vec<Entry>, player: &mut Player) {
        let own_game = |entries: &[Entry]| {
            Activity::from_line(&entries.iter().rfind(|entry| entry.section == Section::Own)?.value)
        };
        let rivals = own_game(&self.unsaved).and_then(|unsaved| Some([unsaved, own_game(&entries)?]));
        player.merge(entries);
        for game in rivals.into_iter().flatten().filter(Activity::is_half_done) {
            if game.game_id() != player.own_game().game_id() {
                player.put(game.waiting_entry());
            }
        }
    }

    /// Writes what has changed. What cannot be written is tried again next time.
    pub(crate) fn save(&mut self, player: &mut Player) {
        self.unsaved.append(&mut player.take_changes());
        self.unsaved.retain(|entry| is_current(entry, player));
        if self.trouble == Some(Trouble::Blocked) {
            return;
        }
        // With little room, the changes alone may still fit.
        let is_saved = self.unsaved.is_empty() || self.write(player, LARGE_BYTES) || self.write(player, 0);
        self.trouble = (!is_saved).then_some(Trouble::Full);
        if is_saved {
            self.unsaved.clear();
            let storage = &*self.storage;
            self.damaged.retain(|key| !move_aside(storage, key));
        }
    }

    /// Writes the unsaved entries as a segment, together with those segments under `size_limit` that are not much
    /// larger than it is. Gives whether there was room.
    fn write(&mut self, player: &mut Player, size_limit: usize) -> bool {
        let (mut entries, mut replaced) = (self.unsaved.clone(), Vec::new());
        let mut size: usize = entries.iter().map(|entry| entry.name.len() + entry.value.len()).sum();
        while let Some((key, bytes)) = self.segments.iter().find(|(key, bytes)| {
            *bytes < size_limit && *bytes <= TINY_BYTES.max(2 * size) && !replaced.contains(key)
        }) {
            let (key, bytes) = (key.clone(), *bytes);
            let Some(old) = self.read_again(&key, player) else { continue };
            for entry in old.into_iter().filter(|entry| is_current(entry, player)) {
                if !entries.contains(&entry) {
                    entries.push(entry);
                }
            }
            size += bytes;
            replaced.push(key);
        }
        let text = segment::write(&entries);
        // The keys sort by age, and two tabs choose the same key only for the same text.
        let key = [&self.prefixes[0], &hex(player.last_stamp())[6..], "-", &hex(checksum(&text))].concat();
        if self.storage.write(&key, &text).is_err() {
            return false;
        }
        replaced.iter().filter(|old| **old != key).for_each(|old| self.storage.remove(old));
        self.segments.retain(|(old, _)| !replaced.contains(old));
        self.note_segment(key, text.len());
        true
    }

    /// Rewrites each segment without what the player has deleted, so that it is really gone and its room is free.
    /// An unsaved entry takes the place of its older state, which works even when the storage is full.
    pub(crate) fn sweep(&mut self, player: &mut Player) {
        self.save(player);
        let mut unsaved = Player::default();
        unsaved.merge(self.unsaved.clone());
        for (key, _) in self.segments.clone() {
            let Some(old) = self.read_again(&key, player) else { continue };
            let latest = |entry: &Entry| match unsaved.entry(entry.section, &entry.name) {
                Some(newer) => Some(newer.clone()),
                None => is_current(entry, player).then(|| entry.clone()),
            };
            let new: Vec<Entry> = old.iter().filter_map(latest).collect();
            if new.is_empty() {
                self.storage.remove(&key);
            } else if new != old && self.storage.write(&key, &segment::write(&new)).is_ok() {
                let mut written = Player::default();
                written.merge(new);
                self.unsaved.retain(|entry| !is_current(entry, &written));
            }
        }
    }

    /// Removes every segment that has been loaded.
    pub(crate) fn erase(self) {
        self.segments.iter().for_each(|(key, _)| self.storage.remove(key));
    }

    /// Merges a segment again, since another tab may have swept it. One that is gone or damaged is left to `load`.
    fn read_again(&mut self, key: &str, player: &mut Player) -> Option<Vec<Entry>> {
        let Some((entries, true)) = self.storage.read(key).as_deref().map(segment::read) else {
            self.segments.retain(|(known, _)| known != key);
            return None;
        };
        player.merge(entries.clone());
        Some(entries)
    }
}

fn is_current(entry: &Entry, player: &Player) -> bool {
    player.entry(entry.section, &entry.name) == Some(entry)
}

/// Gives `false`, and leaves the text where it is, if there is no room for its copy.
fn move_aside(storage: &dyn Storage, key: &str) -> bool {
    let Some(text) = storage.read(key) else { return true };
    let is_copied = storage.write(&[DAMAGED_PREFIX, &hex(checksum(&text))].concat(), &text).is_ok();
    if is_copied {
        storage.remove(key);
    }
    is_copied
}
