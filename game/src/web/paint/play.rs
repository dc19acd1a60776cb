//! The buttons around the board, and the hint.

use crate::app::control::Action;
use crate::app::play::{NextStep, PlayView};
use crate::web::dom::{button, find, flag, set, set_usable, show_text};

pub(super) fn paint(play: &PlayView, has_offer: bool) {
    set(&find("#game"), "data-activity", Some(play.activity));
    flag(&find(".shelf"), "data-practice", play.is_practice);
    flag(&find(".confetti"), "hidden", !play.is_celebrating);
    set_usable(&button(Action::Nudge), play.can_hint);
    set_usable(&button(Action::Hint), play.can_hint);
    set_usable(&button(Action::Undo), play.can_undo);
    for (action, shows) in
        [(Action::Nudge, !play.can_review), (Action::Review, play.can_review), (Action::Redo, play.can_redo)]
    {
        flag(&button(action), "hidden", !shows);
    }
    for (action, step) in [(Action::Review, NextStep::Review), (Action::NewGame, NextStep::NewGame)] {
        set(&button(action), "class", Some(if play.next_step == Some(step) { "primary" } else { "plain" }));
    }

    // With nothing on offer, the way back to the player's own game is what Restore does, so the two
    // buttons swap hooks, and the one that is in view has `restore`.
    let (way_back, is_on_the_side) = (find(".way-back"), !play.is_own_game);
    let restores = is_on_the_side && !has_offer;
    // It takes the place of New game, which would discard a game that is out of sight.
    flag(&way_back, "hidden", !is_on_the_side);
    flag(&button(Action::NewGame), "hidden", is_on_the_side);
    set(
        &way_back,
        "class",
        Some(if play.next_step == Some(NextStep::OwnGame) { "primary way-back" } else { "plain way-back" }),
    );
    let actions =
        if restores { [Action::Restore, Action::OwnGame] } else { [Action::OwnGame, Action::Restore] };
    for (button, action) in [way_back, find("#offer .restore")].iter().zip(actions) {
        set(button, "data-action", Some(action.name()));
    }

    let (hint, answer) = (find("#hint"), play.hint.as_ref().and_then(|hint| hint.answer));
    flag(&find(".hint"), "hidden", play.hint.is_none());
    flag(&button(Action::Hint), "hidden", !play.hint.as_ref().is_some_and(|hint| hint.has_more));
    flag(&button(Action::HintShow), "hidden", !play.hint.as_ref().is_some_and(|hint| hint.can_show));
    set(&hint, "data-step", play.hint.as_ref().and_then(|hint| hint.step));
    show_text(&hint, play.hint.as_ref().map(|hint| hint.text.as_str()));
    set(&hint, "data-best", answer.map(|(column, _)| column.to_string()).as_deref());
    set(&hint, "data-reason", answer.map(|(_, reason)| reason));
}
