//! A browser with the game open, and the place that it was opened from.

use std::ops::Deref;

use crate::{Browser, Engine, Server, Shared, built};

/// Where the page comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The disk.
    File,
    /// A folder of a static host.
    Http,
}

/// A shared browser in which the built game is ready.
#[derive(Debug)]
pub struct Visit {
    browser: Shared,
    /// The page's address.
    pub home: String,
    /// The host, if there is one.
    pub server: Option<Server>,
}

impl Visit {
    /// Opens the Arabic page.
    pub fn new(engine: Engine, source: Source) -> Self {
        let server = (source == Source::Http).then(|| Server::start("/four/", built()));
        let home = server.as_ref().map_or_else(|| built().address(), |server| server.address("/four/"));
        let visit = Self { browser: Browser::shared(engine), home, server };
        visit.reopen();
        if (engine, source) == (Engine::WebKit, Source::Http) {
            visit.await_worker();
        }
        visit
    }

    /// Loads the page anew.
    #[track_caller]
    pub fn reopen(&self) {
        self.open(&self.home);
    }

    /// Makes the screen as much like a phone's as the engine can.
    pub fn as_phone(&self) {
        match self.engine {
            Engine::Chromium => self.emulate_screen(360, 640),
            _ => self.resize(360, 640),
        }
    }

    /// Starts a game for two, and plays `moves`.
    pub fn play_two(&self, moves: &str) {
        self.choose("mode", "two-players");
        self.type_keys(moves);
    }
}

impl Deref for Visit {
    type Target = Browser;

    fn deref(&self) -> &Browser {
        &self.browser
    }
}
