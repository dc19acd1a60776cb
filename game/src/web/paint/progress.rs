//! The tally under the board, and the progress screen.

use super::{ladder, lesson_link};
use crate::app::control::Action;
use crate::app::progress::{HistoryView, ProgressView, ScoreView, SeatsView};
use crate::coach::Theme;
use crate::web::dom::{append, button, find, find_all, flag, set, set_text, set_usable};

/// So many past games are shown before the fold.
const LATEST: usize = 4;

pub(super) fn paint_scores(tally: &[ScoreView; 4], seats: &SeatsView) {
    for figures in [find_all("[data-score]"), find_all(".progress .tally dd")] {
        for (element, score) in figures.iter().zip(tally) {
            set(element, "data-value", Some(&score.value));
            set_text(element, &score.text);
        }
    }
    for (element, wins) in find_all("[data-seat]").iter().zip(seats.wins) {
        set(element, "data-value", Some(&wins.to_string()));
        set_text(element, &wins.to_string());
    }
    for (element, label) in find_all(".seat dt").iter().zip(&seats.labels) {
        set_text(element, label);
    }
    flag(&find(".scores"), "data-two-players", seats.is_shown);
    set_usable(&button(Action::ResetTally), tally[..3].iter().any(|count| count.value != "0"));
}

/// `shown` is `None` if nothing is known of what the page shows.
pub(super) fn paint(progress: &ProgressView, shown: Option<&ProgressView>) {
    ladder::paint(&progress.ladder, shown.map(|shown| &shown.ladder));
    set_usable(&button(Action::ClearRecords), progress.ladder.rungs.iter().any(|rung| rung.record.is_some()));
    flag(&button(Action::ResumeGame), "hidden", !progress.has_waiting_game);
    if shown.is_none_or(|shown| shown.history != progress.history) {
        paint_history(&progress.history);
    }
}

fn paint_history(HistoryView { count, rows, mistake }: &HistoryView) {
    let (card, theme) = (find(".mistake"), mistake.as_ref().map(|mistake| mistake.0));
    flag(&card, "hidden", theme.is_none());
    set(&card, "data-theme", theme.map(Theme::name));
    set_text(&find(".mistake p"), mistake.as_ref().map_or("", |mistake| &mistake.1));
    lesson_link::paint(".mistake .lesson", theme.map(Theme::lesson));

    let (counter, digits) = (find("[data-games]"), (*count as u32).to_string());
    set(&counter, "data-games", Some(&digits));
    set_text(&counter, &digits);
    set_usable(&button(Action::ClearHistory), *count > 0);
    flag(&button(Action::MoreGames), "hidden", rows.len() >= *count);
    let lists = [find(".progress > .games"), find(".earlier .games")];
    lists.iter().for_each(|list| set_text(list, ""));
    flag(&find(".no-games"), "hidden", !rows.is_empty());
    flag(&lists[0], "hidden", rows.is_empty());
    flag(&find(".earlier"), "hidden", rows.len() <= LATEST);
    for (index, row) in rows.iter().enumerate() {
        let opener = append(&append(&lists[usize::from(index >= LATEST)], "li"), "button");
        for (name, value) in [
            ("type", "button"),
            ("data-action", Action::PastGame.name()),
            ("value", &row.id),
            ("data-history", row.result),
            ("data-moves", &row.moves),
        ] {
            set(&opener, name, Some(value));
        }
        flag(&opener, "data-helped", row.is_helped);
        set_text(&append(&opener, "b"), &row.title);
        set_text(&append(&opener, "small"), &row.detail);
    }
}
