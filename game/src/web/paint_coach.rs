//! Writes the coach's part of a view into the page: its buttons, the hint and the review.

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use super::dom::{button, find, find_if_there, flag, set, set_text, show_text};
use crate::app::{Buttons, HintView, MoveView, ReviewView};
use crate::rules::CELLS;

pub(super) fn buttons(buttons: Buttons) {
    // `disabled` would throw the focus off them.
    for (action, can_act) in [("hint", buttons.hint), ("undo", buttons.undo)] {
        set(&button(action), "aria-disabled", (!can_act).then_some("true"));
    }
    for (action, shows) in [("hint", !buttons.review), ("review", buttons.review), ("redo", buttons.redo)] {
        flag(&button(action), "hidden", !shows);
    }
}

pub(super) fn hint(hint: Option<&HintView>) {
    let (element, answer) = (find("#hint"), hint.and_then(|hint| hint.answer));
    show_text(&element, hint.map(|hint| hint.text.as_str()));
    set(&element, "data-best", answer.map(|(column, _)| column.to_string()).as_deref());
    set(&element, "data-reason", answer.map(|(_, reason)| reason));
}

/// `shown` is `None` if nothing is known of what the page shows.
pub(super) fn review(review: Option<&ReviewView>, shown: Option<&ReviewView>) {
    flag(&find("#review"), "hidden", review.is_none());
    flag(&find("#game"), "data-reviewing", review.is_some());
    for index in 0..CELLS as usize {
        if shown.is_none() || bar(shown, index) != bar(review, index) {
            paint_bar(index, bar(review, index));
        }
    }
    let Some(review) = review else { return };
    let slider: HtmlInputElement = find("[name=ply]").unchecked_into();
    set(&slider, "max", Some(&review.moves.len().to_string()));
    slider.set_value(&review.ply.to_string());
    for (id, sentence) in ["#review-played", "#review-result", "#review-better"].iter().zip(&review.sentences)
    {
        set_text(&find(id), sentence);
    }
    show_text(&find("#review-progress"), review.progress.as_deref());
    set(&button("review-next-mistake"), "aria-disabled", (!review.has_other_mistakes).then_some("true"));

    // The link takes its words from the guide, which need not have every tip.
    let target = review.tip.map(|tip| format!("#{tip}"));
    let title =
        target.as_ref().and_then(|target| find_if_there(&format!("{target} > h2, {target}:not(article)")));
    flag(&find("#review-tip"), "hidden", title.is_none());
    let link = find("#review-tip a");
    set(&link, "href", target.as_deref());
    set_text(&link, &title.and_then(|title| title.text_content()).unwrap_or_default());
}

/// The move at `index`, and whether it is the one on the board.
fn bar(review: Option<&ReviewView>, index: usize) -> Option<(&MoveView, bool)> {
    Some((review?.moves.get(index)?, review?.ply == index + 1))
}

fn paint_bar(index: usize, bar: Option<(&MoveView, bool)>) {
    let ply = (index + 1).to_string();
    let (item, played) = (find(&format!("#review li:nth-child({ply})")), bar.map(|(played, _)| played));
    show_text(&item, played.map(|played| played.text.as_str()));
    set(&item, "data-ply", bar.map(|_| ply.as_str()));
    for (index, name) in ["data-before", "data-after", "data-leader"].into_iter().enumerate() {
        set(&item, name, played.and_then(|played| Some(played.verdicts?[index])));
    }
    flag(&item, "data-mistake", played.is_some_and(|played| played.is_mistake));
    set(&item, "aria-current", bar.filter(|&(_, is_shown)| is_shown).map(|_| "step"));
}
