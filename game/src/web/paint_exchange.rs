//! Writes into the page what is said of games and files that come and go.

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::dom::{button, find, flag, set, set_text, show_text};
use crate::app::Exchange;

pub(super) fn exchange(exchange: &Exchange) {
    flag(&find("#outgoing"), "hidden", exchange.outgoing.is_none());
    let (text, advice) = exchange.outgoing.as_ref().map_or(("", ""), |(text, advice)| (text, advice));
    set_text(&find("#outgoing-advice"), advice);
    find("#outgoing input").unchecked_into::<HtmlInputElement>().set_value(text);

    let field: HtmlInputElement = find("[name=pasted]").unchecked_into();
    flag(&find("#incoming"), "hidden", !exchange.is_pasting);
    set(&button("paste"), "aria-expanded", Some(if exchange.is_pasting { "true" } else { "false" }));
    set(&field, "aria-invalid", exchange.paste_error.as_ref().map(|_| "true"));
    if !exchange.is_pasting {
        field.set_value("");
    }
    show_text(&find("#paste-error"), exchange.paste_error.as_deref());
    show_text(&find("#link-error"), exchange.link_error.as_deref());

    let (note, told) = (find("#file-note"), exchange.file_note.as_ref());
    show_text(&note, told.map(|(words, _)| words.as_str()));
    flag(&note, "data-error", told.is_some_and(|&(_, is_error)| is_error));
}
