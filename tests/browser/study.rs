//! The study board, as someone with a photograph of a board uses it.

use tests::{Browser, wait_until};

use crate::access::{name, tree, with_role};
use crate::keyboard::focused;
use crate::layout::is_in_view;
use crate::phone;

/// Each column from the bottom up. Only column 2 wins for red.
const PHOTOGRAPH: [&str; 7] = ["o", "x", "", "xoxox", "oxoxo", "", "xoxoxo"];
const IN_SOME_ORDER: &str = "444445555521777777";

fn tab_to(browser: &Browser, action: &str) {
    let is_there = |_| {
        browser.key("Tab");
        focused(browser) == action
    };
    assert!((0..30).any(is_there), "Tab does not lead to {action}");
}

fn press(browser: &Browser, action: &str) {
    tab_to(browser, action);
    browser.key("Enter");
}

fn button_names(browser: &Browser) -> Vec<String> {
    with_role(&tree(browser), "button").into_iter().map(|node| name(node).to_owned()).collect()
}

#[test]
fn a_position_is_set_up_studied_and_sent_by_keyboard_on_a_phone() {
    let browser = phone();
    browser.go("learn");
    browser.click(".to-study");
    press(&browser, "set-up");
    browser.key("Home");
    for discs in PHOTOGRAPH {
        for disc in discs.chars() {
            (0..if disc == 'x' { 1 } else { 2 }).for_each(|_| browser.key("Enter"));
            browser.key("ArrowUp");
        }
        (0..5).for_each(|_| browser.key("ArrowDown"));
        browser.key("ArrowRight");
    }
    let names = button_names(&browser);
    assert_eq!(names.iter().filter(|name| name.contains("الصف")).count(), 42);
    assert!(names.contains(&"العمود 7، الصف 6: أصفر".to_owned()) && is_in_view(&browser, ".set-up-answers"));

    press(&browser, "study-set-up");
    browser.await_true("$$('#game [data-distance]').length == 6");
    let position = browser.moves();
    assert_eq!(
        position.parse::<game::Game>().unwrap().shape(),
        IN_SOME_ORDER.parse::<game::Game>().unwrap().shape()
    );
    let winning: Vec<String> =
        button_names(&browser).into_iter().filter(|name| name.contains(": فوز في ")).collect();
    assert!(winning.len() == 1 && winning[0].starts_with("العمود 2:"), "{winning:?}");

    for (tried, words) in [("2", "العمود 2"), ("13", "العمود 3")] {
        browser.type_keys(tried);
        wait_until("the comment", || !browser.text("#review-result").is_empty());
        assert!(browser.text("#spoken").contains(words) && is_in_view(&browser, ".answers"));
        press(&browser, "main-line");
        assert_eq!(browser.moves(), position);
    }
    assert_eq!(browser.count(".lines li"), 3);
    press(&browser, "review-more");
    press(&browser, "share-study");
    let link = browser.string("$('#outgoing-text').value");
    assert!(link.ends_with(&format!("#/study/{position}/{position}13/{position}2/{position}")), "{link}");
}
