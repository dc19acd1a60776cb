//! The live board's columns and cells.

use js_sys::Function;
use wasm_bindgen::JsValue;
use web_sys::Element;

use crate::app::board::ColumnView;
use crate::web::dom::{
    callback, find, find_all, find_all_in, find_in, flag, set, set_timeout, set_usable, show_text,
};

/// A boardful of new discs is too much for one frame of a slow phone, so the upper rows come this much later.
const UPPER_ROWS_MS: i32 = 60;

thread_local! {
    static SHOW_UPPER_ROWS: Function =
        callback(|_| find_all("#game [data-still=late]").iter().for_each(|cell| set(cell, "data-still", Some(""))));
}

/// `shown` is `None` if nothing is known of what the page shows.
pub(super) fn paint(columns: &[ColumnView; 7], shown: Option<&[ColumnView; 7]>, discs_fall: bool) {
    if !discs_fall {
        SHOW_UPPER_ROWS.with(|show| set_timeout(show, UPPER_ROWS_MS, &JsValue::NULL));
    }
    for (index, button) in find_all("#game [data-column]").iter().enumerate() {
        paint_column(button, &columns[index], shown.map(|shown| &shown[index]), discs_fall);
    }
}

/// A board that is shown again would start its animations again, and every disc would fall once more.
pub(super) fn stop_discs() {
    for cell in find_all("#game [data-disc]:not([data-still]), [data-added]") {
        flag(&cell, "data-still", true);
    }
}

pub(crate) fn drop_last_disc() {
    flag(&find("#game [data-last]"), "data-still", false);
}

fn paint_column(button: &Element, column: &ColumnView, shown: Option<&ColumnView>, discs_fall: bool) {
    if shown == Some(column) {
        return;
    }
    set(button, "aria-label", Some(&column.label));
    set_usable(button, !column.closed);
    // Writing this on the focused button makes the browser restyle the page on the spot.
    if shown.is_none_or(|shown| shown.tab_stop != column.tab_stop) {
        set(button, "tabindex", Some(if column.tab_stop { "0" } else { "-1" }));
    }
    flag(button, "data-refused", column.refused);
    if shown.is_none_or(|shown| shown.verdict != column.verdict) {
        set(button, "data-verdict", column.verdict.as_ref().map(|(name, _)| *name));
        show_text(&find_in(button, ".verdict"), column.verdict.as_ref().map(|(_, word)| word.as_str()));
    }
    if shown.is_none_or(|shown| shown.distance != column.distance) {
        let digits = column.distance.map(|moves| if moves == 0 { String::new() } else { moves.to_string() });
        set(button, "data-distance", digits.as_deref());
    }
    let cells = column.cells.iter().zip(find_all_in(button, "[data-cell]"));
    for (cell, element) in cells.filter(|(cell, _)| shown.is_none_or(|shown| !shown.cells.contains(cell))) {
        if shown.is_none_or(|shown| shown.cells[usize::from(cell.row - 1)].disc != cell.disc) {
            set(&element, "data-disc", cell.disc);
            let is_late = cell.disc.is_some() && cell.row > 3;
            set(&element, "data-still", (!discs_fall).then_some(if is_late { "late" } else { "" }));
        }
        flag(&element, "data-winning", cell.winning);
        flag(&element, "data-last", cell.last);
        set(&element, "data-threat", cell.threat);
        set(&element, "data-mark", cell.mark);
        set(&element, "data-share", cell.share);
    }
}
