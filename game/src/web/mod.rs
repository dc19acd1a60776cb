//! The only code that touches the browser: it feeds the app events and carries out its effects.

mod address;
mod cues;
mod dom;
mod files;
mod focus;
mod input;
mod live_region;
mod paint;
mod paint_coach;
mod paint_exchange;
mod paint_puzzle;
mod schedule;
mod storage;

use std::cell::{OnceCell, RefCell};
use std::collections::VecDeque;

use wasm_bindgen::prelude::*;

use crate::app::{App, Effect, Event, Puzzles, View};
use crate::text::Catalog;
use live_region::LiveRegion;
use paint::Painter;
use schedule::Scheduler;
use storage::LocalStorage;

struct Page {
    app: RefCell<App<LocalStorage>>,
    painter: RefCell<Painter>,
    live_region: LiveRegion,
    scheduler: Scheduler,
    /// The event being handled, then those that it set off: `focus()` runs handlers at once.
    queue: RefCell<VecDeque<Event>>,
}

thread_local! {
    static PAGE: OnceCell<Page> = const { OnceCell::new() };
}

/// Brings the built page to life. `strings` is the packed catalog, and `puzzles` the packed puzzles.
#[wasm_bindgen]
#[expect(unreachable_pub, reason = "the start-up script calls it")]
pub fn start(strings: &str, puzzles: &str) {
    let seed = (js_sys::Math::random() * (1_u64 << 53) as f64) as u64;
    let catalog = Catalog::from_packed(strings);
    let painter = Painter::new(View::first(&catalog));
    let (mut app, mut effects) = App::start(catalog, Puzzles::from_packed(puzzles), LocalStorage, seed);
    // The stored game may have caused the crash, so it is never shown or thought about.
    if address::take_fresh_start() {
        effects = app.update(Event::NewGame);
    }
    PAGE.with(|cell| {
        let page = cell.get_or_init(|| Page {
            app: RefCell::new(app),
            painter: RefCell::new(painter),
            live_region: LiveRegion::new(),
            scheduler: Scheduler::new(),
            queue: RefCell::default(),
        });
        page.show(effects);
        if let Some(link) = address::take_link() {
            page.dispatch(link);
        }
    });
    input::listen();
}

fn with_page(act: impl FnOnce(&Page)) {
    PAGE.with(|cell| cell.get().map(act));
}

impl Page {
    fn dispatch(&self, event: Event) {
        self.queue.borrow_mut().push_back(event);
        if self.queue.borrow().len() > 1 {
            return;
        }
        let next = || self.queue.borrow().front().cloned();
        while let Some(event) = next() {
            let effects = self.app.borrow_mut().update(event);
            self.show(effects);
            self.queue.borrow_mut().pop_front();
        }
    }

    fn show(&self, effects: Vec<Effect>) {
        let view = self.app.borrow().view();
        self.painter.borrow_mut().paint(view);
        for effect in effects {
            match effect {
                Effect::Say(words) => self.live_region.replace(words),
                Effect::SayNext(words) => self.live_region.append(&words),
                Effect::Focus(column) => focus::column(column.number()),
                Effect::FocusPasteField => focus::give("[name=pasted]"),
                Effect::ShowGame => focus::show_game(),
                Effect::ShowReview => focus::show_review(),
                Effect::Share { text, is_link } => {
                    address::share(&text, is_link);
                    focus::give_soon("#outgoing input");
                }
                Effect::SavePage { name } => files::save_page(&name),
                Effect::SaveText { name, text } => files::save_text(&name, &text),
                Effect::ShowFileNote => focus::show_file_note(),
                Effect::ChooseFile => files::choose(),
                Effect::Sound(cue) => cues::sound(cue),
                Effect::Vibrate(cue) => cues::vibrate(cue),
                Effect::Wait { id, milliseconds } => self.scheduler.wait(id, milliseconds),
                Effect::Think => self.scheduler.think(),
            }
        }
    }
}
