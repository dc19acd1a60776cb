//! Where the keyboard's focus goes, and what is scrolled into view.

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement};

use super::dom::{document, find, find_if_there};

pub(super) fn give(selector: &str) {
    find(selector).unchecked_into::<HtmlElement>().focus().unwrap_throw();
}

pub(super) fn column(number: u8) {
    give(&format!("#game [data-column=\"{number}\"]"));
}

pub(super) fn show_game() {
    find("#game").scroll_into_view();
}

pub(super) fn show_review() {
    if find_if_there("#review:not([hidden])").is_some() {
        give("[name=ply]");
        find("#status").scroll_into_view();
    }
}

/// The element that has the focus before a view is painted.
pub(super) struct Holder(Option<Element>);

impl Holder {
    pub(super) fn now() -> Self {
        Self(document().active_element())
    }

    /// A control that has vanished must not take the focus with it: that passes to its nearest kin, or else
    /// to the board.
    pub(super) fn pass_on_if_hidden(self, tab_stop: u8) {
        let Some(holder) = self.0.filter(|holder| holder.closest("[hidden]").unwrap_throw().is_some()) else {
            return;
        };
        let is = |selector| holder.matches(selector).unwrap_throw();
        if is("[data-action=redo]") {
            give("[data-action=undo]");
        } else if is("#review-tip a") && find_if_there("#review:not([hidden])").is_some() {
            give("[name=ply]");
        } else if is("#review *, [data-action=hint], [data-action=review]") {
            give("[data-action=hint]:not([hidden]), [data-action=review]:not([hidden])");
        } else {
            column(tab_stop);
        }
    }
}
