//! Turns the browser's events into the app's.

use std::cell::{Cell, RefCell};

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlInputElement, KeyboardEvent, MouseEvent, PointerEvent};

use super::dom::{callback, find_if_there, window};
use super::paint::paper;
use super::platform::{address, files, schedule, window_size};
use super::{inbox, page};
use crate::app::board::Step;
use crate::app::control::{self, Action, Surroundings};
use crate::app::event::{Event, Navigate};
use crate::app::input::{self, Click, Clicks, Keystroke};
use crate::app::learn::{self, Press};
use crate::app::study::review;
use crate::app::update::App;
use crate::app::{friends, play, players, settings};
use crate::player::Switch;
use crate::rules::{Cell as BoardCell, Column};

const TEXT_FIELDS: &str =
    "textarea, select, [contenteditable], input:not([type=radio]):not([type=checkbox]):not([type=range])";

thread_local! {
    static CLICKS: RefCell<Clicks> = RefCell::default();
    /// Noted when the pointer goes down, since not every browser's click says what made it.
    static BY_TOUCH: Cell<bool> = const { Cell::new(false) };
}

struct Browser;

impl Surroundings for Browser {
    fn public_address(&self) -> Option<String> {
        address::public()
    }

    fn typed(&self, field: &str) -> String {
        let input = find_if_there(&["[name=", field, "]"].concat()).unwrap_throw();
        input.unchecked_into::<HtmlInputElement>().value()
    }
}

pub(super) fn listen() {
    let on = |name: &str, handler: fn(JsValue)| {
        window().add_event_listener_with_callback(name, &callback(handler)).unwrap_throw();
    };
    on("pointerdown", |event| pointer_down(event.unchecked_ref()));
    on("pointerover", |event| send(drag(event.unchecked_ref())));
    on("click", |event| send(click(event.unchecked_ref())));
    on("keydown", |event| send(event.dyn_ref().and_then(key_down)));
    on("change", |event| send(change(event.unchecked_ref())));
    on("input", |event| send(slide(event.unchecked_ref())));
    on("copy", |event| {
        let field =
            target(event.unchecked_ref()).filter(|field| field.matches("#outgoing-text").unwrap_throw());
        send(field.map(|_| Event::Friends(friends::Event::Copied)));
    });
    on("focusin", |event| {
        let focused = target(event.unchecked_ref());
        send(focused.as_ref().and_then(column_of).map(|column| Event::Play(play::Event::Focused(column))));
        reach(focused.as_ref().and_then(figure_of));
    });
    on("scroll", |_| reach(address::reached_figure()));
    on("beforeprint", |_| {
        paper::paint(&page::ask(|app| app.paper(find_if_there(".sheet-choice[open]").is_some(), &Browser)));
    });
    on("afterprint", |_| paper::paint(&[]));
    on("resize", |_| inbox::send(Event::Resized { is_wide: window_size::is_wide() }));
    // An entry that the browser has just made is left to `hashchange`, which comes after its own scrolling.
    on("popstate", |_| {
        send(
            Some(address::entry())
                .filter(|entry| !entry.board.is_empty())
                .map(Navigate::Arrived)
                .map(Event::Navigate),
        );
    });
    on("hashchange", |_| inbox::send(Event::Navigate(Navigate::Arrived(address::entry()))));
    // Storage events do not always pass between saved files, and never reach a page in the back/forward cache.
    for name in ["storage", "focus", "pageshow", "visibilitychange"] {
        on(name, |_| inbox::send(Event::StorageChanged));
    }
    schedule::watch_for_midnight();
}

fn send(event: Option<Event>) {
    event.into_iter().for_each(inbox::send);
}

fn reach(figure: Option<String>) {
    send(figure.filter(|_| page::ask(App::has_wall)).map(|id| Event::Learn(learn::Event::Reached(id))));
}

fn target(event: &web_sys::Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

fn column_of(button: &Element) -> Option<Column> {
    numbered_by(button, "data-column")
}

fn numbered_by(button: &Element, attribute: &str) -> Option<Column> {
    Column::numbered(*button.get_attribute(attribute)?.as_bytes().first()? - b'0')
}

fn figure_of(element: &Element) -> Option<String> {
    element.closest("figure").ok()??.get_attribute("id")
}

fn in_figure(element: &Element, press: Press) -> Option<Event> {
    Some(Event::Learn(learn::Event::InFigure(figure_of(element)?, press)))
}

/// The step to the bar of the review's plot that `event` is on.
fn plot_step(event: &web_sys::Event) -> Option<Event> {
    step_to(&target(event)?.get_attribute("data-ply")?)
}

fn step_to(ply: &str) -> Option<Event> {
    Some(Event::Review(review::Event::Step(Step::To(ply.parse::<u32>().ok()? as usize))))
}

fn pointer_down(event: &PointerEvent) {
    BY_TOUCH.set(event.pointer_type() == "touch");
    reach(target(event).as_ref().and_then(figure_of));
    // A touch is captured by the bar that it begins on, and could not be dragged along the plot.
    if let Some(bar) = plot_step(event).and(target(event)) {
        let _ = bar.release_pointer_capture(event.pointer_id());
    }
}

fn drag(event: &PointerEvent) -> Option<Event> {
    plot_step(event).filter(|_| event.buttons() == 1)
}

fn click(event: &MouseEvent) -> Option<Event> {
    if let step @ Some(_) = plot_step(event) {
        return step;
    }
    let control =
        target(event)?.closest("[data-column], [data-try], [data-action], a[href^=\"#\"]").ok()??;
    let attribute = |name| control.get_attribute(name);
    let meaning = match (attribute("href"), attribute("data-action")) {
        // These open the link in another tab.
        (Some(_), _) if event.ctrl_key() || event.meta_key() || event.shift_key() => return None,
        (Some(address), _) => {
            event.prevent_default();
            Event::Navigate(if attribute("data-go").is_some() {
                Navigate::Bar(address)
            } else if attribute("rel").as_deref() == Some("next") {
                Navigate::Next(address)
            } else {
                Navigate::Follow(address)
            })
        }
        (None, Some(action)) => {
            let value = attribute("value").or_else(|| figure_of(&control));
            control::press(&action, &value.unwrap_or_default(), &Browser)?
        }
        (None, None) => match numbered_by(&control, "data-try") {
            Some(column) => in_figure(&control, Press::Try(column))?,
            None => Event::Play(play::Event::Drop(column_of(&control)?)),
        },
    };
    let click = Click {
        at_ms: event.time_stamp(),
        x: event.client_x(),
        y: event.client_y(),
        count: event.detail(),
        by_touch: BY_TOUCH.get(),
    };
    CLICKS.with_borrow_mut(|clicks| clicks.accept(click, &meaning)).then_some(meaning)
}

fn slide(event: &web_sys::Event) -> Option<Event> {
    let input: HtmlInputElement = target(event)?.dyn_into().ok()?;
    (input.name() == "ply").then(|| step_to(&input.value()))?
}

fn change(event: &web_sys::Event) -> Option<Event> {
    let input: HtmlInputElement = target(event)?.dyn_into().ok()?;
    let name = input.name();
    if name == "scores" {
        files::read_chosen(&input);
    }
    if name == "own-name" || name == "sender-name" {
        return Some(Event::Players(players::Event::Rename(input.value())));
    }
    if input.matches("[type=radio]").unwrap_throw() {
        return Some(Event::Settings(settings::Event::Choose { name, value: input.value() }));
    }
    Some(Event::Settings(settings::Event::Toggle(Switch::named(&name)?)))
}

fn key_down(event: &KeyboardEvent) -> Option<Event> {
    if event.ctrl_key() || event.alt_key() || event.meta_key() {
        return None;
    }
    let (focused, key, code) = (target(event), event.key(), event.code());
    let is_in = |selector| focused.as_ref().is_some_and(|element| element.matches(selector).unwrap_throw());
    if key == "Escape" && is_in(".field *") {
        return Some(Event::Friends(friends::Event::CloseSharing));
    }
    if key == "Escape" && find_if_there("[data-panel=settings]").is_some() {
        return Some(Event::Navigate(Navigate::CloseSettings));
    }
    if is_in(TEXT_FIELDS) {
        let buttons = [("[name=pasted]", Action::OpenPasted), ("[name=player-name]", Action::AddPlayer)];
        let (_, action) = buttons.into_iter().find(|(field, _)| key == "Enter" && is_in(field))?;
        return control::press(action.name(), "", &Browser);
    }
    let keystroke = Keystroke { key: &key, code: &code };
    let in_set_up = focused.as_ref().filter(|_| is_in(".set-up *")).and_then(|button| {
        keystroke.in_set_up(BoardCell::all().nth(button.get_attribute("value")?.parse().ok()?)?)
    });
    let on_board = focused.as_ref().and_then(column_of).and_then(|column| keystroke.navigation(column));
    // Elsewhere these keys scroll the guide or change a setting.
    let is_in_review = page::ask(App::is_stepping) && !page::ask(App::has_wall) && is_in("#game, #game *");
    let in_review = keystroke.in_review(is_in("[dir=rtl] *")).filter(|_| is_in_review);
    let on_figure =
        focused.as_ref().filter(|_| is_in("[data-try], [data-action^=step-]")).and_then(|button| {
            in_figure(button, keystroke.in_figure(numbered_by(button, "data-try"), is_in("[dir=rtl] *"))?)
        });
    let by_clicker = keystroke
        .of_clicker(is_in("[dir=rtl] *"))
        .filter(|&step| page::ask(App::steps_on_wall).contains(&Some(step)));
    if let Some(step) = on_board
        .map(Event::Play)
        .or(in_set_up.map(Event::SetUp))
        .or(in_review.map(Event::Review))
        .or(on_figure)
        .or(by_clicker.map(|step| Event::Learn(learn::Event::Clicked(step))))
    {
        event.prevent_default();
        return Some(step);
    }
    let shortcut = keystroke.shortcut().and_then(|shortcut| {
        if shortcut != play::Event::NewGame && is_in("[data-exercise], [data-exercise] *") {
            in_figure(focused.as_ref()?, input::in_exercise(&shortcut)?)
                .filter(|_| page::ask(App::has_shortcuts))
        } else {
            // The game that waits behind a figure must not be played on unseen.
            let is_for_game = !matches!(shortcut, play::Event::Drop(_));
            let is_taken = page::ask(App::takes_shortcuts) && !(is_for_game && page::ask(App::has_wall));
            is_taken.then_some(Event::Play(shortcut))
        }
    });
    // A held Enter would click again and again.
    if shortcut.is_some() || (event.repeat() && key == "Enter") {
        event.prevent_default();
    }
    shortcut.filter(|_| !event.repeat())
}
