//! Setting up a position cell by cell, and finding a game that leads to it.

use crate::app::context::Context;
use crate::app::effect::{Effect, Part};
use crate::app::jobs::{Job, Priority, Progress, Work};
use crate::rules::{Cell, Column, Game, Layout, OrderSearch, Side, Unreachable};
use crate::text::{Catalog, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Open,
    /// An empty cell becomes red, a red one yellow, and a yellow one empty.
    Change(Cell),
    MoveFocus(Cell),
    /// Empty the board, or bring back what that has taken.
    Clear,
    Finish,
}

/// The discs stay while it is closed, so that closing it loses nothing.
#[derive(Default)]
pub(super) struct SetUp {
    pub(super) is_open: bool,
    layout: Layout,
    cleared: Option<Layout>,
    /// The cell that is the Tab stop.
    cursor: Option<Cell>,
    search: Option<Job<OrderSearch>>,
    /// Why no game leads to the layout.
    cause: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SetUpView {
    /// Column by column, from the bottom up: each cell's disc, its name, and whether it is the Tab stop.
    pub(crate) cells: Vec<(Option<Side>, String, bool)>,
    pub(crate) text: String,
    pub(crate) is_refused: bool,
    pub(crate) can_restore: bool,
}

impl Work for OrderSearch {
    fn step(&mut self, nodes: u32) -> Progress {
        self.advance(nodes);
        if self.found.is_some() { Progress::Done } else { Progress::Working }
    }
}

impl SetUp {
    pub(super) fn update(&mut self, event: Event, context: &mut Context) {
        (self.is_open, self.search) = (true, None);
        match event {
            Event::Open => context.say(&[Key::SetUpTitle, Key::SetUpAdvice]),
            Event::MoveFocus(cell) => self.cursor = Some(cell),
            Event::Change(cell) => {
                let next =
                    self.layout.disc(cell).map_or(Some(Side::Red), |it| it.pick(Some(Side::Yellow), None));
                self.layout.set(cell, next);
                (self.cursor, self.cleared, self.cause) = (Some(cell), None, None);
                context.say_words(self.name(cell, &context.catalog));
            }
            Event::Clear => {
                let restored = self.cleared.take();
                self.cleared = restored.is_none().then_some(self.layout);
                (self.layout, self.cause) = (restored.unwrap_or_default(), None);
                context.say(&[if restored.is_some() { Key::DiscsRestored } else { Key::DiscsCleared }]);
            }
            Event::Finish => self.seek_order(self.layout, context),
        }
        if matches!(event, Event::Open | Event::MoveFocus(_)) {
            context.ask(Effect::Reveal(Part::SetUpCursor));
        }
    }

    pub(super) fn close(&mut self) {
        (self.is_open, self.search, self.cause) = Default::default();
    }

    pub(super) fn seek_order(&mut self, layout: Layout, context: &mut Context) {
        self.search = Some(context.start(Priority::Exercise, OrderSearch::new(layout)));
    }

    /// The game, once it is found. Why there is none is shown here if this is open, and is otherwise given back.
    pub(super) fn take_order(&mut self, context: &mut Context) -> Option<Result<Game, String>> {
        let found = self.search.as_ref()?.borrow().found.clone()?;
        self.search = None;
        match found.map_err(|cause| words(cause, &context.catalog)) {
            Err(cause) if self.is_open => {
                context.say_words(self.cause.insert(cause).clone());
                None
            }
            found => Some(found),
        }
    }

    fn name(&self, cell: Cell, catalog: &Catalog) -> String {
        let disc = self.layout.disc(cell).map_or(Key::NoDisc, |side| side.pick(Key::Red, Key::Yellow));
        catalog.fill(
            Key::CellName,
            &[&cell.column.number().to_string(), &cell.row.to_string(), catalog.get(disc)],
        )
    }

    pub(super) fn view(&self, catalog: &Catalog) -> Option<SetUpView> {
        let cursor = self.cursor.unwrap_or(Cell { column: Column::CENTRE, row: 1 });
        let cell = |cell| (self.layout.disc(cell), self.name(cell, catalog), cell == cursor);
        self.is_open.then(|| SetUpView {
            cells: Cell::all().map(cell).collect(),
            text: self.cause.clone().unwrap_or_else(|| catalog.get(Key::SetUpAdvice).to_owned()),
            is_refused: self.cause.is_some(),
            can_restore: self.cleared.is_some(),
        })
    }
}

fn words(cause: Unreachable, catalog: &Catalog) -> String {
    let (key, numbers) = match cause {
        Unreachable::Floating(cell) => (Key::FloatingDisc, [cell.column.number(), cell.row].map(u32::from)),
        Unreachable::Counts(counts) => (Key::WrongCounts, counts),
        Unreachable::EarlierFour => return catalog.get(Key::EarlierFour).to_owned(),
        Unreachable::NoOrder => return catalog.get(Key::NoOrder).to_owned(),
    };
    catalog.fill(key, &[&numbers[0].to_string(), &numbers[1].to_string()])
}
