//! The players of this device. The roster is a set of entries like a player's, so it is stored and merged alike.

use super::activity::{decode_name, encode_name};
use super::entry::{Entry, Section};
use super::record::Player;
use super::words::{from_hex, hex};

/// The number of whoever was here first. While they are alone, the roster is empty.
pub(crate) const FIRST_PLAYER: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Member {
    /// It is in the keys of their record. A later player has a higher one.
    pub(crate) number: u32,
    /// Copies from their record, so that the list opens no record.
    pub(crate) identity: u64,
    pub(crate) name: String,
}

impl Member {
    pub(crate) fn entry(&self) -> Entry {
        let value = [&hex(self.identity), ":", &encode_name(&self.name)].concat();
        Entry::new(Section::Member, &hex(self.number.into()), &value)
    }

    pub(super) fn read(entry: &Entry) -> Option<Self> {
        let (identity, name) = entry.value.split_once(':').filter(|_| entry.section == Section::Member)?;
        let number = from_hex(&entry.name)?.try_into().ok().filter(|&number| number >= FIRST_PLAYER)?;
        Some(Self { number, identity: from_hex(identity)?, name: decode_name(name) })
    }
}

#[derive(Default)]
pub(crate) struct Roster(pub(crate) Player);

impl Roster {
    /// The first one first.
    pub(crate) fn members(&self) -> Vec<Member> {
        self.0.list(Section::Member).filter_map(Member::read).collect()
    }

    pub(crate) fn member(&self, number: u32) -> Option<Member> {
        Member::read(self.0.entry(Section::Member, &hex(number.into()))?)
    }

    /// Whose entry was put last. A new tab begins with them.
    pub(crate) fn latest(&self) -> u32 {
        let latest = self.0.list(Section::Member).max_by_key(|entry| entry.stamp);
        latest.and_then(Member::read).map_or(FIRST_PLAYER, |member| member.number)
    }

    /// A number that nobody has had. It is the time, so that two tabs do not choose the same one.
    pub(crate) fn new_number(&self, second: u32) -> u32 {
        let highest = self.0.entries().filter_map(|entry| from_hex(&entry.name)).max().unwrap_or(0) as u32;
        second.max(highest.max(FIRST_PLAYER).saturating_add(1))
    }

    pub(crate) fn put(&mut self, member: &Member) {
        self.0.put(member.entry());
    }

    pub(crate) fn remove(&mut self, number: u32) {
        self.0.set(Section::Member, &hex(number.into()), "");
        self.0.needs_sweep = true;
    }
}
