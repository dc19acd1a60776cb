//! The radios and switches, and which opponent is chosen.

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::rival::rung;
use crate::ai::Opponent;
use crate::app::settings::SettingsView;
use crate::player::Switch;
use crate::web::dom::{find, find_action, find_all, flag, set, set_text};

pub(super) fn paint(settings: &SettingsView) {
    for radio in find_all("[data-setting] [type=radio]") {
        let radio: &HtmlInputElement = radio.unchecked_ref();
        radio.set_checked(settings.radios.contains(&(&radio.name(), &radio.value())));
    }
    for group in [find("[data-setting=level]"), find("[data-setting=color]")] {
        flag(&group, "disabled", !settings.is_against_computer);
    }
    for &switch in Switch::ALL {
        let is_on = settings.switches.is_on(switch);
        if switch == Switch::Shortcuts {
            find("[name=shortcuts]").unchecked_ref::<HtmlInputElement>().set_checked(is_on);
        } else {
            set(&find_action(switch.name()), "aria-pressed", Some(if is_on { "true" } else { "false" }));
        }
    }

    flag(&find("#settings"), "data-two-players", settings.is_for_two);
    for opponent in Opponent::all() {
        let is_chosen = settings.is_against_computer && opponent == settings.opponent;
        set(&rung(opponent), "aria-current", is_chosen.then_some("true"));
    }
    set_text(&find(".manner"), &rung(settings.opponent).get_attribute("title").unwrap_or_default());
}
