//! Where the keyboard's focus goes, and what is scrolled into view.

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::dom::{callback, column_selector, document, find, find_if_there, set, set_timeout};

const SLIDER: &str = "#review:not([hidden]) [name=ply]";

thread_local! {
    /// Focuses what a selector finds, in a task of its own. `focus()` lays out on the spot all that was
    /// just painted, which together with the painting is too long a task for a slow phone.
    static SOON: js_sys::Function = callback(|selector| {
        let Some(element) = find_if_there(&selector.as_string().unwrap_or_default()) else { return };
        element.unchecked_ref::<HtmlElement>().focus().unwrap_throw();
        // The review's words show only if the page is scrolled as far as it can be with the board in view.
        if element.matches(SLIDER).unwrap_throw() {
            find("#status").scroll_into_view();
        }
    });
}

pub(super) fn give(selector: &str) {
    find(selector).unchecked_into::<HtmlElement>().focus().unwrap_throw();
}

pub(super) fn column(number: u8) {
    give(&column_selector(number));
}

pub(super) fn show_game() {
    find("#game").scroll_into_view();
}

pub(super) fn show_file_note() {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    find("#file-note").scroll_into_view_with_scroll_into_view_options(&options);
}

/// On a phone the board is far from the guide, so the link beside the title leads back to this diagram.
pub(super) fn mark_place(button: &Element) {
    let id = button.closest("figure").unwrap_throw().and_then(|figure| figure.get_attribute("id"));
    set(&find(".to-guide"), "href", Some(&format!("#{}", id.unwrap_or_default())));
}

pub(super) fn show_review() {
    give_soon(SLIDER);
}

pub(super) fn give_soon(selector: &str) {
    SOON.with(|soon| set_timeout(soon, 0, &selector.into()));
}

/// The element that has the focus before a view is painted.
pub(super) struct Holder(Option<Element>);

impl Holder {
    pub(super) fn now() -> Self {
        Self(document().active_element())
    }

    /// A control that has vanished must not take the focus with it: that passes to its nearest kin, or else
    /// to the board.
    pub(super) fn pass_on_if_hidden(self) {
        let Some(holder) = self.0.filter(|holder| holder.closest("[hidden]").unwrap_throw().is_some()) else {
            return;
        };
        let is = |selector| holder.matches(selector).unwrap_throw();
        give_soon(if is("[data-action=redo]") {
            "[data-action=undo]"
        } else if is("#review:not([hidden]) *") {
            SLIDER
        } else if is("#review :not([data-action=review-retry]), [data-action=hint], [data-action=review]") {
            "[data-action=hint]:not([hidden]), [data-action=review]:not([hidden])"
        } else {
            "#game [data-column][tabindex=\"0\"]"
        });
    }
}
