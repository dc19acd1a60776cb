//! The ladder, and the opponent that is offered under the board.

use web_sys::Element;

use crate::ai::Opponent;
use crate::app::progress::ladder::{LadderView, Outlook};
use crate::web::dom::{find, find_all, find_in, flag, set, set_text, show_text, text};

fn rung(opponent: Opponent) -> Element {
    find_all(".ladder button").swap_remove(opponent.index())
}

pub(super) fn name_of(opponent: Opponent) -> String {
    text(Some(find_in(&rung(opponent), "b")))
}

fn copy_emblem(opponent: Opponent, to: &'static str) {
    set(&find(to), "d", find_in(&rung(opponent), "path").get_attribute("d").as_deref());
}

/// `shown` is `None` if nothing is known of what the page shows.
pub(super) fn paint(ladder: &LadderView, shown: Option<&LadderView>) {
    for (opponent, view) in Opponent::all().zip(&ladder.rungs) {
        if shown.is_some_and(|shown| shown.rungs[opponent.index()] == *view) {
            continue;
        }
        let button = rung(opponent);
        for (name, count) in ["data-wins", "data-losses", "data-draws"].into_iter().zip(view.counts) {
            set(&button, name, Some(&count.to_string()));
        }
        set(&button, "data-fastest", view.record.map(|discs| discs.to_string()).as_deref());
        flag(&button, "data-beaten", view.is_beaten);
        set_text(&find_in(&button, ".results"), &view.results);
    }
    set(&find(".next-opponent"), "value", Some(&ladder.next.number().to_string()));
    set_text(&find(".next-opponent b"), &name_of(ladder.next));
    copy_emblem(ladder.next, ".next-opponent path");
}

pub(super) fn paint_outlook(outlook: Option<&Outlook>) {
    let (panel, button, next) =
        (find("#outlook"), find("#outlook button"), outlook.and_then(|it| it.next.as_ref()));
    flag(&panel, "hidden", outlook.is_none());
    set(&panel, "data-moment", outlook.and_then(|outlook| outlook.moment));
    set(&button, "value", next.map(|(opponent, _)| opponent.number().to_string()).as_deref());
    show_text(&button, next.map(|(_, words)| words.as_str()));
    if let Some(outlook) = outlook {
        set_text(&find("#outlook p"), &outlook.text);
        copy_emblem(outlook.emblem, "#outlook path");
    }
}
