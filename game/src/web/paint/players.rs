//! The players' names in the chooser, and the fields for typing one.

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use crate::app::control::Action;
use crate::app::players::PlayersView;
use crate::web::dom::{append, button, find, find_all, flag, move_into, set, set_text, show_text};

/// `shown` is `None` if nothing is known of what the page shows.
pub(super) fn paint(players: &PlayersView, shown: Option<&PlayersView>, is_in_settings: bool) {
    if shown.is_none_or(|shown| (&shown.rows, &shown.own_name) != (&players.rows, &players.own_name)) {
        paint_names(players);
    }
    let radios = find_all(".partners input");
    for (radio, (.., is_checked)) in radios.iter().zip(&players.partners) {
        radio.unchecked_ref::<HtmlInputElement>().set_checked(*is_checked);
    }
    let refusal = find("#name-error");
    show_text(&refusal, players.refusal.as_deref());
    move_into(if is_in_settings { "#settings .refusal-slot" } else { "#game .refusal-slot" }, &refusal);
}

fn paint_names(players: &PlayersView) {
    let own = players.own_name.as_str();
    for (field, name) in [("[name=own-name]", own), ("[name=sender-name]", own), ("[name=player-name]", "")] {
        find(field).unchecked_ref::<HtmlInputElement>().set_value(name);
    }
    for part in [find(".players"), find(".partners"), button(Action::RemovePlayer)] {
        flag(&part, "hidden", players.rows.len() < 2);
    }

    let (names, choices) = (find(".players .names"), find(".partners .choices"));
    [&names, &choices].into_iter().for_each(|list| list.set_text_content(None));
    for row in &players.rows {
        let name = append(&names, "button");
        set(&name, "data-action", Some(Action::SwitchPlayer.name()));
        set(&name, "value", Some(&row.number.to_string()));
        set(&name, "aria-current", row.is_playing.then_some("true"));
        set_text(&append(&name, "bdi"), &row.name);
    }
    for (identity, name, _) in players.partners.iter().filter(|_| players.rows.len() > 1) {
        let label = append(&choices, "label");
        let radio = append(&label, "input");
        for (attribute, value) in [("type", "radio"), ("name", "partner"), ("value", identity)] {
            set(&radio, attribute, Some(value));
        }
        set_text(&append(&append(&label, "span"), "bdi"), name);
    }
}
