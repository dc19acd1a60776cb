//! The buttons for puzzles, drills and training, and the panel of the one on the board.

use super::lesson_link;
use crate::app::control::Action;
use crate::app::puzzles::{Panel, PuzzlesView};
use crate::coach::Theme;
use crate::web::dom::{button, find, find_all, find_in, flag, set, set_text, show_text};

pub(super) fn paint_panel(open: Option<&Panel>) {
    let (panel, state, theme) = (find("#puzzle"), open.map(|it| it.state), open.and_then(|it| it.theme));
    flag(&panel, "hidden", open.is_none());
    set(&panel, "data-moves", open.map(|puzzle| puzzle.moves.as_str()));
    for hook in ["data-win-in", "data-defend"] {
        let goal = open.map(|puzzle| puzzle.goal.parts()).filter(|(name, _)| hook.ends_with(name));
        set(&panel, hook, goal.map(|(_, moves)| moves.to_string()).as_deref());
    }
    set(&panel, "data-state", state);
    set(&panel, "data-theme", theme.map(Theme::name));
    set_text(&find("#puzzle p"), open.map_or("", |puzzle| &puzzle.text));
    lesson_link::paint("#puzzle .lesson", theme.map(Theme::lesson));
    flag(&find(".below"), "data-try-ended", open.is_some_and(|it| it.is_training && it.state != "open"));
    flag(&panel, "data-retry", open.is_some_and(|puzzle| puzzle.should_retry));
    flag(
        &button(Action::RetryPuzzle),
        "hidden",
        !open.is_some_and(|puzzle| puzzle.is_training || puzzle.should_retry),
    );
    flag(&button(Action::ShowSlip), "hidden", !open.is_some_and(|puzzle| puzzle.can_show));
    flag(&button(Action::ShareResult), "hidden", !open.is_some_and(|puzzle| puzzle.can_share_result));
    if let Some(puzzle) = open {
        set_text(&find("[data-action=next-puzzle] span"), &puzzle.next);
    }
}

pub(super) fn paint_lost_win(words: Option<&[String; 2]>) {
    flag(&find(".lost-win"), "hidden", words.is_none());
    if let Some([text, way_on]) = words {
        set_text(&find(".lost-win p"), text);
        set_text(&button(Action::Remedy), way_on);
    }
}

pub(super) fn paint_list(puzzles: &PuzzlesView) {
    flag(&button(Action::Drill), "hidden", puzzles.drills.is_none());
    set_text(&find("[data-action=drill] small"), puzzles.drills.as_deref().unwrap_or_default());
    set_text(&find("[data-action=repertoire] small"), &puzzles.repertoire);
    set_text(&find("[data-action=training] small"), &puzzles.training);
    // A site may have no puzzles, and then none of what follows.
    if puzzles.counts.iter().all(|&(_, total)| total == 0) {
        return;
    }
    flag(&button(Action::ResumePuzzle), "hidden", puzzles.half_done.is_none());
    set_text(&find("[data-action=resume-puzzle] small"), puzzles.half_done.as_deref().unwrap_or_default());

    let (daily, (words, is_done), streak) =
        (button(Action::DailyPuzzle), &puzzles.daily, find("[data-streak]"));
    flag(&daily, "hidden", words.is_empty());
    flag(&daily, "data-done", *is_done);
    set_text(&find("[data-action=daily-puzzle] small"), words);
    set(&streak, "data-streak", Some(&puzzles.streak.to_string()));
    set_text(&streak, &puzzles.streak.to_string());
    flag(&find(".streak"), "hidden", puzzles.streak == 0);

    let groups = puzzles.counts.iter().enumerate().filter(|(_, count)| count.1 > 0);
    for ((index, &(solved, total)), group) in groups.zip(find_all("[data-group]")) {
        let count = find_in(&group, "[data-solved]");
        set_text(&count, &solved.to_string());
        set(&count, "data-solved", Some(if solved == total { "all" } else { "" }));
        set(&find_in(&group, "progress"), "value", Some(&solved.to_string()));
        show_text(&find_in(&group, ".hinted"), puzzles.hinted[index].as_deref());
    }
    let solved: u32 = puzzles.counts.iter().map(|&(solved, _)| solved).sum();
    set_text(&find("[data-figure=solved]"), &solved.to_string());
}
