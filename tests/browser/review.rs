//! The review of a finished game: its lesson, the line that shows it, and the search for a better move.

use tests::{Browser, EDITIONS, Pointer, Visit, built, wait_until, words};

use crate::access::{name, tree, with_role};
use crate::keyboard::{focused, tab_to_board};
use crate::layout::is_in_view;
use crate::{DRAW, assert_quiet, chromium, column, phone};

/// Red opens weakly, and yellow then lets an open two grow.
const OPEN_TWO: &str = "3344526";
/// Yellow is to move, and has a far win that a plan proves.
const FAR_WIN: &str = "44443512554311577";

fn tab_to(browser: &Browser, target: &str) {
    let is_there = |_: &u8| {
        browser.key("Tab");
        focused(browser) == target
    };
    assert!((0..12).any(|count| is_there(&count)), "Tab does not lead to {target}");
}

#[test]
fn a_game_is_played_hinted_reviewed_and_retried_by_keyboard_alone() {
    let browser = Browser::with_game();
    tab_to_board(&browser);
    browser.key("h");
    browser.await_hint();
    browser.key("Enter");
    browser.await_reply();
    browser.key("u");
    assert_eq!(browser.moves(), "");
    browser.play_out(game::Level::Easy, 2, |number| browser.key(&number.to_string()));
    let (whole, scores) = (browser.moves(), browser.scores());
    assert_eq!(browser.status(), "yellow");

    tab_to(&browser, "review");
    browser.key("Enter");
    browser.await_review();
    assert!(browser.text("#spoken").starts_with("درس المباراة"), "{}", browser.text("#spoken"));
    browser.key("Home");
    let tree = tree(&browser);
    let texts: Vec<&str> = with_role(&tree, "StaticText").into_iter().map(name).collect();
    for ply in 1..=whole.len() {
        let listed = browser.text(&format!("[data-ply='{ply}']"));
        assert_eq!(browser.moves(), whole[..ply]);
        assert!(texts.contains(&listed.as_str()), "move {ply} is not in the accessibility tree");
        assert!(listed.contains(&browser.text("#review-played")));
        // The reason for a move may be found a moment after the move is named.
        wait_until("the comment to be spoken", || {
            let comment = browser.text("#review-result");
            !comment.is_empty() && browser.text("#spoken").ends_with(&comment)
        });
        browser.key("ArrowLeft");
    }
    browser.key("Escape");
    wait_until("the focus", || focused(&browser) == "review");
    assert!(!browser.shows("#review"));

    browser.key("Enter");
    browser.await_review();
    let lesson = browser.moves();
    tab_to(&browser, "review-more");
    browser.key("Enter");
    browser.eval("$('[name=ply]').focus()");
    tab_to(&browser, "review-retry");
    browser.key("Enter");
    assert_eq!(
        (browser.moves().as_str(), browser.status().as_str()),
        (&lesson[..lesson.len() - 1], "playing")
    );
    wait_until("the focus", || focused(&browser).parse::<u8>().is_ok());
    assert_eq!(browser.scores(), scores);
    assert_quiet(&browser);
}

in_each_engine!(the_review_opens_on_the_lesson_plays_it_out_and_links_to_the_tip);
fn the_review_opens_on_the_lesson_plays_it_out_and_links_to_the_tip(engine: tests::Engine) {
    let browser = &Visit::new(engine, tests::Source::File);
    browser.play_two(OPEN_TWO);
    browser.act("review");
    browser.await_review();
    let hooks =
        "$$('#review [data-ply]').map(({ dataset: it }) => [it.ply, it.before, it.after].join(' ')).join()";
    assert_eq!(
        browser.string(hooks),
        "1 win draw,2 draw draw,3 draw draw,4 draw loss,5 win win,6 loss loss,7 win win"
    );
    assert_eq!(
        (browser.moves().as_str(), browser.count("#review[data-lesson='4'][data-line='526']")),
        ("3344", 1)
    );
    assert!(
        browser.text("#review-result").starts_with("عند الأحمر قرصان") && browser.shows("#review-summary")
    );

    browser.act("review-show");
    wait_until("the line's end", || browser.moves() == OPEN_TWO);
    assert_eq!(browser.text("[data-action=line-toggle]"), words("ar", "line.replay"));
    browser.back();
    assert_eq!(browser.moves(), "3344");

    assert_eq!(browser.text("#review-tip a"), browser.text("#block-early > h2"));
    browser.click("#review-tip a");
    assert!(browser.shows("#block-early") && browser.eval("scrollY") == 0);
    assert_eq!(browser.moves(), "3344", "reading does not disturb it");

    let steps =
        [("back", "334"), ("lesson", "3344"), ("next-mistake", "3"), ("forward", "33"), ("close", OPEN_TWO)];
    for (action, moves) in steps {
        browser.act(&format!("review-{action}"));
        assert_eq!(browser.moves(), moves, "after {action}");
    }
    assert_eq!(browser.count("[data-ply], [data-lesson], #game [data-mark]"), 0);
    assert_quiet(browser);
}

#[track_caller]
fn assert_board_and_words_show(browser: &Browser, words: &str, buttons: &str) {
    for part in ["#status", "#game .board", words, buttons] {
        assert!(is_in_view(browser, part), "{part} at {:?}: {}", browser.bounds(part), browser.text(words));
    }
    assert!(!browser.text(words).is_empty());
}

/// Steps through the line that is open, and checks each step.
fn step_through(browser: &Browser) {
    browser.act("review-back");
    let mut last = String::new();
    while browser.text("#status") != last {
        last = browser.text("#status");
        assert_board_and_words_show(browser, ".comment", ".stepper");
        browser.eval("$('[data-action=review-forward]').click()");
    }
}

#[test]
fn on_a_small_phone_with_no_motion_the_board_and_the_words_show_together_at_every_step() {
    let browser = chromium();
    browser.emulate_screen(360, 560);
    browser.keep_still();
    for (_, page) in EDITIONS {
        browser.open(&format!("{}#play={OPEN_TWO}", built().address_of(page)));
        browser.act("review");
        browser.await_review();
        assert_board_and_words_show(&browser, ".comment", ".answers");
        browser.act("review-show");
        step_through(&browser);
        assert_eq!(browser.moves(), OPEN_TWO);
        browser.key("Escape");

        for (control, state) in [
            ("[data-action=review-try]".to_owned(), "open"),
            (column(7), "wrong"),
            (column(2), "solved"),
            (column(7), "wrong"),
            ("[data-action=review-better]".to_owned(), "revealed"),
        ] {
            assert_eq!(browser.count("#game [data-mark=best]"), 0);
            browser.press(Pointer::Finger, &control);
            wait_until(state, || browser.count(&format!("#review[data-question={state}]")) == 1);
            assert_board_and_words_show(&browser, ".comment", ".answers");
        }
        wait_until("the better move", || browser.count("#game [data-mark=best]") == 1);

        browser.open(&format!("{}#play={FAR_WIN}", built().address_of(page)));
        for step in ["nudge", "place", "whole"] {
            browser.eval("$('[data-action=nudge]').click()");
            wait_until(step, || browser.count(&format!("#hint[data-step={step}]")) == 1);
            assert_board_and_words_show(&browser, ".hint", ".actions");
            assert_eq!(browser.text("#hint").contains(|it: char| it.is_ascii_digit()), step != "nudge");
        }
        browser.act("hint-show");
        wait_until("the whole line", || {
            browser.eval("$('[data-action=review-forward]').click()");
            browser.count("#game [data-winning]") > 0
        });
        assert!(browser.count("#game [data-share]") > 0);
        browser.key("Home");
        step_through(&browser);
        browser.key("Escape");
        assert_eq!((browser.moves().as_str(), browser.count("#game [data-share]")), (FAR_WIN, 0));
    }
    assert_quiet(&browser);
}

#[test]
fn a_press_anywhere_on_a_bar_of_the_plot_picks_that_bar_and_a_finger_can_drag_along_it() {
    let browser = phone();
    for moves in [OPEN_TWO, DRAW] {
        browser.open(&format!("{}#play={moves}", browser.home));
        browser.act("review");
        browser.await_review();
        for ply in [1, 7, 2, 6] {
            let [left, top, right, _] = browser.bounds(&format!("[data-ply='{ply}']"));
            for x in [left + 1.5, right - 1.5] {
                browser.key("End");
                browser.press_at(Pointer::Mouse, x, top + 20.0);
                assert_eq!(browser.moves().len(), ply, "at {x}");
            }
        }
    }
    for (kind, ply) in [("touchStart", 5), ("touchMove", 15), ("touchMove", 30)] {
        let [left, top, right, _] = browser.bounds(&format!("[data-ply='{ply}']"));
        let points = serde_json::json!([{ "x": (left + right) / 2.0, "y": top + 20.0 }]);
        browser.cdp("Input.dispatchTouchEvent", serde_json::json!({ "type": kind, "touchPoints": points }));
    }
    wait_until("the drag", || browser.moves().len() == 30);
    assert_eq!(browser.eval("document.documentElement.scrollWidth"), 360);
}
