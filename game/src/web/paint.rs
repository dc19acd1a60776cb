//! Writes a view into the page's attributes and text. It builds nothing.

use wasm_bindgen::prelude::*;
use web_sys::HtmlInputElement;

use super::dom::{
    button, callback, column_selector, find, find_if_there, flag, set, set_text, set_timeout, show_text,
};
use super::focus::Holder;
use super::{paint_coach, paint_exchange, paint_puzzle};
use crate::app::{Buttons, ColumnView, View};

/// A boardful of new discs is too much for one frame of a slow phone, so the upper rows come this much later.
const UPPER_ROWS_MS: i32 = 60;

pub(super) struct Painter {
    show_late_discs: js_sys::Function,
    /// `None` if nothing is known of what the page shows.
    shown: Option<View>,
}

impl Painter {
    /// `built` is the view that the build rendered.
    pub(super) fn new(built: View) -> Self {
        let show_late_discs = callback(|_| {
            while let Some(cell) = find_if_there("#game [data-still=late]") {
                flag(&cell, "data-still", true);
            }
        });
        // A page that the browser saved opens with some game in its markup, so all of that is written anew.
        let is_as_built = find("#game").get_attribute("data-moves").is_none();
        // With no state it differs from any view, so the hooks that tell of a ready game are always set.
        Self { show_late_discs, shown: is_as_built.then_some(View { state: "", ..built }) }
    }

    pub(super) fn paint(&mut self, view: View) {
        let shown = self.shown.as_ref();
        if shown == Some(&view) {
            return;
        }
        let holder = Holder::now();
        // A move and its reply fall into place. A whole game, as from a link or a jump in a review, is just there.
        let added = shown
            .filter(|shown| !shown.state.is_empty())
            .and_then(|shown| view.moves.strip_prefix(&shown.moves));
        let discs_fall = added.is_some_and(|added| added.len() <= 2);
        if !discs_fall {
            set_timeout(&self.show_late_discs, UPPER_ROWS_MS, &JsValue::NULL);
        }
        for (index, column) in view.columns.iter().enumerate() {
            paint_column(column, shown.map(|shown| &shown.columns[index]), discs_fall);
        }
        if shown.is_none_or(|shown| (shown.settings, shown.shortcuts) != (view.settings, view.shortcuts)) {
            paint_settings(&view);
        }
        if shown.is_none_or(|shown| (&shown.scores, &shown.warning) != (&view.scores, &view.warning)) {
            paint_scores(&view);
        }
        if shown.is_none_or(|shown| shown.offer != view.offer) {
            set_text(&find("#offer-text"), view.offer.as_deref().unwrap_or_default());
            flag(&find("#offer"), "hidden", view.offer.is_none());
        }
        if shown.is_none_or(|shown| shown.buttons != view.buttons) {
            paint_coach::buttons(view.buttons);
            paint_toggles(view.buttons);
        }
        if shown.is_none_or(|shown| shown.hint != view.hint) {
            paint_coach::hint(view.hint.as_ref());
        }
        if shown.is_none_or(|shown| shown.review != view.review) {
            paint_coach::review(view.review.as_ref(), shown.and_then(|shown| shown.review.as_ref()));
        }
        if shown.is_none_or(|shown| shown.exchange != view.exchange) {
            paint_exchange::exchange(&view.exchange);
        }
        if shown.is_none_or(|shown| shown.puzzle != view.puzzle) {
            paint_puzzle::puzzle(view.puzzle.as_ref());
        }
        if shown.is_none_or(|shown| shown.progress != view.progress) {
            paint_puzzle::progress(&view.progress);
        }
        flag(&find("#offer"), "data-raised", view.columns.iter().any(|column| column.verdict.is_some()));
        set_text(&find("#status"), &view.status);
        let game = find("#game");
        set(&game, "data-side", view.side);
        set(&game, "data-moves", Some(&view.moves));
        set(&game, "data-status", Some(view.state));
        holder.pass_on_if_hidden();
        self.shown = Some(view);
    }
}

fn paint_column(column: &ColumnView, shown: Option<&ColumnView>, discs_fall: bool) {
    if shown == Some(column) {
        return;
    }
    let selector = column_selector(column.number);
    let button = find(&selector);
    set(&button, "aria-label", Some(&column.label));
    // `disabled` would throw the focus off the board.
    set(&button, "aria-disabled", column.closed.then_some("true"));
    // Writing this on the focused button makes the browser restyle the page on the spot.
    if shown.is_none_or(|shown| shown.tab_stop != column.tab_stop) {
        set(&button, "tabindex", Some(if column.tab_stop { "0" } else { "-1" }));
    }
    flag(&button, "data-refused", column.refused);
    if shown.is_none_or(|shown| shown.verdict != column.verdict) {
        set(&button, "data-verdict", column.verdict.as_ref().map(|(name, _)| *name));
        show_text(
            &find(&format!("{selector} .verdict")),
            column.verdict.as_ref().map(|(_, word)| word.as_str()),
        );
    }
    for cell in column.cells.iter().filter(|cell| shown.is_none_or(|shown| !shown.cells.contains(cell))) {
        let element = find(&format!("#game [data-cell=\"{},{}\"]", column.number, cell.row));
        if shown.is_none_or(|shown| shown.cells[usize::from(cell.row - 1)].disc != cell.disc) {
            set(&element, "data-disc", cell.disc);
            let is_late = cell.disc.is_some() && cell.row > 3;
            set(&element, "data-still", (!discs_fall).then_some(if is_late { "late" } else { "" }));
        }
        flag(&element, "data-winning", cell.winning);
        flag(&element, "data-last", cell.last);
        set(&element, "data-threat", cell.threat);
        set(&element, "data-mark", cell.mark);
    }
}

fn paint_settings(view: &View) {
    let check =
        |selector: &str, on: bool| find(selector).unchecked_into::<HtmlInputElement>().set_checked(on);
    for (name, value) in view.settings {
        check(&format!("input[name={name}][value={value}]"), true);
    }
    check("input[name=shortcuts]", view.shortcuts);
    for group in ["[data-setting=level]", "[data-setting=color]"] {
        flag(&find(group), "disabled", !view.against_computer);
    }
}

fn paint_toggles(buttons: Buttons) {
    for (action, is_on) in [
        ("threats", buttons.threats),
        ("verdicts", buttons.verdicts),
        ("sound", buttons.sound),
        ("vibration", buttons.vibration),
    ] {
        set(&button(action), "aria-pressed", Some(if is_on { "true" } else { "false" }));
    }
}

fn paint_scores(view: &View) {
    for score in &view.scores {
        let element = find(&format!("[data-score={}]", score.name));
        set(&element, "data-value", Some(&score.value));
        set_text(&element, &score.text);
    }
    show_text(&find("#warning"), view.warning.as_deref());
}
