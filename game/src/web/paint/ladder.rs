//! The ladder in the chooser, the results on the progress screen, and the opponent that is offered under the board.

use super::rival::{draw, rung};
use crate::ai::Opponent;
use crate::app::progress::ladder::{LadderView, Outlook};
use crate::web::dom::{append, append_copy, find, find_in, flag, set, set_text};

/// `shown` is `None` if nothing is known of what the page shows.
pub(super) fn paint(ladder: &LadderView, shown: Option<&LadderView>) {
    if shown == Some(ladder) {
        return;
    }
    let list = find(".met .games");
    set_text(&list, "");
    for (opponent, view) in Opponent::all().zip(&ladder.rungs) {
        let button = rung(opponent);
        for (name, count) in ["data-wins", "data-losses", "data-draws"].into_iter().zip(view.counts) {
            set(&button, name, Some(&count.to_string()));
        }
        set(&button, "data-fastest", view.record.map(|discs| discs.to_string()).as_deref());
        flag(&button, "data-beaten", view.is_beaten);
        if !view.results.is_empty() {
            let row = append(&list, "li");
            append_copy(&row, &find_in(&button, ".portrait"));
            set_text(&append(&append_copy(&row, &find_in(&button, "span")), "p"), &view.results);
        }
    }
    flag(&find(".met"), "hidden", ladder.rungs.iter().all(|rung| rung.results.is_empty()));
    let next = find(".next-opponent");
    set(&next, "value", Some(&ladder.next.number().to_string()));
    set_text(&find(".next-opponent b"), &ladder.next_name);
    draw(ladder.next, &next);
}

pub(super) fn paint_outlook(outlook: Option<&Outlook>) {
    let (panel, button, next) =
        (find("#outlook"), find("#outlook button"), outlook.and_then(|it| it.next.as_ref()));
    flag(&panel, "hidden", outlook.is_none());
    flag(&find(".actions"), "data-outlook", next.is_some());
    set(&panel, "data-moment", outlook.and_then(|outlook| outlook.moment));
    set_text(&find("#outlook p"), outlook.map_or("", |outlook| &outlook.text));
    set(&button, "value", next.map(|(opponent, _)| opponent.number().to_string()).as_deref());
    flag(&button, "hidden", next.is_none());
    if let Some((opponent, words)) = next {
        set_text(&find("#outlook span"), words);
        draw(*opponent, &button);
    }
}
