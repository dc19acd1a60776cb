//! Sharing a game, and opening one.

use super::*;

fn link(moves: &str) -> Event {
    Event::Linked(format!("#play={moves}"))
}

#[test]
fn what_is_shared_opens_as_the_same_game_for_two_players() {
    for (page, shared) in
        [(Some("https://example.org/four/"), "https://example.org/four/#play=445"), (None, "445")]
    {
        let mut tab = Tab::two_players(&Rc::default());
        tab.press("445");
        tab.send(Event::Share(page.map(str::to_owned)));
        assert_eq!(
            (tab.shared.as_deref(), tab.view().exchange.outgoing.unwrap().0.as_str()),
            (Some(shared), shared)
        );
        tab.press("1");
        assert_eq!(tab.view().exchange.outgoing, None, "it no longer describes the board");

        let mut friend = Tab::new();
        friend.send(Event::Pasted(shared.to_owned()));
        assert_eq!((friend.moves().as_str(), friend.view().against_computer), ("445", false));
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
    ] {
        let mut tab = Tab::new();
        tab.send(Event::Pasted(text.to_owned()));
        assert_eq!(tab.moves(), "4453", "{text}");
    }
}

#[test]
fn bad_text_gets_its_cause_and_changes_nothing() {
    let memory = Rc::default();
    let mut tab = Tab::open(&memory);
    tab.press("3");
    tab.let_computer_reply();
    let (before, stored) = (tab.view(), memory.item(KEY));
    for (text, cause) in [
        ("448", "share.not-a-column 3 \u{2066}8\u{2069}"),
        ("4.4", "share.not-a-column 2 \u{2066}.\u{2069}"),
        ("4%", "share.not-a-column 2 \u{2066}%\u{2069}"),
        ("%FF", "share.not-a-column 1 \u{2066}\u{fffd}\u{2069}"),
        ("<img src=x>", "share.not-a-column 1 \u{2066}<\u{2069}"),
        ("4444444", "share.overfull-column 7"),
        ("15141712", "share.move-after-end 8"),
        (&"4".repeat(100_000), "share.too-long"),
    ] {
        tab.send(link(text));
        assert_eq!(tab.view().exchange.link_error, Some(format!("share.bad-link {cause}")));
        tab.send(Event::Pasted(text.to_owned()));
        assert_eq!(
            (tab.view().exchange.paste_error.as_deref(), tab.spoken[0].as_str()),
            (Some(cause), cause)
        );
        assert_eq!(View { exchange: Default::default(), ..tab.view() }, before);
        assert_eq!(memory.item(KEY), stored);
    }
    for text in ["", " . ", "https://example.org/"] {
        tab.send(Event::Pasted(text.to_owned()));
        assert_eq!(tab.spoken, ["share.no-moves"]);
    }
}

#[test]
fn a_linked_game_resumes_and_never_counts() {
    let memory = Rc::default();
    Tab::open(&memory).send(link("15141"));
    let mut tab = Tab::open(&memory);
    tab.press("71");
    assert_eq!((tab.view().state, tab.scores().as_str()), ("red", "0,0,0,"));
}

#[test]
fn links_opened_over_a_game_give_it_back_even_after_a_reload() {
    let memory = Rc::default();
    let mut tab = Tab::open(&memory);
    tab.press("3");
    for moves in ["44", "44", "55"] {
        tab.send(link(moves));
    }
    let mut reloaded = Tab::open(&memory);
    for moves in ["44", "3"] {
        tab.send(Event::Restore);
        assert_eq!(tab.moves(), moves);
    }
    reloaded.send(Event::Restore);
    assert_eq!((reloaded.moves().as_str(), reloaded.view().state), ("3", "thinking"));
}
