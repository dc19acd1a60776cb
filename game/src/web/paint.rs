//! Writes a view into the page's attributes and text. It builds nothing.

use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, HtmlInputElement};

use super::dom::{document, find, flag, set, set_text};
use crate::app::{ColumnView, View};

pub(super) struct Painter {
    /// `None` at first, so that everything is written: a page that the browser saved in mid-game
    /// opens with that game in its markup.
    shown: Option<View>,
}

impl Painter {
    pub(super) fn new() -> Self {
        // The controls are built disabled, and stay so where the game cannot run.
        while let Some(control) = document().query_selector("[disabled]").unwrap_throw() {
            flag(&control, "disabled", false);
        }
        Self { shown: None }
    }

    pub(super) fn paint(&mut self, view: View) {
        let shown = self.shown.as_ref();
        if shown == Some(&view) {
            return;
        }
        for (index, column) in view.columns.iter().enumerate() {
            paint_column(column, shown.map(|shown| &shown.columns[index]));
        }
        if shown.is_none_or(|shown| (shown.settings, shown.shortcuts) != (view.settings, view.shortcuts)) {
            paint_settings(&view);
        }
        if shown.is_none_or(|shown| (&shown.scores, &shown.warning) != (&view.scores, &view.warning)) {
            paint_scores(&view);
        }
        if shown.is_none_or(|shown| shown.offer != view.offer) {
            paint_offer(&view);
        }
        set_text(&find("#status"), &view.status);
        let game = find("#game");
        set(&game, "data-side", view.side);
        set(&game, "data-moves", Some(&view.moves));
        set(&game, "data-status", Some(view.state));
        self.shown = Some(view);
    }
}

pub(super) fn focus_column(number: u8) {
    column_button(number).focus().unwrap_throw();
}

fn column_button(number: u8) -> HtmlElement {
    find(&format!("#game [data-column=\"{number}\"]")).unchecked_into()
}

fn paint_column(column: &ColumnView, shown: Option<&ColumnView>) {
    if shown == Some(column) {
        return;
    }
    let button = column_button(column.number);
    set(&button, "aria-label", Some(&column.label));
    // `disabled` would throw the focus off the board.
    set(&button, "aria-disabled", column.closed.then_some("true"));
    // Writing this on the focused button makes the browser restyle the page on the spot.
    if shown.is_none_or(|shown| shown.tab_stop != column.tab_stop) {
        set(&button, "tabindex", Some(if column.tab_stop { "0" } else { "-1" }));
    }
    flag(&button, "data-refused", column.refused);
    for cell in column.cells.iter().filter(|cell| shown.is_none_or(|shown| !shown.cells.contains(cell))) {
        let element = find(&format!("#game [data-cell=\"{},{}\"]", column.number, cell.row));
        set(&element, "data-disc", cell.disc);
        flag(&element, "data-winning", cell.winning);
        flag(&element, "data-last", cell.last);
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

fn paint_scores(view: &View) {
    for score in &view.scores {
        let element = find(&format!("[data-score={}]", score.name));
        set(&element, "data-value", Some(&score.value));
        set_text(&element, &score.text);
    }
    let warning = find("#warning");
    set_text(&warning, view.warning.as_deref().unwrap_or_default());
    flag(&warning, "hidden", view.warning.is_none());
}

fn paint_offer(view: &View) {
    let offer = find("#offer");
    // The restore button is about to vanish, and must not take the focus with it.
    if view.offer.is_none()
        && offer.matches(":focus-within").unwrap_throw()
        && let Some(column) = view.columns.iter().find(|column| column.tab_stop)
    {
        focus_column(column.number);
    }
    set_text(&find("#offer-text"), view.offer.as_deref().unwrap_or_default());
    flag(&offer, "hidden", view.offer.is_none());
}
