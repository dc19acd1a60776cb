//! The offer to restore, what became of a file, and what has gone wrong. Each stands in the flow of the
//! screen that it is about, so that it covers nothing.

use crate::app::route::Screen;
use crate::app::view::View;
use crate::web::dom::{find, flag, move_into, set_text, show_text};

pub(super) fn paint(view: &View) {
    let (offer, is_in_progress) =
        (find("#offer"), view.offer.as_ref().is_some_and(|offer| offer.is_in_progress));
    set_text(&find("#offer-text"), view.offer.as_ref().map_or("", |offer| &offer.text));
    flag(&offer, "hidden", view.offer.is_none());
    flag(&find(".shelf"), "data-offering", view.offer.is_some() && !is_in_progress);
    // A hidden offer stays where it is, so that the focus in it can pass to a neighbour.
    if view.offer.is_some() {
        move_into(if is_in_progress { ".progress .offer-slot" } else { "#game .offer-slot" }, &offer);
    }

    let (note, told) = (find("#file-note"), view.file_note.as_ref());
    show_text(&note, told.map(|note| note.text.as_str()));
    flag(&note, "data-error", told.is_some_and(|note| note.is_error));
    let is_in_settings = told.is_some_and(|note| note.screen == Screen::Settings);
    move_into(if is_in_settings { "#settings .note-slot" } else { ".progress .note-slot" }, &note);

    show_text(&find("#link-error"), view.alert.as_deref());
    flag(&find("#warning"), "hidden", view.warning.is_none());
    set_text(&find("#warning span"), view.warning.as_deref().unwrap_or_default());
}
