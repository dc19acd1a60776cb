//! The app, driven as `web` drives it, over a storage in memory.

mod carrying;
mod coaching;
mod cues;
mod links;
mod playing;
mod practising;
mod random_events;
mod restoring;
mod storing;
mod undoing;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::puzzles::Puzzles;
use super::store::{Blocked, KEY, Storage};
use super::update::App;
use super::{Effect, Event, Step, TimerId, View};
use crate::ai::{Computer, Level};
use crate::fixtures::{column, game};
use crate::text::Catalog;

const RED_WINS: &str = "1514171";
const YELLOW_WINS: &str = "67275737";
const DRAW: &str = "712346572447156714124655647726256253313331";

/// The project's puzzles: the moves and the length of each.
fn puzzles() -> impl Iterator<Item = (&'static str, u32)> {
    let lines = include_str!("../../../../content/puzzles.txt").lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.split_once(' ').map(|(moves, length)| (moves, length.parse().unwrap())).unwrap())
}

fn packed_puzzles() -> String {
    let line = |length| {
        puzzles().filter(|puzzle| puzzle.1 == length).map(|puzzle| puzzle.0).collect::<Vec<_>>().join(" ")
    };
    [1, 2, 3, 4, 5, 6].map(line).join("\n")
}

#[derive(Default)]
struct Memory {
    items: RefCell<BTreeMap<String, String>>,
    unreadable: Cell<bool>,
    full: Cell<bool>,
    /// How many bytes the texts may have in all.
    quota: Cell<Option<usize>>,
}

impl Memory {
    fn holding(text: &str) -> Rc<Self> {
        let memory = Rc::<Self>::default();
        memory.write(KEY, text).unwrap();
        memory
    }

    fn item(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }
}

impl Storage for Rc<Memory> {
    fn read(&self, key: &str) -> Result<Option<String>, Blocked> {
        if self.unreadable.get() { Err(Blocked) } else { Ok(self.item(key)) }
    }

    fn write(&self, key: &str, text: &str) -> Result<(), Blocked> {
        let others: usize =
            self.items.borrow().iter().filter(|item| item.0 != key).map(|item| item.1.len()).sum();
        if self.full.get() || self.quota.get().is_some_and(|quota| others + text.len() > quota) {
            return Err(Blocked);
        }
        self.items.borrow_mut().insert(key.to_owned(), text.to_owned());
        Ok(())
    }
}

struct Tab {
    app: App<Rc<Memory>>,
    /// Every timer that was ever set.
    timers: Vec<TimerId>,
    /// What is in the live region.
    spoken: Vec<String>,
    shared: Option<String>,
    /// The effects that nothing above stands for.
    others: Vec<Effect>,
}

impl Tab {
    fn new() -> Self {
        Self::open(&Rc::default())
    }

    fn two_players(memory: &Rc<Memory>) -> Self {
        let mut tab = Self::open(memory);
        tab.choose("mode", "two-players");
        tab
    }

    /// In this language each message is its own key, followed by its values.
    fn open(memory: &Rc<Memory>) -> Self {
        let catalog = Catalog::collect(|message, _| {
            message
                .placeholders
                .iter()
                .fold(message.name.to_owned(), |text, name| format!("{text} {{{name}}}"))
        });
        let (app, effects) = App::start(catalog, Puzzles::from_packed(&packed_puzzles()), memory.clone(), 1);
        let mut tab = Self { app, timers: Vec::new(), spoken: Vec::new(), shared: None, others: Vec::new() };
        tab.run(effects);
        tab
    }

    fn send(&mut self, event: Event) {
        let effects = self.app.update(event);
        self.run(effects);
    }

    fn run(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Say(words) => self.spoken = vec![words],
                Effect::SayNext(words) => self.spoken.push(words),
                Effect::Wait { id, .. } => self.timers.push(id),
                Effect::Share { text, .. } => self.shared = Some(text),
                other => self.others.push(other),
            }
        }
    }

    fn choose(&mut self, name: &str, value: &str) {
        self.send(Event::Choose { name: name.to_owned(), value: value.to_owned() });
    }

    fn press(&mut self, columns: &str) {
        for digit in columns.bytes() {
            self.send(Event::Drop(column(digit - b'0')));
        }
    }

    fn finish_thinking(&mut self) {
        while self.app.think(1000) {}
        self.send(Event::Thought);
    }

    fn let_computer_reply(&mut self) {
        self.finish_thinking();
        if let Some(&id) = self.timers.last() {
            self.send(Event::Waited(id));
        }
    }

    /// Plays a new game against the computer as well as `level` does.
    fn play_like(&mut self, level: Level, seed: u64) {
        self.send(Event::NewGame);
        self.play_on_like(level, seed);
    }

    fn play_on_like(&mut self, level: Level, seed: u64) {
        let mut adviser = Computer::new(seed);
        self.let_computer_reply();
        while let Some(column) = adviser.choose(level, &game(&self.view().moves)) {
            self.send(Event::Drop(column));
            self.let_computer_reply();
        }
    }

    fn view(&self) -> View {
        self.app.view()
    }

    fn moves(&self) -> String {
        self.view().moves
    }

    /// Red, yellow, draw and fastest.
    fn scores(&self) -> String {
        self.view().scores.map(|score| score.value).join(",")
    }
}
