//! The cells and the words of a position that is being set up.

use crate::app::control::Action;
use crate::app::study::set_up::SetUpView;
use crate::rules::Side;
use crate::web::dom::{append, button, find, find_all, flag, set, set_text};

pub(super) fn paint(view: Option<&SetUpView>) {
    let board = find(".set-up");
    for part in [&board, &find(".set-up-answers")] {
        flag(part, "hidden", view.is_none());
    }
    flag(&find(".comment"), "data-error", view.is_some_and(|view| view.is_refused));
    let Some(view) = view else { return };
    set_text(&find("#review-played"), "");
    set_text(&find("#review-result"), &view.text);
    flag(&button(Action::ClearCells), "data-restores", view.can_restore);

    // Most visits never need these buttons, so they are not in the built page.
    let buttons = find_all(".set-up *");
    for (index, (disc, name, is_tab_stop)) in view.cells.iter().enumerate() {
        let button = buttons.get(index).cloned().unwrap_or_else(|| append(&board, "button"));
        set(&button, "data-action", Some(Action::ChangeCell.name()));
        set(&button, "value", Some(&(index as u32).to_string()));
        set(&button, "class", disc.map(Side::name));
        set(&button, "aria-label", Some(name));
        set(&button, "tabindex", Some(if *is_tab_stop { "0" } else { "-1" }));
    }
}
