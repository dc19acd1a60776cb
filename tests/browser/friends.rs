//! A game with a friend by link, between two browsers.

use tests::{Browser, Engine, Server, Source, Visit, built, words};

use crate::layout::is_in_view;
use crate::{RED_WINS, assert_quiet, chromium};

/// Presses the button that sends, and has `to` open the message's link.
fn send(from: &Browser, to: &Browser) {
    for part in ["[data-action=send-move]", "#game .board"] {
        assert!(is_in_view(from, part), "after {}, {part} is at {:?}", from.moves(), from.bounds(part));
    }
    from.click_here("[data-action=send-move]");
    from.await_true("$('#friend').dataset.turn != 'unsent'");
    to.visit(from.string("$('#outgoing-text').value").lines().last().unwrap());
    // It may go on to the player's own edition.
    to.await_across_loads(&format!(
        "#game[data-status][data-activity=friend][data-moves='{}']",
        from.moves()
    ));
}

/// `players[0]` is red.
fn play(players: [&Browser; 2], moves: &str) {
    for (index, column) in moves.chars().enumerate() {
        players[index % 2].key(&column.to_string());
        send(players[index % 2], players[1 - index % 2]);
    }
}

tests_of! { a_whole_game_and_a_rematch_s_invitation_go_by_link:
    #[cfg(not(feature = "full"))] chromium(tests::Engine::Chromium),
    #[cfg(feature = "full")] firefox(tests::Engine::Firefox),
}
fn a_whole_game_and_a_rematch_s_invitation_go_by_link(engine: Engine) {
    let (server, host, guest) = (Server::start("/", built()), &chromium(), &Browser::shared(engine));
    for (browser, edition) in [(host, "/en/"), (guest, "/")] {
        browser.resize(360, 560);
        browser.open(&server.address(edition));
    }
    host.act("invite");
    assert!(host.moves().is_empty() && !host.shows("[data-action=send-move]"));
    host.type_keys("7u1");
    host.click("[name=sender-name]");
    host.type_keys("n4b");
    send(host, guest);
    assert!(
        guest.text("#friend p").contains("\u{2068}n4b\u{2069}")
            && guest.text("#spoken").contains(&guest.text("#friend p"))
    );
    assert_eq!(guest.count("#game [data-disc]:not([data-still])"), 1);
    guest.open(&guest.string("$('a[hreflang=ar]').href"));
    assert_eq!(guest.moves(), "1");
    play([guest, host], &RED_WINS[1..]);
    assert_eq!((guest.status().as_str(), guest.text("#status")), ("red", words("ar", "friend.status-lost")));

    assert_eq!([host, guest].map(|it| it.count("#friend[data-turn=over]")), [1, 1]);

    host.act("rematch");
    assert_eq!(host.count("#friend[data-turn=unsent]"), 1);
    send(host, guest);
    assert_eq!([host, guest].map(|it| it.string("$('#friend').dataset.turn")), ["friend", "own"]);
    assert!(guest.text("#friend p").ends_with("لك 0، ولصديقك 1."), "{}", guest.text("#friend p"));
    assert_eq!(guest.count(".friends a[data-turn=own]"), 1);
    guest.act("remove-game");
    assert_eq!(guest.count(".friends a[data-turn=own]"), 0);
    assert_eq!([host, guest].map(|it| it.string("document.documentElement.lang")), ["en", "ar"]);
    assert_quiet(host);
}

#[test]
fn a_move_is_sent_by_the_sheet_or_by_an_older_way_of_copying_and_not_by_a_closed_sheet() {
    let browser = Visit::new(Engine::Chromium, Source::Http);
    browser.as_phone();
    browser.act("invite");
    browser.key("4");
    browser.eval("void (navigator.share = async data => { window.offered = data; throw new DOMException('', 'AbortError'); })");
    browser.act("send-move");
    assert!(browser.string("offered.url").starts_with(&format!("{}#play=4&game=", browser.home)));
    assert_eq!(browser.count("#friend[data-turn=unsent]"), 1);
    assert!(is_in_view(&browser, "#outgoing-text"));
    assert_eq!(browser.eval("(it => it.scrollTop > 0 && it.scrollHeight - it.scrollTop - it.clientHeight < 2)($('#outgoing-text'))"), true);

    let web_view =
        "navigator.share = undefined, navigator.clipboard.writeText = async () => { throw new Error(); }";
    for way in ["navigator.share = async () => {}", web_view] {
        browser.eval(&format!("void ({way})"));
        browser.act("send-move");
        browser.await_true("$('#friend[data-turn=friend]')");
        browser.act("invite");
        browser.key("5");
    }
    browser.click(".ladder [value='3']");
    assert_eq!(browser.count("#rival[data-opponent='3']"), 1, "the ladder is there during a friend's game");
    assert_quiet(&browser);
}
