//! Sharing a game, and opening one.

use super::*;

fn link(moves: &str) -> Event {
    Event::Navigate(Navigate::Follow(format!("#play={moves}")))
}

#[test]
fn what_is_shared_opens_as_the_same_game_for_two_players() {
    for (page, shared) in
        [(Some("https://example.org/four/"), "https://example.org/four/#play=445"), (None, "445")]
    {
        let mut tab = Tab::two_players(&Rc::default());
        tab.press("445");
        tab.send(Event::Friends(FriendsEvent::Share(page.map(str::to_owned))));
        assert_eq!(tab.shared.as_deref(), Some(shared));
        assert!(matches!(tab.view().sharing, SharingView::Outgoing { text, .. } if text == shared));
        tab.press("1");
        assert_eq!(tab.view().sharing, SharingView::Closed, "it no longer describes the board");

        let mut friend = Tab::new();
        friend.send(pasted(shared));
        assert_eq!((friend.moves().as_str(), friend.view().settings.is_against_computer), ("445", false));
    }
}

#[test]
fn what_chat_programs_do_to_a_link_is_undone() {
    for text in [
        "4453",
        " 4 4 5 3\n",
        "٤٤٥٣",
        "\u{200f}۴۴\u{a0}53\u{202c}.",
        "#play=4453&from=later",
        "#play=%D9%A4%D9%A4%2053%E2%80%8F.",
        "العب هنا: (https://example.org/?a=1&b=2#play=4453).",
        "https://example.org/%23play%3D4453؟",
        "انظر https://e.org/#play=4453 دورك",
        "\"https://e.org/#play=4453\"",
        "«https://e.org/#play=4453»،دورك",
        "<https://e.org/#play=4453>",
        "[دورك](https://e.org/#play=4453)",
        "https://e.org/#play=4453😀",
        "https://e.org/#play=4453 12",
        "https://e.org/#play=4453\n12",
        "10:45 https://e.org/#play=4453 1 2 3",
        "https://e.org/#play=4 4 5 3",
        "4,4,5,3",
        "٤، ٤، ٥، ٣",
        "'4453'",
    ] {
        let mut tab = Tab::new();
        tab.send(pasted(text));
        assert_eq!(tab.moves(), "4453", "{text}");
    }
}

#[test]
fn bad_text_gets_its_cause_and_changes_nothing() {
    let memory = Rc::default();
    let mut tab = Tab::open(&memory);
    tab.press("3");
    tab.let_computer_reply();
    let (before, stored) = (tab.view(), memory.items.borrow().clone());
    for (text, cause) in [
        ("448", "share.not-a-column 3 \u{2066}8\u{2069}"),
        ("4.4", "share.not-a-column 2 \u{2066}.\u{2069}"),
        ("4453,12", "share.not-a-column 5 \u{2066},\u{2069}"),
        ("44x", "share.not-a-column 3 \u{2066}x\u{2069}"),
        ("4%", "share.not-a-column 2 \u{2066}%\u{2069}"),
        ("%FF", "share.not-a-column 1 \u{2066}\u{fffd}\u{2069}"),
        ("<b>", "share.not-a-column 1 \u{2066}<\u{2069}"),
        ("4444444", "share.overfull-column 7"),
        ("15141712", "share.move-after-end 8"),
        (&"4".repeat(100_000), "share.too-long"),
    ] {
        tab.send(link(text));
        assert_eq!(tab.view().alert, Some(format!("share.bad-link {cause}")));
        tab.send(pasted(text));
        assert_eq!(tab.view().sharing, SharingView::Incoming { error: Some(cause.to_owned()) });
        assert_eq!(tab.spoken, [cause]);
        assert_eq!(View { sharing: SharingView::Closed, ..tab.view() }, before);
        assert_eq!(memory.items.borrow().clone(), stored);
    }
    for text in ["", " . ", "https://example.org/"] {
        tab.send(pasted(text));
        assert_eq!(tab.spoken, ["share.no-moves"]);
    }
}

#[test]
fn a_linked_game_resumes_and_never_counts() {
    let memory = Rc::default();
    Tab::open(&memory).send(link("15141"));
    let mut tab = Tab::open(&memory);
    tab.press("71");
    assert_eq!((tab.view().play.state, tab.scores().as_str()), ("red", "0,0,0,"));
}

#[test]
fn restore_returns_from_any_number_of_links_to_the_player_s_game_even_after_a_reload() {
    let mut tab = Tab::new();
    tab.press("3");
    for moves in ["44", "44", "55"] {
        tab.visit(&format!("#play={moves}"));
        tab.press("1");
    }
    tab.reload();
    assert_eq!((tab.moves().as_str(), tab.history[tab.at].address.as_str()), ("551", ""));
    tab.act("restore");
    assert_eq!((tab.moves().as_str(), tab.view().play.state), ("3", "thinking"));
}

#[test]
fn the_cause_of_a_bad_link_stays_until_the_player_acts() {
    let mut tab = Tab::new();
    tab.press("3");
    tab.bar("#guide");
    tab.visit("#play=449");
    tab.let_computer_reply();
    assert!(tab.view().alert.is_some() && tab.view().navigation.screen == "play" && tab.moves().len() == 2);
    tab.press("3");
    assert_eq!(tab.view().alert, None);
}
