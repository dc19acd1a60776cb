//! A game with a friend by link, between two browsers.

use tests::{Browser, Engine, Server, built, words};

use crate::layout::is_in_view;
use crate::{RED_WINS, assert_quiet, chromium};

/// Presses the button that sends, and has `to` open the message's link.
fn send(from: &Browser, to: &Browser) {
    for part in ["[data-action=send-move]", "#game .board"] {
        assert!(is_in_view(from, part), "after {}, {part} is at {:?}", from.moves(), from.bounds(part));
    }
    from.click_here("[data-action=send-move]");
    to.open(from.string("$('#outgoing-text').value").lines().last().unwrap());
    assert_eq!(to.moves(), from.moves());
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
    host.click("[name=own-name]");
    host.type_keys("n4b");
    host.close_settings();
    assert!(host.moves().is_empty() && !host.shows("[data-action=send-move]"));
    host.type_keys("7u1");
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
    assert_quiet(host);
    assert_quiet(guest);
}
