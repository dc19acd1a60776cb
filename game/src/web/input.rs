//! Turns the browser's events into the app's.

use std::cell::{Cell, RefCell};

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, HtmlInputElement, KeyboardEvent, MouseEvent, PointerEvent};

use super::dom::{callback, window};
use super::with_page;
use crate::app::{Click, Clicks, Event, Keystroke};
use crate::rules::Column;

thread_local! {
    static CLICKS: RefCell<Clicks> = RefCell::default();
    /// Noted when the pointer goes down, since not every browser's click says what made it.
    static BY_TOUCH: Cell<bool> = const { Cell::new(false) };
}

pub(super) fn listen() {
    let on = |name: &str, handler: fn(JsValue)| {
        window().add_event_listener_with_callback(name, &callback(handler)).unwrap_throw();
    };
    on("pointerdown", |event| BY_TOUCH.set(event.unchecked_ref::<PointerEvent>().pointer_type() == "touch"));
    on("click", |event| send(click(event.unchecked_ref())));
    on("keydown", |event| send(event.dyn_ref().and_then(key_down)));
    on("change", |event| send(change(event.unchecked_ref())));
    on("focusin", |event| {
        send(target(event.unchecked_ref()).and_then(|at| column_of(&at)).map(Event::Focused))
    });
    on("storage", |_| send(Some(Event::StorageChanged)));
    // Between saved files, storage events do not always arrive.
    on("focus", |_| send(Some(Event::StorageChanged)));
}

fn send(event: Option<Event>) {
    if let Some(event) = event {
        with_page(|page| page.dispatch(event));
    }
}

fn target(event: &web_sys::Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

fn column_of(button: &Element) -> Option<Column> {
    Column::numbered(button.get_attribute("data-column")?.parse().ok()?)
}

fn click(event: &MouseEvent) -> Option<Event> {
    let button = target(event)?.closest("[data-column], [data-action]").ok()??;
    let click = Click {
        at_ms: event.time_stamp(),
        x: event.client_x(),
        y: event.client_y(),
        count: event.detail(),
        by_touch: BY_TOUCH.get(),
    };
    if !CLICKS.with_borrow_mut(|clicks| clicks.accept(click)) {
        return None;
    }
    match button.get_attribute("data-action").as_deref() {
        Some("new-game") => Some(Event::NewGame),
        Some("reset-tally") => Some(Event::ResetTally),
        Some("clear-records") => Some(Event::ClearRecords),
        Some("restore") => Some(Event::Restore),
        _ => column_of(&button).map(Event::Drop),
    }
}

fn change(event: &web_sys::Event) -> Option<Event> {
    let input: HtmlInputElement = target(event)?.dyn_into().ok()?;
    Some(match input.name() {
        name if name == "shortcuts" => Event::Shortcuts(input.checked()),
        name => Event::Choose { name, value: input.value() },
    })
}

fn key_down(event: &KeyboardEvent) -> Option<Event> {
    let focused = target(event);
    if event.ctrl_key() || event.alt_key() || event.meta_key() || focused.as_ref().is_some_and(takes_text) {
        return None;
    }
    let (key, code) = (event.key(), event.code());
    let keystroke = Keystroke { key: &key, code: &code };
    if let Some(step) = focused.as_ref().and_then(column_of).and_then(|column| keystroke.navigation(column)) {
        event.prevent_default();
        return Some(step);
    }
    let mut shortcut = None;
    with_page(|page| shortcut = keystroke.shortcut().filter(|_| page.app.borrow().has_shortcuts()));
    // A held Enter would click again and again.
    if shortcut.is_some() || (event.repeat() && key == "Enter") {
        event.prevent_default();
    }
    shortcut.filter(|_| !event.repeat())
}

fn takes_text(element: &Element) -> bool {
    element.matches("textarea, select, input:not([type=radio]):not([type=checkbox])").unwrap_throw()
        || element.dyn_ref().is_some_and(HtmlElement::is_content_editable)
}
