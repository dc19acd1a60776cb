//! The app, driven as `web` drives it, over a storage and a history in memory.

mod activities;
mod coaching;
mod courses;
mod cues;
mod daily;
mod drills;
mod endings;
mod few_puzzles;
mod figures;
mod files;
mod friends;
mod history;
mod household;
mod ladder;
mod lessons;
mod links;
mod migration;
mod paper;
mod playing;
mod practising;
mod random_events;
mod repertoire;
mod replies;
mod restoring;
mod rival;
mod routes;
mod sentences;
mod setting_up;
mod storing;
mod student;
mod studying;
mod tabs;
mod themes;
mod training;
mod undoing;
mod wall;
mod year;

use std::rc::Rc;
use std::sync::LazyLock;

use super::board::Step;
use super::context::Time;
use super::control::{self, Surroundings};
use super::effect::{Effect, HistoryEntry, TimerId};
use super::event::{Event, Navigate};
use super::friends::{Event as FriendsEvent, SharingView};
use super::jobs::{Priority, Progress};
use super::learn::{self, Press};
use super::progress::files::Event as FilesEvent;
use super::puzzles::pack_puzzle;
use super::study::review;
use super::update::{App, Setup};
use super::view::View;
use super::{play, players, settings};
use crate::ai::{Computer, Level, Opponent};
use crate::coach::{Goal, Theme};
use crate::fixtures::{column, game};
use crate::player::activity::{Activity, Kind, Match};
use crate::player::{Course, Entry, Player, Switch};
use crate::rules::Column;
use crate::storage::{JOURNAL_KEY, KEY, Memory, Storage};
use crate::text::Catalog;

const GUIDE: &str = "rules board:1\nstrategy centre block-early board:2 board:3 board:6\nدرس board:4 board:5";
/// A line, a block, an open two to stop, a still diagram, a win at once, and an opening.
const FIGURES: &str = "rules board:1 4455 326  31   t
strategy board:2 655332  444s444
strategy board:3 334  5s22s22
strategy board:6 4455   21
درس board:4 545453  wwwwsww
درس board:5 444444  2dsxsd6";
/// A Saturday.
const TODAY: u32 = 20_813;
const RED_WINS: &str = "1514171";
const YELLOW_WINS: &str = "67275737";
const DRAW: &str = "712346572447156714124655647726256253313331";

/// The project's puzzles in their order, without the starters.
fn puzzles() -> impl Iterator<Item = (&'static str, Goal, Theme)> {
    let lines = include_str!("../../../../content/puzzles.txt")
        .lines()
        .filter(|line| line.starts_with(char::is_numeric));
    lines.map(|line| match line.split(' ').collect::<Vec<_>>()[..] {
        [moves, "defend", length, theme] => {
            (moves, Goal::Defend(length.parse().unwrap()), Theme::named(theme).unwrap())
        }
        [moves, length, theme] => (moves, Goal::Win(length.parse().unwrap()), Theme::named(theme).unwrap()),
        _ => panic!("{line}"),
    })
}

static PACKED_PUZZLES: LazyLock<String> = LazyLock::new(|| {
    puzzles()
        .map(|(moves, goal, theme)| pack_puzzle(&game(moves), goal, theme, false))
        .collect::<Vec<_>>()
        .join(" ")
});

struct Nowhere;

impl Surroundings for Nowhere {
    fn public_address(&self) -> Option<String> {
        None
    }

    fn typed(&self, _: &str) -> String {
        "4453".to_owned()
    }
}

/// The event of a button: its action, and then its value if it has one.
fn button(action: &str) -> Event {
    let (action, value) = action.split_once(' ').unwrap_or((action, ""));
    control::press(action, value, &Nowhere).expect(action)
}

fn drop_in(column: Column) -> Event {
    Event::Play(play::Event::Drop(column))
}

fn step(step: Step) -> Event {
    Event::Review(review::Event::Step(step))
}

fn in_figure(number: u8, press: Press) -> Event {
    Event::Learn(learn::Event::InFigure(format!("board:{number}"), press))
}

fn pasted(text: &str) -> Event {
    Event::Friends(FriendsEvent::Pasted(text.to_owned()))
}

fn imported(text: &str) -> Event {
    Event::Files(FilesEvent::Import(Ok(text.to_owned())))
}

fn named(name: &str) -> Event {
    Event::Players(players::Event::Rename(name.to_owned()))
}

fn chosen(name: &str, value: &str) -> Event {
    Event::Settings(settings::Event::Choose { name: name.to_owned(), value: value.to_owned() })
}

fn time(memory: &Memory) -> Time {
    let [day, second] = memory.time.get();
    Time { day, second }
}

#[derive(Clone)]
struct Site {
    puzzles: String,
    course: Course,
    editions: &'static str,
    /// What the tab keeps across reloads.
    player: u32,
}

struct Tab {
    app: App,
    site: Site,
    memory: Rc<Memory>,
    is_wide: bool,
    history: Vec<HistoryEntry>,
    /// The index of the history's current entry.
    at: usize,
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

    fn open(memory: &Rc<Memory>) -> Self {
        Self::open_at(memory, "")
    }

    fn open_at(memory: &Rc<Memory>, address: &str) -> Self {
        Self::load(memory, false, vec![HistoryEntry { address: address.to_owned(), board: String::new() }], 0)
    }

    fn load(memory: &Rc<Memory>, is_wide: bool, history: Vec<HistoryEntry>, at: usize) -> Self {
        Self::load_with(&PACKED_PUZZLES, memory, is_wide, history, at)
    }

    fn load_with(
        puzzles: &str,
        memory: &Rc<Memory>,
        is_wide: bool,
        history: Vec<HistoryEntry>,
        at: usize,
    ) -> Self {
        Self::load_site(
            Site {
                puzzles: puzzles.to_owned(),
                course: Course::new("content:1", "/"),
                editions: "ar",
                player: 0,
            },
            memory,
            is_wide,
            history,
            at,
        )
    }

    /// In this language each message is its own key, followed by its values.
    fn load_site(
        site: Site,
        memory: &Rc<Memory>,
        is_wide: bool,
        history: Vec<HistoryEntry>,
        at: usize,
    ) -> Self {
        let catalog = Catalog::collect(|message, _| {
            message
                .placeholders
                .iter()
                .fold(message.name.to_owned(), |text, name| format!("{text} {{{name}}}"))
        });
        let (app, effects) = App::start(Setup {
            // As in the page, which lacks the strings that only the build uses.
            catalog: Catalog::from_packed(&catalog.packed()),
            course: site.course.clone(),
            puzzles: &site.puzzles,
            guide: GUIDE,
            figures: FIGURES,
            storage: Rc::new(memory.clone()),
            player: &|| site.player,
            editions: site.editions,
            seed: memory.next_seed(),
            time: time(memory),
            is_wide,
            entry: history[at].clone(),
        });
        let (timers, spoken, shared, others) = Default::default();
        let mut tab =
            Self { app, site, memory: memory.clone(), is_wide, history, at, timers, spoken, shared, others };
        tab.run(effects);
        tab
    }

    fn reload(&mut self) {
        *self = Self::load_site(self.site.clone(), &self.memory, self.is_wide, self.history.clone(), self.at);
    }

    fn resize(&mut self, is_wide: bool) {
        self.is_wide = is_wide;
        self.send(Event::Resized { is_wide });
    }

    /// Presses Back or Forward, if the history goes that far.
    fn travel(&mut self, steps: isize) {
        if let Some(at) = self.at.checked_add_signed(steps).filter(|&at| at < self.history.len()) {
            self.at = at;
            self.send(Event::Navigate(Navigate::Arrived(self.history[at].clone())));
        }
    }

    /// As when an address is typed, or a link from outside is opened in this tab.
    fn visit(&mut self, address: &str) {
        self.history.truncate(self.at + 1);
        self.history.push(HistoryEntry { address: address.to_owned(), board: String::new() });
        self.travel(1);
    }

    fn follow(&mut self, address: &str) {
        self.send(Event::Navigate(Navigate::Follow(address.to_owned())));
    }

    fn bar(&mut self, address: &str) {
        self.send(Event::Navigate(Navigate::Bar(address.to_owned())));
    }

    fn act(&mut self, action: &str) {
        self.send(button(action));
    }

    fn send(&mut self, event: Event) {
        self.app.set_time(time(&self.memory));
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
                Effect::WriteHistory { entry, is_new: false } => self.history[self.at] = entry,
                Effect::WriteHistory { entry, is_new: true } => {
                    self.at += 1;
                    self.history.splice(self.at.., [entry]);
                }
                Effect::RememberPlayer(number) => self.site.player = number,
                other => self.others.push(other),
            }
        }
    }

    fn choose(&mut self, name: &str, value: &str) {
        self.send(chosen(name, value));
    }

    fn offer(&self) -> Option<String> {
        self.view().offer.map(|offer| offer.text)
    }

    fn press(&mut self, columns: &str) {
        for digit in columns.bytes() {
            self.send(drop_in(column(digit - b'0')));
        }
    }

    /// All but the columns' distances, which take a minute in the first moves.
    fn finish_thinking(&mut self) {
        while self.app.state.context.jobs.most_urgent().is_some_and(|job| job < Priority::Distances) {
            self.app.think(1000);
        }
        self.send(Event::Thought);
    }

    fn finish_measuring(&mut self) {
        while self.app.think(100_000) != Progress::Done {}
        self.send(Event::Thought);
    }

    fn let_computer_reply(&mut self) {
        self.finish_thinking();
        if let Some(&id) = self.timers.last() {
            self.send(Event::Waited(id));
        }
    }

    /// The reply's timer need not be the last: a figure of the guide may have set one since.
    fn let_timers_run_out(&mut self) {
        for id in self.timers.clone().into_iter().rev().take(4).rev() {
            self.send(Event::Waited(id));
        }
    }

    /// Plays a new game against the computer as well as `level` does.
    fn play_like(&mut self, level: Level, seed: u64) {
        self.act("new-game");
        self.play_on_like(level, seed);
    }

    fn play_on_like(&mut self, level: Level, seed: u64) {
        let mut adviser = Computer::new(seed);
        self.let_computer_reply();
        while let Some(column) = adviser.choose(level, &game(&self.view().moves)) {
            self.send(drop_in(column));
            self.let_computer_reply();
        }
    }

    /// Sets the device's clock to noon of that day.
    fn set_day(&mut self, day: u32) {
        self.memory.time.set([day, day * 86_400 + 43_200]);
        self.send(Event::StorageChanged);
    }

    /// Ends a game against the opponent with this number as `moves` do, or by its other win on the last move.
    fn finish_as(&mut self, number: u32, color: &str, moves: &str) {
        self.act("own-game");
        self.choose("color", color);
        self.act(&format!("opponent {number}"));
        self.act("dismiss");
        let (last, settings) = (moves.len() - 1, self.activity().settings());
        let kind = Kind::Match(Match { settings, ..Match::default() });
        // A weak opponent may overlook its win.
        while !self.view().play.can_review {
            self.app.state.player.keep(&Activity::resumed(kind.clone(), game(&moves[..last]), last).unwrap());
            self.send(Event::StorageChanged);
            self.press(&moves[last..]);
            self.let_computer_reply();
        }
    }

    fn view(&self) -> View {
        self.app.view()
    }

    fn player(&self) -> &Player {
        &self.app.state.player
    }

    fn activity(&self) -> &Activity {
        self.app.state.play.activity()
    }

    /// All that a file would hold, without the order.
    fn record(&self) -> Vec<String> {
        let kept = self.player().entries().filter(|entry| entry.section.is_exported() && !entry.is_removed());
        kept.map(Entry::line).collect()
    }

    fn exported(&mut self) -> String {
        self.act("export-scores");
        let text =
            |it: &Effect| if let Effect::SaveText { text, .. } = it { Some(text.clone()) } else { None };
        self.others.iter().rev().find_map(text).unwrap()
    }

    /// Plays a new game for two players.
    fn play_two(&mut self, moves: &str) {
        self.act("own-game");
        self.choose("mode", "two-players");
        self.act("new-game");
        self.press(moves);
    }

    fn moves(&self) -> String {
        self.view().moves
    }

    /// The wins of two players, and whether they are shown.
    fn seats(&self) -> ([u32; 2], bool) {
        (self.view().seats.wins, self.view().seats.is_shown)
    }

    /// Red, yellow, draw and fastest.
    fn scores(&self) -> String {
        self.view().scores.map(|score| score.value).join(",")
    }
}
