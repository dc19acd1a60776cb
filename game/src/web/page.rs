//! Holds the app: gives it each event, paints its view, and carries out its effects.

use std::cell::RefCell;

use super::dom::window;
use super::inbox;
use super::paint::{Painter, board, figures, focus, live_region};
use super::platform::{address, audio, files, schedule, share, storage};
use crate::app::effect::Effect;
use crate::app::event::Event;
use crate::app::jobs::Progress;
use crate::app::update::{App, Setup};
use crate::app::view::View;
use crate::text::Key;

struct Page {
    app: App,
    painter: Painter,
}

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
}

pub(super) fn start(setup: Setup) {
    let painter = Painter::new(View::first(&setup.catalog), setup.catalog.get(Key::Finished));
    let (app, effects) = App::start(setup);
    PAGE.set(Some(Page { app, painter }));
    inbox::deliver_to(handle);
    live_region::clear();
    show(effects);
}

/// Asks the app something, outside any event.
pub(super) fn ask<T: Default>(question: fn(&App) -> T) -> T {
    PAGE.with_borrow(|page| page.as_ref().map(|page| question(&page.app)).unwrap_or_default())
}

fn handle(event: Event) {
    let update = |page: &mut Page| {
        page.app.set_time(schedule::time());
        page.app.update(event)
    };
    show(PAGE.with_borrow_mut(|page| page.as_mut().map(update)).unwrap_or_default());
}

fn think(nodes: u32) -> Progress {
    PAGE.with_borrow_mut(|page| page.as_mut().map_or(Progress::Done, |page| page.app.think(nodes)))
}

fn show(effects: Vec<Effect>) {
    // Once another screen is painted, the scroll position of this one is gone.
    if effects.iter().any(|effect| matches!(effect, Effect::WriteHistory { is_new: true, .. })) {
        address::remember_place();
    }
    PAGE.with_borrow_mut(|page| page.as_mut().map(|page| page.painter.paint(page.app.view())));
    for effect in effects {
        match effect {
            Effect::Say(words) => live_region::replace(words),
            Effect::SayNext(words) => live_region::append(words),
            Effect::SayStep(figure) => figures::say_step(&figure),
            Effect::SayAnswer(figure) => figures::say_answer(&figure),
            Effect::WriteHistory { entry, is_new } => address::write(&entry, is_new),
            Effect::Enter(id, arrival) => address::enter(&id, arrival),
            Effect::Reveal(part) => focus::reveal(part),
            Effect::DropLastDisc => board::drop_last_disc(),
            Effect::Share { text, is_link } => share::offer(&text, is_link),
            Effect::SavePage { name } => files::save_page(&name),
            Effect::SaveText { name, text } => files::save_text(&name, &text),
            Effect::RememberPlayer(number) => storage::set_tab_player(number),
            Effect::OpenEdition { code, address } => address::open_edition(&code, &address),
            Effect::ChooseFile => files::choose(),
            Effect::Print => drop(window().print()),
            Effect::Sound(cue) => audio::sound(cue),
            Effect::Vibrate(cue) => audio::vibrate(cue),
            Effect::Wait { id, milliseconds } => schedule::wait(id, milliseconds),
            Effect::Think => schedule::in_slices(think),
        }
    }
    live_region::speak();
}
