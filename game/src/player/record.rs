//! The player's entries, and the one way in which any two sets of them come together.

use super::course::Course;
use super::entry::{Entry, Section};
use super::totals::Totals;

/// Lower stamps are left to migrated entries, which therefore lose to whatever the player does here.
pub(crate) const FIRST_STAMP: u64 = 100_000;
const SECTIONS: usize = Section::ALL.len();

#[derive(Clone, Debug, Default)]
pub(crate) struct Player {
    /// Each in the order of its names.
    sections: [Vec<Entry>; SECTIONS],
    /// How often each section has changed in this tab.
    revisions: [u32; SECTIONS],
    last_stamp: u64,
    /// Kept in step with the entries, so that a long log costs a move nothing.
    pub(super) totals: Totals,
    /// The course that this page shows.
    pub(super) course: Course,
    /// What this tab has changed since the store last asked.
    changes: Vec<Entry>,
    /// Something has been deleted for good since the store last asked.
    pub(super) needs_sweep: bool,
}

impl Player {
    pub(crate) fn new(course: Course) -> Self {
        Self { course, ..Self::default() }
    }

    /// Of two entries with one name, keeps the one with the higher stamp, or else the higher value. So neither
    /// the order of merges nor a repeated one makes any difference.
    pub(crate) fn merge(&mut self, entries: impl IntoIterator<Item = Entry>) {
        for entry in entries {
            self.last_stamp = self.last_stamp.max(entry.stamp);
            let (index, place) = (entry.section as usize, self.place(entry.section, &entry.name));
            let list = &mut self.sections[index];
            let old = list.get(place).filter(|old| old.name == entry.name);
            if old.is_some_and(|old| (old.stamp, &old.value) >= (entry.stamp, &entry.value)) {
                continue;
            }
            self.revisions[index] += 1;
            self.totals.count(&entry, 1);
            match old {
                Some(old) => {
                    self.totals.count(old, -1);
                    list[place] = entry;
                }
                None => list.insert(place, entry),
            }
        }
    }

    /// The index at which an entry of this name stands, or would.
    fn place(&self, section: Section, name: &str) -> usize {
        let list = &self.sections[section as usize];
        let is_before = |entry: &Entry| entry.name.as_str() < name;
        // A long log is read oldest first.
        if list.last().is_none_or(is_before) { list.len() } else { list.partition_point(is_before) }
    }

    /// The entry of this name, even if it is removed.
    pub(crate) fn entry(&self, section: Section, name: &str) -> Option<&Entry> {
        self.sections[section as usize].get(self.place(section, name)).filter(|entry| entry.name == name)
    }

    pub(crate) fn get(&self, section: Section, name: &str) -> Option<&str> {
        self.entry(section, name).filter(|entry| !entry.is_removed()).map(|entry| entry.value.as_str())
    }

    /// In the order of their names, without the removed ones.
    pub(crate) fn list(&self, section: Section) -> impl DoubleEndedIterator<Item = &Entry> {
        self.sections[section as usize].iter().filter(|entry| !entry.is_removed())
    }

    /// Every entry, the removed ones too.
    pub(crate) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.sections.iter().flatten()
    }

    /// A number that changes whenever one of these sections does.
    pub(crate) fn revision(&self, sections: &[Section]) -> u32 {
        sections.iter().map(|&section| self.revisions[section as usize]).sum()
    }

    pub(crate) const fn last_stamp(&self) -> u64 {
        self.last_stamp
    }

    /// Gives `entry` the next stamp, and keeps it.
    pub(crate) fn put(&mut self, entry: Entry) {
        let stamp = self.last_stamp.saturating_add(1).max(FIRST_STAMP);
        self.put_stamped(Entry { stamp, ..entry });
    }

    pub(crate) fn put_stamped(&mut self, entry: Entry) {
        self.changes.push(entry.clone());
        self.merge([entry]);
    }

    /// Like `put`, but an entry that has this value already is left alone. An empty value removes it.
    pub(crate) fn set(&mut self, section: Section, name: &str, value: &str) {
        if self.get(section, name).unwrap_or_default() != value {
            self.put(Entry::new(section, name, value));
        }
    }

    pub(crate) fn take_changes(&mut self) -> Vec<Entry> {
        std::mem::take(&mut self.changes)
    }

    pub(crate) fn take_sweep_request(&mut self) -> bool {
        std::mem::take(&mut self.needs_sweep)
    }

    /// Forgets every entry, because the browser's data was cleared.
    pub(crate) fn forget(&mut self) {
        let revisions = self.revisions.map(|revision| revision + 1);
        *self = Self { revisions, last_stamp: self.last_stamp, ..Self::new(self.course.clone()) };
    }
}
