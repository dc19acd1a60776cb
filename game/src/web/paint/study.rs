//! The coach's panel: the study board's plot and words, or a line that is played out.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};

use super::{lesson_link, move_list};
use crate::app::control::Action;
use crate::app::study::playback::PlaybackView;
use crate::app::study::review_view::{Event, MoveView, ReviewView};
use crate::web::dom::{button, find, find_all, flag, set, set_text, show_text};

/// `shown` is `None` if nothing is known of what the page shows.
pub(super) fn paint(
    review: Option<&ReviewView>,
    playback: Option<&PlaybackView>,
    is_setting_up: bool,
    shown: Option<Option<&ReviewView>>,
) {
    let (panel, is_open) = (find("#review"), review.is_some() || playback.is_some() || is_setting_up);
    let (lesson, question) = (review.and_then(|it| it.lesson.as_ref()), review.and_then(|it| it.question));
    flag(&panel, "hidden", !is_open);
    set(&panel, "data-lesson", lesson.map(|(ply, _)| ply.to_string()).as_deref());
    set(&panel, "data-line", lesson.map(|(_, line)| line.as_str()));
    set(&panel, "data-question", question);
    let mode = match playback {
        _ if is_setting_up => "set-up",
        Some(_) => "line",
        None => question.map_or("", |_| "question"),
    };
    set(&find("#game"), "data-reviewing", is_open.then_some(mode));
    flag(&find(".stepper"), "hidden", mode == "question" || is_setting_up);
    flag(&find(".lines"), "hidden", !mode.is_empty());
    for part in [".plot", ".answers", ".further"] {
        flag(&find(part), "hidden", playback.is_some() || is_setting_up);
    }
    flag(&button(Action::LineClose), "hidden", playback.is_none());
    if let Some(review) = review {
        move_list::paint(review, shown.flatten());
    }
    for (ply, item) in (1..).zip(find_all(".plot li")) {
        if shown.is_none_or(|shown| bar(shown, ply) != bar(review, ply)) {
            paint_bar(&item, ply, bar(review, ply));
        }
    }

    let [played, result] = match (playback, review) {
        _ if is_setting_up => return,
        (Some(playback), _) => ["", &playback.text],
        (None, Some(review)) => [&*review.sentences[0], &review.sentences[1]],
        (None, None) => return,
    };
    set_text(&find("#review-played"), played);
    set_text(&find("#review-result"), result);
    show_text(&button(Action::LineToggle), playback.map(|playback| playback.toggle.as_str()));
    if let Some(review) = review {
        paint_controls(review);
    }
}

fn paint_controls(review: &ReviewView) {
    let slider: HtmlInputElement = find("[name=ply]").unchecked_into();
    set(&slider, "max", Some(&(review.moves.len() as u32).to_string()));
    slider.set_value(&review.ply.to_string());
    show_text(&find("#review-progress"), review.progress.as_deref());
    show_text(&find("#review-summary"), review.summary.as_deref());
    flag(&find("#game"), "data-more", review.shows_more);
    set(&button(Action::ReviewMore), "aria-expanded", Some(if review.shows_more { "true" } else { "false" }));

    let (is_mistake, lesson) = (review.tip.is_some(), review.lesson.as_ref().map(|&(ply, _)| ply));
    let is_at_lesson = lesson == Some(review.ply);
    let is_blank = review.moves.is_empty() && review.shown.moves().is_empty();
    let paint_answer = |action, is_lead: bool, applies: bool| {
        set(&button(action), "class", Some(if is_lead { "primary" } else { "quiet" }));
        flag(&button(action), "hidden", !(is_lead || (applies && review.shows_more)));
    };
    for (action, event, applies) in [
        (Action::ReviewShow, Event::Show, review.can_show),
        (Action::ReviewTry, Event::Ask, is_mistake && review.question.is_none()),
        (Action::ReviewBetter, Event::Reveal, is_mistake && review.question != Some("revealed")),
        (Action::ReviewDone, Event::Escape, review.question.is_some()),
        (Action::ReviewLesson, Event::ToLesson, lesson.is_some() && !is_at_lesson),
        (
            Action::ReviewDeciding,
            Event::ToDecidingMove,
            is_at_lesson && review.deciding.is_some_and(|ply| ply != review.ply),
        ),
        (Action::ReviewNextMistake, Event::NextMistake, review.has_other_mistakes),
        (Action::ReviewRetry, Event::Retry, review.can_retry),
        (Action::MainLine, Event::MainLine, review.shown.moves().len() as u32 > review.ply),
    ] {
        paint_answer(action, event == review.lead && applies && !is_blank, applies);
    }
    paint_answer(Action::SetUp, is_blank, true);
    paint_answer(Action::ShareStudy, false, true);

    lesson_link::paint("#review-tip", review.tip);
}

/// That move, and whether it is the one on the board.
fn bar(review: Option<&ReviewView>, ply: u32) -> Option<(&MoveView, bool)> {
    Some((review?.moves.get(ply as usize - 1)?, review?.ply == ply))
}

fn paint_bar(item: &Element, ply: u32, bar: Option<(&MoveView, bool)>) {
    let ply = ply.to_string();
    let played = bar.map(|(played, _)| played);
    show_text(item, played.map(|played| played.text.as_str()));
    set(item, "data-ply", bar.map(|_| ply.as_str()));
    for (index, name) in ["data-before", "data-after", "data-leader"].into_iter().enumerate() {
        set(item, name, played.and_then(|played| Some(played.verdicts?[index])));
    }
    set(item, "data-flag", played.and_then(|played| played.mark));
    set(item, "aria-current", bar.filter(|&(_, is_shown)| is_shown).map(|_| "step"));
}
