//! Turns the browser's events into the app's.

use std::cell::{Cell, RefCell};

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, HtmlInputElement, KeyboardEvent, MouseEvent, PointerEvent};

use super::dom::{callback, find, window};
use super::{address, files, focus, schedule, with_page};
use crate::app::{Click, Clicks, Event, Keystroke, Step};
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
    on("input", |event| send(slide(event.unchecked_ref())));
    on("hashchange", |_| send(address::take_link()));
    on("storage", |_| send(Some(Event::StorageChanged)));
    // Between saved files, storage events do not always arrive.
    on("focus", |_| send(Some(Event::StorageChanged)));
    // Nor do they reach a page that waits behind the Back button.
    on("pageshow", |_| send(Some(Event::StorageChanged)));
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
    let meaning = meaning(&button)?;
    let click = Click {
        at_ms: event.time_stamp(),
        x: event.client_x(),
        y: event.client_y(),
        count: event.detail(),
        by_touch: BY_TOUCH.get(),
    };
    CLICKS.with_borrow_mut(|clicks| clicks.accept(click, &meaning)).then_some(meaning)
}

fn meaning(button: &Element) -> Option<Event> {
    Some(match button.get_attribute("data-action").unwrap_or_default().as_str() {
        "new-game" => Event::NewGame,
        "reset-tally" => Event::ResetTally,
        "clear-records" => Event::ClearRecords,
        "restore" => Event::Restore,
        "undo" => Event::Undo,
        "redo" => Event::Redo,
        "hint" => Event::Hint,
        "threats" => Event::ToggleThreats,
        "verdicts" => Event::ToggleVerdicts,
        "sound" => Event::ToggleSound,
        "vibration" => Event::ToggleVibration,
        "save-copy" => Event::SaveCopy,
        "export-scores" => Event::ExportScores,
        "import-scores" => Event::ChooseScores,
        "review" => Event::OpenReview,
        "review-back" => Event::Step(Step::Back),
        "review-forward" => Event::Step(Step::Forward),
        "review-next-mistake" => Event::Step(Step::NextMistake),
        "review-retry" => Event::Retry,
        "review-close" => Event::CloseReview,
        "share" => Event::Share(address::public()),
        "paste" => Event::TogglePasting,
        "open-pasted" => pasted(),
        "play-from" => {
            focus::mark_place(button);
            Event::PlayFrom(button.get_attribute("value")?)
        }
        "puzzle" => Event::PuzzleOfLength(button.get_attribute("value")?.parse().ok()?),
        "daily-puzzle" => Event::DailyPuzzle(schedule::today()),
        "next-puzzle" => Event::NextPuzzle,
        "retry-puzzle" => Event::RetryPuzzle,
        _ => Event::Drop(column_of(button)?),
    })
}

fn pasted() -> Event {
    Event::Pasted(find("[name=pasted]").unchecked_into::<HtmlInputElement>().value())
}

fn slide(event: &web_sys::Event) -> Option<Event> {
    let input: HtmlInputElement = target(event)?.dyn_into().ok()?;
    let ply: u32 = (input.name() == "ply").then(|| input.value().parse().ok())??;
    Some(Event::Step(Step::To(ply as usize)))
}

fn change(event: &web_sys::Event) -> Option<Event> {
    let input: HtmlInputElement = target(event)?.dyn_into().ok()?;
    Some(match input.name() {
        name if name == "shortcuts" => Event::Shortcuts(input.checked()),
        name if name == "scores" => {
            files::read_chosen(&input);
            return None;
        }
        name => Event::Choose { name, value: input.value() },
    })
}

fn key_down(event: &KeyboardEvent) -> Option<Event> {
    let focused = target(event);
    if event.ctrl_key() || event.alt_key() || event.meta_key() {
        return None;
    }
    let (key, code) = (event.key(), event.code());
    let is_in = |selector| focused.as_ref().is_some_and(|element| element.matches(selector).unwrap_throw());
    if focused.as_ref().is_some_and(takes_text) {
        let submits = key == "Enter" && is_in("[name=pasted]");
        // The focus moves to the board, where this same key would drop a disc.
        return submits.then(|| event.prevent_default()).map(|()| pasted());
    }
    let keystroke = Keystroke { key: &key, code: &code };
    let (mut has_shortcuts, mut is_reviewing) = (false, false);
    with_page(|page| {
        let app = page.app.borrow();
        (has_shortcuts, is_reviewing) = (app.has_shortcuts(), app.is_reviewing());
    });
    let on_board = focused.as_ref().and_then(column_of).and_then(|column| keystroke.navigation(column));
    // Elsewhere these keys scroll the guide or change a setting.
    let in_review = || keystroke.in_review(is_in("[dir=rtl] *")).filter(|_| is_reviewing && is_in("#game *"));
    if let Some(step) = on_board.or_else(in_review) {
        event.prevent_default();
        return Some(step);
    }
    let shortcut = keystroke.shortcut().filter(|_| has_shortcuts);
    // A held Enter would click again and again.
    if shortcut.is_some() || (event.repeat() && key == "Enter") {
        event.prevent_default();
    }
    shortcut.filter(|_| !event.repeat())
}

fn takes_text(element: &Element) -> bool {
    element
        .matches("textarea, select, input:not([type=radio]):not([type=checkbox]):not([type=range])")
        .unwrap_throw()
        || element.dyn_ref().is_some_and(HtmlElement::is_content_editable)
}
