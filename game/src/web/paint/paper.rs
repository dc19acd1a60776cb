//! The boards and the answers that are printed. They are in the page only while it is being printed.

use super::figures;
use crate::app::puzzles::Problem;
use crate::web::dom::{append, find, flag, set, set_text};

pub(crate) fn paint(problems: &[Problem]) {
    let (sheet, answers) = (find(".paper .sheet"), find(".paper .answer-key ol"));
    [&sheet, &answers].into_iter().for_each(|list| list.set_text_content(None));
    flag(&find(".paper .answer-key"), "hidden", problems.iter().all(|problem| problem.answer.is_none()));
    for problem in problems {
        let item = append(&sheet, "li");
        let (words, picture) = (append(&item, "p"), append(&item, "div"));
        set(&words, "data-turn", Some(problem.side));
        set_text(&words, &problem.task);
        set(&picture, "class", Some("picture"));
        let board = append(&picture, "div");
        set(&board, "class", Some("board"));
        problem.columns.iter().for_each(|column| figures::paint_cells(column, &[], &board));
        set_text(&append(&answers, "li"), problem.answer.as_deref().unwrap_or_default());
    }
}
