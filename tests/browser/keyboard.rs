//! Playing without a pointer.

use game::Level;
use serde_json::json;
use tests::{Browser, Visit};

use crate::{assert_finished, column, two_players};

pub(crate) fn focused(browser: &Browser) -> String {
    // The page passes the focus on by a timer.
    browser.eval("new Promise(done => setTimeout(done))");
    browser.string(
        "(at => at.dataset.column || at.dataset.action || at.name || at.tagName)(document.activeElement)",
    )
}

pub(crate) fn tab_to_board(browser: &Browser) {
    // Before it come the link to the other edition on a host, the bar, and what stands above the board.
    let before =
        browser.count(".masthead .language:not([hidden]), [data-go], #rival, .head button:not([hidden])");
    (0..=before).for_each(|_| browser.key("Tab"));
}

across_engines!(a_whole_game_by_tab_arrows_enter_and_space);
fn a_whole_game_by_tab_arrows_enter_and_space(browser: &Visit) {
    browser.open_with_stored(&browser.home, "four-in-a-row 4\nlevel easy\n");
    tab_to_board(browser);
    let mut keys = ["Enter", " "].into_iter().cycle();
    browser.play_out(Level::Hard, 1, |number| {
        let from: u8 = focused(browser).parse().unwrap();
        for _ in 0..from.abs_diff(number) {
            browser.key(if number > from { "ArrowRight" } else { "ArrowLeft" });
        }
        browser.key(keys.next().unwrap());
        assert_eq!(focused(browser), number.to_string());
    });
    assert_finished(browser);
    for key in ["Tab", "Tab", "Tab", "Enter"] {
        browser.key(key);
    }
    assert_eq!((focused(browser), browser.moves()), ("new-game".into(), String::new()));
}

#[test]
fn arrows_move_as_the_eye_expects_and_the_board_is_one_tab_stop() {
    let browser = Browser::with_game();
    let left_edge = || browser.bounds(":focus")[0];
    tab_to_board(&browser);
    let centre = left_edge();
    browser.key("ArrowRight");
    assert!(left_edge() > centre);
    for (key, then) in
        [("End", "7"), ("ArrowRight", "7"), ("Home", "1"), ("ArrowRight", "2"), ("Tab", "nudge")]
    {
        browser.key(key);
        assert_eq!(focused(&browser), then, "after {key}");
    }
    browser.key_with("Tab", json!({ "modifiers": 8 }));
    assert_eq!(focused(&browser), "2");
}

across_engines!(focus_stays_on_a_column_that_fills_up_and_survives_the_offer);
fn focus_stays_on_a_column_that_fills_up_and_survives_the_offer(browser: &Visit) {
    browser.play_two("");
    browser.click(&column(2));
    browser.type_keys("      ");
    assert_eq!((browser.moves(), focused(browser)), ("222222".into(), "2".into()));
    for key in ["n", "Tab", "Tab", "Tab", "Tab"] {
        browser.key(key);
    }
    assert_eq!(focused(browser), "restore");
    browser.key("Enter");
    assert_eq!((browser.moves(), focused(browser)), ("222222".into(), "2".into()));
}

#[test]
fn shortcuts_work_on_an_arabic_layout_and_the_number_pad() {
    let browser = two_players("");
    for (key, code, moves) in [
        ("٤", "Digit4", "4"),
        ("&", "Digit1", "41"),
        ("7", "Numpad7", "417"),
        ("End", "Numpad1", "417"),
        ("ى", "KeyN", ""),
    ] {
        browser.key_with(key, json!({ "code": code }));
        assert_eq!(browser.moves(), moves, "after {key}");
    }
}

#[test]
fn a_held_key_acts_once() {
    let browser = two_players("");
    browser.click(&column(1));
    for key in ["3", "Enter"] {
        browser.key(key);
        browser.key_with(key, json!({ "autoRepeat": true }));
    }
    browser.key_with("n", json!({ "autoRepeat": true }));
    assert_eq!(browser.moves(), "131");
}

#[test]
fn combinations_and_text_fields_are_left_alone() {
    let browser = two_players("4");
    for modifiers in [1, 2, 4] {
        browser.key_with("3", json!({ "modifiers": modifiers }));
    }
    browser.eval(
        "document.body.appendChild(Object.assign(document.createElement('input'), { id: 'field' })).focus()",
    );
    browser.type_keys("3n");
    assert_eq!((browser.moves(), browser.string("$('#field').value")), ("4".into(), "3n".into()));
}

in_chromium!(shortcuts_can_be_turned_off_for_good);
fn shortcuts_can_be_turned_off_for_good(browser: &Visit) {
    browser.play_two("4");
    browser.click("[name=shortcuts]");
    browser.close_settings();
    browser.type_keys("3n");
    assert_eq!(browser.moves(), "4");
    browser.reopen();
    tab_to_board(browser);
    for key in ["3", "ArrowLeft", "ArrowLeft", "Enter"] {
        browser.key(key);
    }
    assert_eq!((browser.moves(), browser.count("[name=shortcuts]:checked")), ("42".into(), 0));
}
