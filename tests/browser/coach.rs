//! Undo, hints and the threat overlay.

use std::collections::BTreeSet;

use tests::{Browser, Pointer, Visit};

use crate::access::{name, tree, with_role};
use crate::layout::is_in_view;
use crate::{assert_quiet, phone, two_players};

fn verdicts(browser: &Browser) -> String {
    browser.string("$$('#game [data-column]').map(column => column.dataset.verdict || '-').join(' ')")
}

fn cells(browser: &Browser, hook: &str) -> String {
    browser.string(&format!(
        "$$('#game [data-{hook}]').map(cell => cell.dataset.cell + ':' + cell.dataset.{hook}).join(' ')"
    ))
}

#[test]
fn a_newcomer_sees_three_buttons_under_the_board() {
    let shown = "$$('#game .below [data-action]').filter(it => it.checkVisibility()).map(it => it.dataset.action).join()";
    assert_eq!(phone().string(shown), "nudge,undo,new-game");
}

#[test]
fn quick_taps_undo_whole_turns_and_redo_brings_them_back() {
    let browser = phone();
    for key in ["4", "3", "5"] {
        browser.key(key);
        browser.await_reply();
    }
    let whole = browser.moves();
    for (width, height) in [(360, 640), (320, 568), (640, 360), (1280, 800)] {
        browser.resize(width, height);
        let [left, top, right, bottom] = browser.bounds("[data-action=undo]");
        for _ in 0..2 {
            browser.press_at(Pointer::Finger, (left + right) / 2.0, (top + bottom) / 2.0);
        }
        assert_eq!(
            (browser.moves().as_str(), browser.count("#game [data-disc]")),
            (&whole[..2], 2),
            "at {width}"
        );
        browser.act("redo");
        browser.act("redo");
        assert_eq!((browser.moves(), browser.shows("[data-action=redo]")), (whole.clone(), false));
        assert_eq!(crate::keyboard::focused(&browser), "undo");
    }
    assert_quiet(&browser);
}

in_chromium!(a_hint_names_a_column_says_why_and_goes_with_the_next_move);
fn a_hint_names_a_column_says_why_and_goes_with_the_next_move(browser: &Visit) {
    browser.play_two("4455");
    let board = browser.bounds(".board");
    browser.act("nudge");
    browser.act("hint");
    browser.await_hint();
    assert_eq!(browser.count("#hint[data-best='3'][data-reason=double-threat]"), 1);
    assert!(browser.text("#hint").starts_with("العمود 3 يصنع تهديدًا مزدوجًا"));
    assert_eq!(browser.text("#spoken"), browser.text("#hint"));
    assert_eq!(cells(browser, "mark"), "2,1:reason 3,1:best 6,1:reason");
    assert_eq!(browser.bounds(".board"), board);
    browser.key("1");
    assert_eq!(
        (browser.count("[data-best], #game [data-mark], #game [data-verdict]"), browser.shows("#hint")),
        (0, false)
    );
    assert_quiet(browser);
}

#[test]
fn on_a_phone_each_verdict_has_a_word_and_a_shape_of_its_own() {
    let browser = phone();
    browser.key("h");
    browser.await_hint();
    assert_eq!(verdicts(&browser), "loss loss draw win draw loss loss");
    assert!(is_in_view(&browser, "#hint"));
    let mut shapes = BTreeSet::new();
    for (verdict, word) in [("win", "فوز"), ("draw", "تعادل"), ("loss", "خسارة")] {
        let mark = format!("[data-verdict={verdict}] .verdict");
        let [left, top, right, bottom] = browser.bounds(&mark);
        assert!(browser.text(&mark) == word && right - left >= 40.0 && bottom - top >= 36.0, "{verdict}");
        assert_eq!(browser.eval(&format!("(it => it.scrollWidth <= it.clientWidth)($('{mark}'))")), true);
        shapes.insert(browser.string(&format!(
            "(s => s.borderWidth + s.transform)(getComputedStyle($('{mark}'), '::before'))"
        )));
        assert!(
            with_role(&tree(&browser), "button")
                .iter()
                .any(|node| name(node).contains(&format!(": {word}، فيه")))
        );
    }
    assert_eq!(shapes.len(), 3);
}

#[test]
fn the_overlay_shows_and_names_each_colour_s_threats() {
    let browser = two_players("112233");
    browser.act("threats");
    assert_eq!(cells(&browser, "threat"), "4,1:red 4,2:yellow");
    assert!(
        browser
            .string("getComputedStyle($('[data-threat]'), '::before').backgroundImage")
            .starts_with("url(")
    );
    let ending = "فيه تهديد للأحمر في الصف 1. فيه تهديد للأصفر في الصف 2";
    assert!(with_role(&tree(&browser), "button").iter().any(|node| name(node).ends_with(ending)));
    browser.act("threats");
    assert_eq!(cells(&browser, "threat"), "");
}

#[test]
fn in_a_failed_puzzle_a_hint_leaves_the_way_on_in_view() {
    let browser = phone();
    browser.emulate_screen(360, 560);
    browser.click("[data-action=puzzle][value='2']");
    browser.key(&browser.wrong_column().to_string());
    browser.await_reply();
    browser.act("nudge");
    for part in ["#game .board", "#hint", "[data-action=retry-puzzle]", "[data-action=next-puzzle]"] {
        assert!(is_in_view(&browser, part), "{part} is at {:?}", browser.bounds(part));
    }
}
