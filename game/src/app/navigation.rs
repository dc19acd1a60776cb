//! Which screen is in view, and what Back and Forward lead to.

use std::mem::replace;

use super::context::Context;
use super::effect::{Arrival, Effect, HistoryEntry};
use super::route::Screen;

pub(crate) struct Navigation {
    screen: Screen,
    /// What a wide window shows beside the board while `screen` is the play screen.
    beside: Screen,
    is_wide: bool,
    /// The history's current entry and the one before, as this page last wrote them.
    entry: HistoryEntry,
    previous: HistoryEntry,
    /// The current entry says the same as the one before, so the next place can have it.
    is_entry_spare: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct NavigationView {
    /// The value of the `data-screen` hook.
    pub(crate) screen: &'static str,
    /// What is shown apart from the board: `settings`, `learn`, `puzzles` or `progress`.
    pub(crate) panel: &'static str,
    /// The link of the bar that is lit.
    pub(crate) current: &'static str,
    /// Whether the settings lie over the board.
    pub(crate) has_sheet: bool,
    pub(crate) has_guide: bool,
}

impl Default for Navigation {
    fn default() -> Self {
        let (screen, entry, previous) = Default::default();
        Self { screen, beside: Screen::Learn(None), is_wide: false, entry, previous, is_entry_spare: false }
    }
}

impl Navigation {
    pub(crate) const fn screen(&self) -> &Screen {
        &self.screen
    }

    pub(crate) const fn resize(&mut self, is_wide: bool) {
        self.is_wide = is_wide;
    }

    /// Under the sheet of settings the board still shows.
    pub(crate) const fn is_board_in_view(&self) -> bool {
        self.is_wide || matches!(self.screen, Screen::Play | Screen::Settings)
    }

    pub(crate) const fn is_guide_in_view(&self) -> bool {
        matches!(self.panel(), Screen::Learn(_))
    }

    /// The screen that is in view apart from the board, if any is.
    pub(crate) const fn panel(&self) -> &Screen {
        if self.is_wide && matches!(self.screen, Screen::Play) { &self.beside } else { &self.screen }
    }

    pub(crate) const fn is_wide(&self) -> bool {
        self.is_wide
    }

    /// Changes the screen unless it is there already.
    pub(crate) fn show(&mut self, screen: Screen, context: &mut Context) {
        if self.screen != screen {
            self.go(screen, Arrival::Link, context);
        }
    }

    /// Changes the screen unless the board stands beside it.
    pub(crate) fn show_board(&mut self, context: &mut Context) {
        if !self.is_wide {
            self.show(Screen::Play, context);
        }
    }

    pub(crate) fn go(&mut self, screen: Screen, arrival: Arrival, context: &mut Context) {
        if !matches!(screen, Screen::Play | Screen::Settings) {
            self.beside = screen.clone();
        }
        context.enter(screen.id(), arrival);
        self.screen = screen;
    }

    /// Whether the browser's entry is the one that this page last wrote.
    pub(crate) fn is_at(&self, entry: &HistoryEntry) -> bool {
        self.entry == *entry
    }

    /// The browser has come to an entry by itself, and `entry` is what it should hold.
    pub(crate) fn settle(&mut self, entry: HistoryEntry, context: &mut Context) {
        (self.entry, self.previous, self.is_entry_spare) = (entry.clone(), HistoryEntry::default(), false);
        context.ask(Effect::WriteHistory { entry, is_new: false });
    }

    /// Notes where an event has led. A step forward gets a new entry. Closing something takes over its entry,
    /// so that Back does not open it again.
    pub(crate) fn record(&mut self, entry: HistoryEntry, is_step_forward: bool, context: &mut Context) {
        if is_same_place(&entry, &self.entry) {
            return;
        }
        let is_new = is_step_forward && !self.is_entry_spare;
        let left = replace(&mut self.entry, entry.clone());
        if is_new {
            self.previous = left;
        }
        self.is_entry_spare = !is_step_forward && is_same_place(&entry, &self.previous);
        context.ask(Effect::WriteHistory { entry, is_new });
    }

    pub(crate) fn view(&self) -> NavigationView {
        let has_settings = self.screen == Screen::Settings;
        NavigationView {
            screen: self.screen.name(),
            panel: if has_settings { "settings" } else { self.beside.name() },
            current: if self.is_wide && !has_settings { self.beside.name() } else { self.screen.name() },
            has_sheet: has_settings && !self.is_wide,
            has_guide: self.is_guide_in_view(),
        }
    }
}

/// The play screen may have the board's address, or none.
fn is_same_place(one: &HistoryEntry, other: &HistoryEntry) -> bool {
    let is_play = |entry: &HistoryEntry| entry.address.is_empty() || entry.address == entry.board;
    one.board == other.board && (one.address == other.address || (is_play(one) && is_play(other)))
}
