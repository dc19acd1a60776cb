//! Writes the open puzzle and the player's progress into the page.

use super::dom::{button, find, flag, set, set_text};
use crate::app::{Progress, PuzzleView};

pub(super) fn puzzle(puzzle: Option<&PuzzleView>) {
    let (panel, state) = (find("#puzzle"), puzzle.map(|puzzle| puzzle.state));
    flag(&panel, "hidden", puzzle.is_none());
    set(&panel, "data-moves", puzzle.map(|puzzle| puzzle.moves.as_str()));
    set(&panel, "data-win-in", puzzle.map(|puzzle| puzzle.win_in.to_string()).as_deref());
    set(&panel, "data-state", state);
    set_text(&find("#puzzle p"), puzzle.map_or("", |puzzle| &puzzle.text));
    flag(&button("retry-puzzle"), "hidden", state != Some("slipped"));
}

pub(super) fn progress(progress: &Progress) {
    for (win_in, (solved, total)) in (1_u32..).zip(progress) {
        let count = find(&format!("[data-action=puzzle][value=\"{win_in}\"] [data-solved]"));
        set_text(&count, &solved.to_string());
        set(&count, "data-solved", Some(if solved == total { "all" } else { "" }));
    }
}
