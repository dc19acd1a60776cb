//! The radios and switches, and the opponent's name above the board.

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::ladder;
use crate::app::settings::SettingsView;
use crate::player::Switch;
use crate::web::dom::{find, find_action, find_all, flag, set, set_text, text_of};

/// `friend` is the name of the friend whose game is on the board.
pub(super) fn paint(settings: &SettingsView, friend: Option<&str>) {
    for radio in find_all("#settings [type=radio]") {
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

    // One of the four levels goes by the name that it has in the settings.
    let (mode, level) = (text_of("[name=mode]:checked + span"), text_of("[name=level]:checked + span"));
    let level = if level.is_empty() { ladder::name_of(settings.opponent) } else { level };
    let [kind, name] = match friend {
        Some(name) => [text_of("#friend > span"), name.to_owned()],
        None if settings.is_against_computer => [mode, level],
        None => [String::new(), mode],
    };
    set_text(&find(".opponent small"), &kind);
    set_text(&find(".opponent b"), &name);
}
