//! Short names for the DOM calls that the page makes. The build wrote the markup, so a missing
//! element is a bug, and throws. A test of `site` looks for every selector of `web` in the built page, which is why
//! these functions take only literal ones.

use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, Window};

use crate::app::control::Action;

#[wasm_bindgen]
extern "C" {
    /// From `failure.js`: `handler`, but once anything has thrown, the page says so and no handler runs again.
    fn guarded(handler: JsValue) -> js_sys::Function;

    /// A promise whose handlers are plain functions.
    pub(super) type Promise;
    #[wasm_bindgen(method)]
    pub(super) fn then(this: &Promise, on_success: &js_sys::Function, on_failure: &js_sys::Function);
}

pub(super) fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub(super) fn document() -> Document {
    window().document().unwrap_throw()
}

pub(super) fn find(selector: &'static str) -> Element {
    find_if_there(selector).unwrap_throw()
}

pub(super) fn find_if_there(selector: &str) -> Option<Element> {
    document().query_selector(selector).unwrap_throw()
}

pub(super) fn find_in(parent: &Element, selector: &'static str) -> Element {
    parent.query_selector(selector).unwrap_throw().unwrap_throw()
}

pub(super) fn find_all(selector: &'static str) -> Vec<Element> {
    find_all_in(&document().document_element().unwrap_throw(), selector)
}

pub(super) fn find_all_in(parent: &Element, selector: &'static str) -> Vec<Element> {
    let found = parent.query_selector_all(selector).unwrap_throw();
    (0..found.length()).filter_map(|index| found.item(index)).map(JsCast::unchecked_into).collect()
}

/// For a button or a switch. The test checks that the page has every one.
pub(super) fn find_action(name: &'static str) -> Element {
    find_if_there(&["[data-action=", name, "]"].concat()).unwrap_throw()
}

pub(super) fn button(action: Action) -> Element {
    find_action(action.name())
}

pub(super) fn column(number: u8) -> Element {
    find_all("#game [data-column]").swap_remove(usize::from(number - 1))
}

/// For a figure or a place in the guide, whose ids come from the content.
pub(super) fn by_id(id: &str) -> Option<Element> {
    document().get_element_by_id(id)
}

pub(super) fn text_of(selector: &'static str) -> String {
    text(find_if_there(selector))
}

pub(super) fn text(element: Option<Element>) -> String {
    element.and_then(|element| element.text_content()).unwrap_or_default()
}

pub(super) fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|media| media.matches())
}

/// Makes `element` the child of the one that `slot` finds, unless it is already.
pub(super) fn move_into(slot: &'static str, element: &Element) {
    if element.closest(slot).unwrap_throw().is_none() {
        find(slot).append_child(element).unwrap_throw();
    }
}

/// A new last child of `parent`.
pub(super) fn append(parent: &Element, tag: &str) -> Element {
    let child = document().create_element(tag).unwrap_throw();
    parent.append_child(&child).unwrap_throw();
    child
}

/// A copy of `original` and all that is in it, as the last child of `parent`.
pub(super) fn append_copy(parent: &Element, original: &Element) -> Element {
    parent.append_child(&original.clone_node_with_deep(true).unwrap_throw()).unwrap_throw().unchecked_into()
}

/// For a button that cannot act. `disabled` would throw the focus off it.
pub(super) fn set_usable(button: &Element, is_usable: bool) {
    set(button, "aria-disabled", (!is_usable).then_some("true"));
}

/// Sets an attribute, or removes it for `None`.
pub(super) fn set(element: &Element, name: &str, value: Option<&str>) {
    match value {
        Some(value) => element.set_attribute(name, value),
        None => element.remove_attribute(name),
    }
    .unwrap_throw();
}

/// Adds or removes an attribute that has no value. One that is there is left alone: to write it again would restyle.
pub(super) fn flag(element: &Element, name: &str, present: bool) {
    element.toggle_attribute_with_force(name, present).unwrap_throw();
}

/// Leaves the same text alone, so that a screen reader keeps its place in it.
pub(super) fn set_text(element: &Element, text: &str) {
    if element.text_content().as_deref() != Some(text) {
        element.set_text_content(Some(text));
    }
}

/// Shows the element with this text, or empties and hides it for `None`.
pub(super) fn show_text(element: &Element, text: Option<&str>) {
    set_text(element, text.unwrap_or_default());
    flag(element, "hidden", text.is_none());
}

/// A JavaScript function that lives as long as the page.
pub(super) fn callback(handler: fn(JsValue)) -> js_sys::Function {
    guarded(Closure::<dyn Fn(JsValue)>::new(handler).into_js_value())
}

pub(super) fn set_timeout(handler: &js_sys::Function, milliseconds: i32, argument: &JsValue) {
    window()
        .set_timeout_with_callback_and_timeout_and_arguments_1(handler, milliseconds, argument)
        .unwrap_throw();
}
