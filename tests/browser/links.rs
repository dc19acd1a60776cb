//! Sharing a game, and opening one from a link or pasted text.

use serde_json::json;
use tests::{Browser, Server, Visit, built, wait_until};

use crate::layout::is_in_view;
use crate::{assert_quiet, chromium, two_players};

fn shown_text(browser: &Browser) -> String {
    assert!(browser.shows("#outgoing-text"));
    browser.string("$('#outgoing-text').value")
}

fn paste(browser: &Browser, text: &str) {
    browser.eval("$('[name=pasted]').select()");
    browser.cdp("Input.insertText", json!({ "text": text }));
    browser.key("Enter");
}

#[test]
fn a_link_goes_by_the_share_sheet_or_the_clipboard_and_always_shows() {
    let (server, browser) = (Server::start("/four/", built()), chromium());
    let page = server.address("/four/");
    browser.cdp(
        "Browser.grantPermissions",
        json!({ "permissions": ["clipboardReadWrite", "clipboardSanitizedWrite"] }),
    );
    browser.open(&format!("{page}?from=me#play=44"));
    browser.key("5");
    let link = format!("{page}#play=445");

    browser.eval("void (navigator.share = undefined)");
    browser.act("share");
    wait_until("the copy", || browser.text("#outgoing-advice").starts_with("نُسخ الرابط"));
    assert_eq!(
        (browser.string("navigator.clipboard.readText()"), shown_text(&browser)),
        (link.clone(), link.clone())
    );

    // The player closes the sheet again.
    browser.eval("void (navigator.share = data => (window.shared = data, Promise.reject(new Error())))");
    browser.eval("$('[data-action=share]').click()");
    assert_eq!((browser.eval("shared"), shown_text(&browser)), (json!({ "url": link }), link.clone()));

    browser.eval("void Object.defineProperties(navigator, { share: { value: undefined }, clipboard: { value: undefined } })");
    browser.eval("$('[data-action=share]').click()");
    assert_eq!(shown_text(&browser), link);
    assert_quiet(&browser);
}

#[test]
fn a_saved_file_gives_digits_that_a_friend_can_paste() {
    let browser = two_players("4453");
    browser.resize(360, 640);
    browser.act("share");
    wait_until("the digits to come into view", || is_in_view(&browser, "#outgoing-text"));
    let digits = shown_text(&browser);
    assert_eq!(digits, "4453");

    let friend = Browser::with_game();
    friend.act("paste");
    paste(&friend, &digits);
    assert_eq!((friend.moves(), friend.count("[value=two-players]:checked")), (digits, 1));
    assert!(is_in_view(&friend, "#game .board") && friend.count("#game:focus") == 1);
    assert!(!friend.shows("#incoming"));
}

across_engines!(a_link_is_used_once_and_the_game_under_it_can_be_restored);
fn a_link_is_used_once_and_the_game_under_it_can_be_restored(browser: &Visit) {
    browser.play_two("123");
    browser.open(&format!("{}#play=٤٤ ٥٣\u{200f}.", browser.home));
    assert_eq!((browser.moves(), browser.string("location.hash")), ("4453".into(), String::new()));
    browser.act("restore");
    assert_eq!(browser.moves(), "123");

    browser.eval("void (location.hash = 'play=44&later=1')");
    wait_until("the link", || browser.moves() == "44");
    browser.key("7");
    assert_quiet(browser);
    browser.eval("void (window.isOld = true, location.reload())");
    wait_until("the reload", || browser.eval("!window.isOld && !!$('#game[data-status]')") == true);
    assert_eq!(browser.moves(), "447");
}

#[test]
fn bad_links_and_pastes_say_why_as_text_and_change_nothing() {
    let browser = two_players("123");
    let elements = browser.count("main *:not(#spoken *)");
    for (text, cause) in [
        ("<b>", "في النقلة 1 ورد «\u{2066}<\u{2069}»"),
        (&"4".repeat(100_000), "النص أطول من أن يكون مباراة."),
    ] {
        browser.open(&format!("{}#play={text}", built().address()));
        assert!(browser.shows("#link-error") && browser.text("#link-error").contains(cause), "{cause}");
        browser.act("paste");
        paste(&browser, text);
        assert!(browser.shows("#paste-error") && browser.text("#paste-error").starts_with(cause), "{cause}");
        assert_eq!(
            browser.string("$('[name=pasted]').value"),
            text,
            "what was pasted can still be corrected"
        );
        assert_eq!((browser.moves().as_str(), browser.count("main *:not(#spoken *)")), ("123", elements));
        assert!(!browser.shows("#offer"));
    }
    assert_quiet(&browser);
}

across_engines!(a_linked_game_is_there_at_once_and_the_next_disc_falls);
fn a_linked_game_is_there_at_once_and_the_next_disc_falls(browser: &Visit) {
    browser.open(&format!("{}#play=44444536", browser.home));
    let falling =
        "$$('#game [data-disc]').filter(cell => getComputedStyle(cell, '::before').animationName == 'fall')";
    let is_drawn = "cell => getComputedStyle(cell, '::before').content != 'none'";
    wait_until("every disc", || {
        browser.eval(&format!("$$('#game [data-disc]').filter({is_drawn}).length")) == 8
    });
    browser.key("1");
    assert_eq!(browser.string(&format!("{falling}.map(cell => cell.dataset.cell).join(' ')")), "1,1");
}
