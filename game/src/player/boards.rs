//! The activities that the player has going, each as it was left.

use super::activity::{Activity, ActivityId, Kind, Origin, UNDER_WAY};
use super::entry::{Entry, ONLY, Section};
use super::record::Player;
use super::words::{checksum, hex};

/// Begins the name of a past game's entry.
pub(super) const PAST: &str = "past/";

impl Activity {
    /// Its entry. A puzzle's name still lacks its course.
    pub(crate) fn entry(&self) -> Entry {
        let (section, name) = place(&self.id());
        Entry::new(section, &name, &self.line())
    }

    pub(crate) fn waiting_entry(&self) -> Entry {
        Entry::new(Section::Waiting, &hex(self.game_id()), &self.line())
    }
}

fn place(id: &ActivityId) -> (Section, String) {
    match id {
        ActivityId::Own => (Section::Own, ONLY.to_owned()),
        ActivityId::Friend(_) => (Section::Friend, id.path()),
        // A removed entry keeps its name, which must not give the moves of a cleared history away.
        ActivityId::Past(_) => (Section::Side, [PAST, &hex(checksum(&id.path()))].concat()),
        _ => (Section::Side, id.path()),
    }
}

impl Player {
    pub(crate) fn own_game(&self) -> Activity {
        self.activity(&ActivityId::Own).unwrap_or_default()
    }

    pub(crate) fn activity(&self, id: &ActivityId) -> Option<Activity> {
        let (section, name) = place(id);
        Activity::from_line(if id.is_of_a_course() {
            self.in_course(section, &name)?
        } else {
            self.get(section, &name)?
        })
    }

    /// The one that this course last had on the board, in any tab.
    pub(crate) fn last_open(&self) -> Activity {
        let id = self.in_course(Section::Open, ONLY).and_then(ActivityId::from_path);
        id.and_then(|id| self.activity(&id)).unwrap_or_else(|| self.own_game())
    }

    /// An activity at its starting position. What was played in it earlier is not lost: it can be redone.
    pub(crate) fn restarted(&self, kind: Kind) -> Activity {
        let activity = Activity::new(kind);
        match self.activity(&activity.id()) {
            Some(earlier) => activity.with_redo_of(&earlier),
            None => activity,
        }
    }

    /// Keeps `activity` in place of its earlier state, as the one that is open.
    pub(crate) fn keep(&mut self, activity: &Activity) {
        let (id, entry) = (activity.id(), activity.entry());
        if self.activity(&id).unwrap_or_default() != *activity {
            if id.is_of_a_course() {
                self.put_in_course(entry.section, &entry.name, &entry.value);
            } else {
                self.put(entry);
            }
        }
        if self.in_course(Section::Open, ONLY).unwrap_or(&ActivityId::Own.path()) != id.path() {
            self.put_in_course(Section::Open, ONLY, &id.path());
        }
    }

    /// The latest of this course's puzzles that was left half done.
    pub(crate) fn unfinished_puzzle(&self) -> Option<Activity> {
        let marked = self.list(Section::Side).filter(|entry| entry.value.ends_with(UNDER_WAY));
        let puzzles = marked.filter_map(|entry| Some((entry.stamp, Activity::from_line(&entry.value)?)));
        let is_here = |it: &Activity| self.activity(&it.id()).as_ref() == Some(it);
        let here = puzzles.filter(|(_, it)| it.attempt_of(Origin::Puzzle).is_some() && is_here(it));
        Some(here.max_by_key(|&(stamp, _)| stamp)?.1)
    }

    /// The one that changed last comes last.
    pub(crate) fn friend_games(&self) -> Vec<Activity> {
        let entries = Entry::oldest_first(self.list(Section::Friend));
        entries.iter().filter_map(|entry| Activity::from_line(&entry.value)).collect()
    }

    /// Another unfinished game of the player's own.
    pub(crate) fn waiting_game(&self) -> Option<Activity> {
        let mut games = self.list(Section::Waiting).filter_map(|entry| Activity::from_line(&entry.value));
        games.find(|game| !self.has_ended_elsewhere(game))
    }

    /// Makes `game` the player's own. An unfinished one that it replaces waits.
    pub(crate) fn switch_own_game(&mut self, game: &Activity) {
        let old = self.own_game();
        self.set(Section::Waiting, &hex(game.game_id()), "");
        if old.is_half_done() && !game.continues(&old) {
            self.put(old.waiting_entry());
        }
        self.keep(game);
    }
}
