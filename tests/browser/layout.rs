//! What fits where, and that nothing jumps.

use serde_json::json;
use tests::{Browser, EDITIONS, Server, built, wait_until};

use crate::{RED_WINS, two_players};

const SIZES: [(u32, u32); 7] =
    [(320, 568), (533, 320), (360, 640), (640, 360), (768, 1024), (1366, 650), (1280, 800)];

pub(crate) fn assert_no_sideways_scroll(browser: &Browser, what: &str) {
    let spilling = "$$('html, #game, .status, .tally div, .choices, .offer, .actions, .note, .review, .field, .extras, .blocker, .puzzle, .puzzles, article').filter(it => it.scrollWidth > it.clientWidth + 1)";
    assert_eq!(
        browser.eval(&format!("{spilling}.map(it => it.tagName + it.className)")),
        json!([]),
        "{what}"
    );
}

#[test]
fn the_status_the_board_and_the_main_button_need_no_scrolling() {
    let browser = Browser::with_game();
    for (width, height) in SIZES {
        browser.resize(width, height);
        for part in ["#status", ".board", "[data-action=new-game]"] {
            let [left, top, right, bottom] = browser.bounds(part);
            let fits = left >= 0.0 && top >= 0.0 && right <= width.into() && bottom <= height.into();
            assert!(fits, "{part} at {width} × {height}");
        }
        assert_no_sideways_scroll(&browser, &format!("{width} × {height}"));
    }
}

#[test]
fn on_a_host_the_title_and_both_links_share_one_row_above_the_status() {
    let (browser, server) = (Browser::launch(), Server::start("/", built()));
    for (language, page) in EDITIONS {
        browser.open(&server.address(&format!("/{page}")));
        for (width, height) in SIZES.into_iter().filter(|size| size.0 < 1000) {
            browser.resize(width, height);
            let [other, guide, status] =
                [".language", ".to-guide", "#status"].map(|part| browser.bounds(part));
            assert!(other[1] == guide[1] && guide[3] <= status[1], "{language} at {width} × {height}");
        }
    }
}

#[test]
fn touch_targets_are_44_px() {
    let browser = two_players("4n");
    // Seven such columns and their frame do not fit a screen of 320 px, either way up.
    for (width, height) in SIZES.into_iter().filter(|&(width, height)| width.min(height) >= 360) {
        browser.resize(width, height);
        let small = browser.eval(
            "$$('button, [type=radio], .switch, nav a, .masthead a').filter(it => it.checkVisibility())
                .filter(it => Math.min(it.offsetWidth, it.offsetHeight) < 44).map(it => it.outerHTML.slice(0, 80))",
        );
        assert_eq!(small, json!([]), "at {width} × {height}");
    }
}

#[test]
fn nothing_jumps_as_the_status_changes() {
    let browser = two_players("");
    let places =
        || [".board", "[data-action=new-game]", ".tally", "#settings"].map(|part| browser.bounds(part));
    for (width, height) in SIZES {
        browser.resize(width, height);
        let first = places();
        for keys in ["4444444", "n", RED_WINS, "n"] {
            browser.type_keys(keys);
            assert_eq!(places(), first, "after {keys} at {width} × {height}");
        }
    }
}

#[test]
fn the_offer_can_be_reached_from_the_control_that_caused_it() {
    let browser = two_players("");
    for (width, height) in SIZES {
        browser.resize(width, height);
        browser.type_keys(&format!("n{RED_WINS}"));
        browser.act("reset-tally");
        browser.press(tests::Pointer::Mouse, "[data-action=restore]");
        assert_ne!(browser.scores(), "0,0,0,", "at {width} × {height}");
    }
}

#[test]
fn the_offer_shows_to_someone_reading_the_guide() {
    let browser = two_players("445");
    for (width, height) in SIZES {
        browser.resize(width, height);
        browser.eval("$('#strategy').scrollIntoView()");
        browser.key("n");
        browser.press(tests::Pointer::Mouse, "[data-action=restore]");
        assert_eq!(browser.moves(), "445", "at {width} × {height}");
    }
}

#[test]
fn the_pointer_meets_the_controls_before_the_guide() {
    let browser = Browser::with_game();
    browser.eval("void ($('#guide').style.cssText = 'position: fixed; inset: 0')");
    for (width, height) in SIZES {
        browser.resize(width, height);
        let behind = browser.eval(
            "$$('.stage, .actions, .settings, .puzzles').filter(part => {
                part.scrollIntoView({ block: 'center' });
                const box = part.getBoundingClientRect();
                return !part.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
            }).map(part => part.className)",
        );
        assert_eq!(behind, json!([]), "at {width} × {height}");
    }
}

#[test]
fn the_levels_share_one_row() {
    let browser = Browser::with_game();
    for (width, height) in SIZES {
        browser.resize(width, height);
        assert_eq!(
            browser.bounds("[value=easy]")[1],
            browser.bounds("[value=perfect]")[1],
            "at {width} × {height}"
        );
    }
}

#[test]
fn text_at_200_percent_stays_inside_the_page() {
    let browser = Browser::launch();
    browser.cdp("Page.setFontSizes", json!({ "fontSizes": { "standard": 32 } }));
    browser.open(&built().address());
    assert_eq!(browser.string("getComputedStyle(document.body).fontSize"), "32px");
    browser.choose("mode", "two-players");
    browser.type_keys("4n");
    for (width, height) in SIZES {
        browser.resize(width, height);
        browser.eval("scrollTo(0, 0)");
        assert!(browser.bounds("h1")[3] <= browser.bounds("#status")[1], "overlap at {width} × {height}");
        assert_no_sideways_scroll(&browser, &format!("{width} × {height}"));
    }
    browser.type_keys(RED_WINS);
    browser.act("paste");
    browser.act("review");
    browser.await_review();
    for (width, height) in SIZES {
        browser.resize(width, height);
        assert_no_sideways_scroll(&browser, &format!("the review at {width} × {height}"));
    }
}

#[test]
fn a_link_to_the_guide_and_a_reload_come_to_their_place_and_stay() {
    let browser = Browser::launch();
    browser.open(&format!("{}#openings", built().address()));
    let settled_top = |part| {
        wait_until("the guide", || browser.count("[data-opening] article:not([data-open])") == 0);
        browser.bounds(part)[1].abs()
    };
    assert!(settled_top("#openings") < 1.0);
    browser.open(&built().address());
    settled_top("#coach");
    browser.eval("$('#coach').scrollIntoView(), window.isOld = true, location.reload()");
    wait_until("the reload", || browser.eval("!window.isOld && !!$('#game[data-status]')") == true);
    assert!(settled_top("#coach") < 1.0);
}
