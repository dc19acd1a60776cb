//! Games by mouse and by touch.

use game::Level;
use serde_json::json;
use tests::{Browser, Pointer, Visit, built, wait_until};

use crate::layout::is_in_view;
use crate::{DRAW, RED_WINS, YELLOW_WINS, assert_finished, column, two_players, win_quickly};

everywhere!(a_whole_game_by_mouse);
fn a_whole_game_by_mouse(browser: &Visit) {
    win_quickly(browser, |number| browser.click(&column(number)));
    assert_finished(browser);
}

across_engines!(a_whole_game_by_touch_as_yellow_against_hard);
fn a_whole_game_by_touch_as_yellow_against_hard(browser: &Visit) {
    browser.as_phone();
    browser.choose("level", "hard");
    browser.choose("color", "yellow");
    browser.eval("scrollTo(0, 0)");
    browser.play_out(Level::Easy, 1, |number| browser.press(Pointer::Finger, &column(number)));
    assert_finished(browser);
}

#[test]
fn each_kind_of_ending_is_shown_with_its_rings_and_its_count() {
    let browser = &two_players("");
    for (moves, status, rings, scores) in [
        (RED_WINS, "red", "1,1 1,2 1,3 1,4", "1,0,0,"),
        (YELLOW_WINS, "yellow", "7,1 7,2 7,3 7,4", "1,1,0,"),
        (DRAW, "draw", "", "1,1,1,"),
    ] {
        browser.key("n");
        browser.eval(&format!("[...'{moves}'].forEach(it => $(`#game [data-column='${{it}}']`).click())"));
        let ringed =
            browser.string("$$('#game [data-winning]').map(cell => cell.dataset.cell).sort().join(' ')");
        assert_eq!(
            [browser.moves(), browser.status(), ringed, browser.scores()],
            [moves, status, rings, scores]
        );
    }
}

#[test]
fn a_full_column_costs_no_turn_by_tap_enter_or_digit() {
    let browser = two_players("444444");
    browser.cdp("Emulation.setTouchEmulationEnabled", json!({ "enabled": true }));
    let presses: [&dyn Fn(); 3] =
        [&|| browser.press(Pointer::Finger, &column(4)), &|| browser.key("Enter"), &|| browser.key("4")];
    for press in presses {
        let before = browser.string("$('#spoken').textContent");
        press();
        wait_until("the refusal", || browser.string("$('#spoken').textContent") != before);
        assert_eq!(browser.moves(), "444444");
        assert!(browser.text("#status").contains("العمود 4 ممتلئ"));
        assert_eq!(browser.text("#spoken"), browser.text("#status"));
    }
    browser.key("1");
    assert_eq!(browser.count("#game [data-cell='1,1'][data-disc=red]"), 1);
}

across_engines!(the_board_does_not_mirror);
fn the_board_does_not_mirror(browser: &Visit) {
    browser.as_phone();
    browser.choose("mode", "two-players");
    // The sheet's button was just where the tap comes, and the two must not make a double tap.
    browser.eval("new Promise(done => (scrollTo(0, 0), setTimeout(done, 300)))");
    let [left, top, _, bottom] = browser.bounds(".board");
    browser.press_at(Pointer::Finger, left + 30.0, (top + bottom) / 2.0);
    wait_until("the tap", || !browser.moves().is_empty());
    browser.key("1");
    assert_eq!((browser.moves(), browser.text(&column(1))), ("11".into(), "1".into()));
    assert!(browser.text("#spoken").contains("العمود 1"));
    let [low, high, right] =
        ["1,1", "1,2", "7,1"].map(|cell| browser.bounds(&format!("[data-cell='{cell}']")));
    assert!(low[0] < left + 30.0 && low[2] < right[0] && high[1] < low[1]);
}

/// The two clicks carry their own times, so that a slow machine cannot pull them apart.
fn double_click(browser: &Browser, x: f64, y: f64, drift: f64) {
    let now = browser.eval("Date.now() / 1000").as_f64().unwrap();
    for (count, x, time) in [(1, x, now), (2, x + drift, now + 0.2)] {
        for kind in ["mousePressed", "mouseReleased"] {
            let click = json!({ "type": kind, "x": x, "y": y, "button": "left", "clickCount": count, "timestamp": time });
            browser.cdp("Input.dispatchMouseEvent", click);
        }
    }
}

#[test]
fn a_double_click_acts_once_whatever_its_second_half_lands_on() {
    let browser = two_players("");
    let [left, top, right, _] = browser.bounds("[data-cell='4,3']");
    double_click(&browser, left + 9.0, top, 0.0);
    double_click(&browser, right - 2.0, top, 4.0);
    assert_eq!(browser.moves(), "44");
    browser.key("n");
    let [left, _, _, bottom] = browser.bounds("[data-action=restore]");
    double_click(&browser, left + 20.0, bottom - 9.0, 0.0);
    assert_eq!(browser.moves(), "44");
}

#[test]
fn the_reply_comes_after_the_disc_has_landed() {
    let browser = Browser::with_game();
    let timing = browser.eval(
        "new Promise(done => {
            const start = performance.now();
            $('[data-column=\"1\"]').click();
            const fall = Math.max(...document.getAnimations().filter(a => a.animationName == 'fall').map(a => a.effect.getTiming().duration));
            new MutationObserver(() => done([fall, performance.now() - start])).observe($('#game'), { attributeFilter: ['data-moves'] });
        })",
    );
    let [fall, reply]: [f64; 2] = serde_json::from_value(timing).unwrap();
    assert!(
        fall > 0.0 && reply + 1.0 >= fall,
        "the disc falls for {fall} ms, and the reply came after {reply}"
    );
}

#[test]
fn each_visit_has_its_own_replies() {
    let browser = Browser::with_game();
    browser.choose("level", "hard");
    let mut games = (1..20).map(|visit| {
        browser.before_each_page(&format!("Math.random = () => {visit} / 20;"));
        browser.open(&built().address());
        browser.key("n");
        for key in ["4", "3", "5"] {
            browser.key(key);
            browser.await_reply();
        }
        browser.moves()
    });
    let first = games.next().unwrap();
    assert!(games.any(|game| game != first));
}

across_engines!(reading_the_guide_leaves_the_game_alone_and_in_view);
fn reading_the_guide_leaves_the_game_alone_and_in_view(browser: &Visit) {
    browser.play_two("44");
    let board = browser.bounds(".board");
    for name in ["how-to-play", "keyboard", "how-it-thinks", "strategy"] {
        browser.click(&format!(".contents a[href='#{name}']"));
        assert!(is_in_view(browser, &format!("#{name} > h2")) && browser.eval("scrollY") == 0, "{name}");
        browser.eval("scrollTo(0, document.body.scrollHeight)");
        assert!(is_in_view(browser, "#game .board"));
        browser.go("play");
        assert_eq!((browser.moves(), browser.bounds(".board")), ("44".into(), board));
    }
}
