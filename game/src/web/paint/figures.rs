//! The guide's lines and exercises. The build drew each at its start, with only the cells that hold something.

use wasm_bindgen::UnwrapThrowExt;
use web_sys::Element;

use super::live_region;
use crate::app::board::ColumnView;
use crate::app::learn::{FigureView, KindView};
use crate::rules::Cell;
use crate::web::dom::{
    append, append_copy, by_id, find, find_all, find_all_in, find_in, flag, set, set_text, set_usable, text,
};

pub(super) fn paint(figures: &[FigureView], shown: &[FigureView]) {
    for view in figures.iter().filter(|view| !shown.contains(view)) {
        let figure = by_id(&view.id).unwrap_throw();
        let (was_moved, is_moved) = (figure.get_attribute("data-moved").is_some(), !view.added.is_empty());
        if was_moved || is_moved {
            let board = find_in(&figure, ".board");
            set(&board, "aria-label", Some(&view.description));
            view.columns.iter().for_each(|column| paint_cells(column, &view.added, &board));
        }
        flag(&figure, "data-moved", is_moved);
        match &view.kind {
            KindView::Line { steps, moves } => {
                let step = view.added.len();
                let [shown, total] = [step, *steps].map(|count| (count as u32).to_string());
                set(&figure, "data-step", Some(&shown));
                for (number, comment) in (1..).zip(find_all_in(&figure, ".comments li")) {
                    flag(&comment, "data-shown", number == step);
                }
                set_text(&find_in(&figure, ".count"), &[&shown, "/", &total].concat());
                set_usable(&find_in(&figure, "[data-action=step-back]"), step > 0);
                set_usable(&find_in(&figure, "[data-action=step-forward]"), step < *steps);
                let play = find_in(&figure, "[data-action=play-from]");
                set(&play, "value", moves.as_deref());
                set_usable(&play, moves.is_some());
            }
            KindView::Exercise { state, words, ends_lesson } => {
                // Between two changes of this, the fold is the reader's to open and close.
                let is_answered = is_moved && *state == "solved";
                if figure.get_attribute("data-answered").is_some() != is_answered {
                    flag(&figure, "data-answered", is_answered);
                    flag(&find_in(&figure, "details"), "open", is_answered);
                }
                set(&figure, "data-exercise", Some(state));
                set_text(&find_in(&figure, ".reply"), words);
                paint_way_on(&figure, *ends_lesson);
                for (column, button) in view.columns.iter().zip(find_all_in(&figure, "[data-try]")) {
                    set(&button, "aria-label", Some(&column.label));
                    set(&button, "tabindex", Some(if column.tab_stop { "0" } else { "-1" }));
                    set_usable(&button, !column.closed);
                }
            }
        }
    }
}

/// A copy of the page's link to the next.
fn paint_way_on(figure: &Element, is_shown: bool) {
    let mut holders = find_all_in(figure, ".pager");
    if is_shown && holders.is_empty() {
        let page = figure.closest("article").unwrap_throw().unwrap_throw();
        let holder = append(&find_in(figure, "figcaption"), "div");
        set(&holder, "class", Some("pager"));
        append_copy(&holder, &find_in(&page, "nav [rel=next]"));
        holders.push(holder);
    }
    holders.iter().for_each(|holder| flag(holder, "hidden", !is_shown));
}

pub(super) fn paint_cells(column: &ColumnView, added: &[Cell], board: &Element) {
    for cell in &column.cells {
        let name = [&column.number.to_string(), ",", &cell.row.to_string()].concat();
        let element = match board.query_selector(&["[data-cell=\"", &name, "\"]"].concat()).unwrap_throw() {
            Some(element) => element,
            None if cell.disc.or(cell.threat).or(cell.mark).is_none() => continue,
            None => {
                let element = append(board, "i");
                set(&element, "data-cell", Some(&name));
                element
            }
        };
        let order =
            added.iter().position(|added| (added.column.number(), added.row) == (column.number, cell.row));
        set(&element, "data-added", order.map(|index| (index as u32 + 1).to_string()).as_deref());
        if order.is_none() {
            flag(&element, "data-still", false);
        }
        set(&element, "data-disc", cell.disc);
        flag(&element, "data-winning", cell.winning);
        flag(&element, "data-last", cell.last);
        set(&element, "data-threat", cell.threat);
        set(&element, "data-mark", cell.mark);
    }
}

/// The words of the step that is shown, or those of the line's start.
pub(crate) fn say_step(id: &str) {
    let figure = by_id(id).unwrap_throw();
    let is_moved = figure.get_attribute("data-moved").is_some();
    live_region::replace(text(Some(find_in(&figure, if is_moved { "[data-shown]" } else { ".start" }))));
}

pub(crate) fn say_answer(id: &str) {
    live_region::append(text(find_all_in(&by_id(id).unwrap_throw(), "details p").into_iter().next()));
}

/// Marks the figure that is on the big board, and repeats its words under that.
pub(super) fn paint_wall(id: Option<&str>) {
    find_all("[data-on-board]").iter().for_each(|figure| flag(figure, "data-on-board", false));
    flag(&find(".wall"), "hidden", id.is_none());
    let Some(figure) = id.and_then(by_id) else { return };
    flag(&figure, "data-on-board", true);
    let is_moved = figure.get_attribute("data-moved").is_some();
    let parts = match is_moved {
        true => find_all_in(&figure, "[data-shown], .reply, [data-answered] details p:first-of-type"),
        false => find_all_in(&figure, ".caption"),
    };
    let words: Vec<String> = parts.into_iter().map(|part| text(Some(part))).collect();
    set_text(&find(".wall p"), &words.join(" "));
}
