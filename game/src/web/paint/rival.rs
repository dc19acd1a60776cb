//! The face above the board. The chooser holds each animal's drawing, which is copied to wherever it is needed.

use wasm_bindgen::UnwrapThrowExt;
use web_sys::Element;

use crate::ai::Opponent;
use crate::app::control::Action;
use crate::app::play::RivalView;
use crate::web::dom::{append_copy, button, find, find_all, find_in, flag, set, set_text};

/// The opponent's button in the chooser.
pub(super) fn rung(opponent: Opponent) -> Element {
    find_all(".ladder button").swap_remove(opponent.index())
}

/// Puts the opponent's animal under the features of the portrait in `holder`.
pub(super) fn draw(opponent: Opponent, holder: &Element) {
    let (drawing, number) = (find_in(holder, ".animal"), opponent.number().to_string());
    if drawing.get_attribute("data-animal").as_ref() != Some(&number) {
        set(&drawing, "data-animal", Some(&number));
        drawing.set_text_content(None);
        append_copy(&drawing, &find_in(&rung(opponent), ".animal")).remove_attribute("class").unwrap_throw();
    }
}

pub(super) fn paint(rival: &RivalView, (waiting, waiting_words): &(u32, String), has_first_offer: bool) {
    let link = find("#rival");
    set(&link, "data-kind", Some(rival.kind));
    set(&link, "data-opponent", rival.face.map(|(opponent, _)| opponent.number().to_string()).as_deref());
    set(&link, "data-mood", rival.face.map(|(_, mood)| mood.name()));
    if let Some((opponent, _)) = rival.face {
        draw(opponent, &link);
    }
    set_text(&find("#rival b"), &rival.name);
    set_text(&find("#rival small"), &rival.detail);
    set_text(&find("#rival .look"), &rival.look);

    let (badge, count) = (find("[data-waiting]"), waiting.to_string());
    set(&badge, "data-waiting", Some(&count));
    set_text(&badge, &count);
    set_text(&find("#rival .waiting"), waiting_words);
    flag(&button(Action::FirstOpponent), "hidden", !has_first_offer);
}
