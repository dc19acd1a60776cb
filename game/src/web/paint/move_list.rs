//! The study board's list of moves: a row for the game, and one for each variation.

use web_sys::Element;

use crate::app::control::Action;
use crate::app::study::review_view::ReviewView;
use crate::app::study::tree::Row;
use crate::rules::Side;
use crate::web::dom::{append, find, find_all, flag, set, set_text};

/// Deeper variations are indented no further.
const DEEPEST: usize = 3;

/// The rows are made anew only when they change, so that the one with the focus keeps it.
pub(super) fn paint(review: &ReviewView, shown: Option<&ReviewView>) {
    if shown.is_none_or(|shown| shown.rows != review.rows) {
        let list = find(".lines");
        set_text(&list, "");
        let with_moves =
            review.rows.iter().enumerate().filter(|(_, row)| row.shared < row.line.moves().len());
        with_moves.for_each(|(index, row)| paint_row(&append(&list, "li"), index, row));
    }
    let moves = review
        .rows
        .iter()
        .flat_map(|row| (row.shared..row.line.moves().len()).map(move |it| &row.line.moves()[..=it]));
    for (element, moves) in find_all(".lines i").iter().zip(moves) {
        flag(element, "data-current", moves == review.shown.moves());
    }
}

/// The row is one button, which leads to its first move. A pointer can also choose any of its moves.
fn paint_row(item: &Element, row_index: usize, row: &Row) {
    let leads_to = |element: &Element, index: usize| {
        set(element, "data-action", Some(Action::ToMove.name()));
        set(element, "value", Some(&[row_index, index + 1].map(|it| (it as u32).to_string()).join(" ")));
    };
    let button = append(item, "button");
    set(item, "data-depth", Some(&(row.depth.min(DEEPEST) as u32).to_string()));
    leads_to(&button, row.shared);
    set_text(&append(&button, "small"), &row.title);
    for (index, column) in row.line.moves().iter().enumerate().skip(row.shared) {
        let chip = append(&button, "i");
        leads_to(&chip, index);
        set(&chip, "class", Some(Side::ALL[index % 2].name()));
        set_text(&chip, &column.number().to_string());
    }
}
