//! The panel of a game with a friend, the list of such games, and the fields for sending and pasting.

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

use crate::app::control::Action;
use crate::app::friends::{FriendPanel, Row, SharingView, Turn};
use crate::rules::Side;
use crate::web::dom::{append, button, find, flag, set, set_text, show_text};

pub(super) fn paint_panel(friend: Option<&FriendPanel>) {
    let (panel, turn, send) = (find("#friend"), friend.map(|it| it.turn), button(Action::SendMove));
    flag(&panel, "hidden", friend.is_none());
    set(&panel, "data-turn", turn.map(Turn::name));
    set(&panel, "data-link", friend.and_then(|it| it.link));
    set_text(&find("#friend p"), friend.map_or("", |it| &it.text));
    let (words, asks_name) =
        (friend.and_then(|it| it.send.as_deref()), friend.is_some_and(|it| it.asks_name));
    flag(&send, "hidden", words.is_none());
    set_text(&find("[data-action=send-move] span"), words.unwrap_or_default());
    flag(&find("#friend p"), "hidden", asks_name && friend.is_some_and(|it| it.link.is_none()));
    flag(&find("#friend label"), "hidden", !asks_name);
    set(&send, "class", Some(if turn == Some(Turn::Unsent) { "primary" } else { "quiet" }));
    flag(&button(Action::Rematch), "hidden", turn != Some(Turn::Over));
}

pub(super) fn paint_list(rows: &[Row]) {
    let list = find(".friends .games");
    set_text(&list, "");
    flag(&list, "hidden", rows.is_empty());
    for row in rows {
        let item = append(&list, "li");
        let (link, remove) = (append(&item, "a"), append(&item, "button"));
        set(&link, "href", Some(&row.address));
        set(&link, "data-turn", Some(row.turn.name()));
        let (board, words) = (append(&link, "span"), append(&link, "span"));
        set(&board, "class", Some("small-board"));
        row.cells.iter().for_each(|disc| set(&append(&board, "i"), "class", disc.map(Side::name)));
        set_text(&append(&words, "b"), &row.name);
        set_text(&append(&words, "small"), &row.detail);
        for (name, value) in
            [("data-action", Action::RemoveGame.name()), ("value", &row.address), ("aria-label", &row.remove)]
        {
            set(&remove, name, Some(value));
        }
    }
}

pub(super) fn paint_sharing(sharing: &SharingView) {
    let (outgoing, incoming) = match sharing {
        SharingView::Closed => (None, None),
        SharingView::Outgoing { text, advice, .. } => (Some((text.as_str(), advice.as_str())), None),
        SharingView::Incoming { error } => (None, Some(error.as_deref())),
    };
    flag(&find("#outgoing"), "hidden", outgoing.is_none());
    let (text, advice) = outgoing.unwrap_or_default();
    set_text(&find("#outgoing-advice"), advice);
    let shared: HtmlInputElement = find("#outgoing-text").unchecked_into();
    // Writing the same text again would undo its selection.
    if shared.value() != text {
        shared.set_value(text);
    }

    let pasted: HtmlInputElement = find("[name=pasted]").unchecked_into();
    flag(&find("#incoming"), "hidden", incoming.is_none());
    set(&pasted, "aria-invalid", incoming.flatten().map(|_| "true"));
    if incoming.is_none() {
        pasted.set_value("");
    }
    show_text(&find("#paste-error"), incoming.flatten());
}
