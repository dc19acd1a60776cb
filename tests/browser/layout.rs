//! What fits where, and that nothing jumps.

use game::Level;
use serde_json::json;
use tests::{Browser, EDITIONS, Pointer, Server, built, wait_until};

use crate::{RED_WINS, chromium, two_players};

const SIZES: [(u32, u32); 9] = [
    (320, 568),
    (533, 320),
    (360, 560),
    (640, 300),
    (360, 640),
    (640, 360),
    (768, 1024),
    (1366, 650),
    (1280, 800),
];

const STATUS_BOARD_AND_BUTTONS: [&str; 7] = [
    "#rival",
    "[data-action=sound]",
    "#status",
    "#game .board",
    "[data-action=nudge]",
    "[data-action=undo]",
    "[data-action=new-game]",
];

/// Whether the boxes of two elements share more than an edge.
const OVERLAP: &str = "(...both) => (([a, b]) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5)(both.map(it => it.getBoundingClientRect()))";

/// The page scrolls by a timer.
fn await_scroll(browser: &Browser) {
    browser.eval("new Promise(done => setTimeout(done))");
}

/// Whether the whole element shows, inside the window and clear of the bar.
pub(crate) fn is_in_view(browser: &Browser, part: &str) -> bool {
    await_scroll(browser);
    let check = format!(
        "(it => (box => it.checkVisibility({{ visibilityProperty: true }}) && !({OVERLAP})(it, $('.bar'))
            && Math.min(box.left, box.top, innerWidth - box.right, innerHeight - box.bottom) > -0.5
        )(it.getBoundingClientRect()))($({part:?}))"
    );
    browser.eval(&check) == true
}

/// A line for each of `parts` that is not in view.
fn out_of_view(browser: &Browser, parts: &[&str], when: &str) -> Vec<String> {
    let missing = parts.iter().filter(|part| !is_in_view(browser, part));
    missing.map(|part| format!("{when}: {part} is at {:.0?}", browser.bounds(part))).collect()
}

/// Checks that a wide window has scrolled the element to just under its bar.
#[track_caller]
pub(crate) fn assert_under_the_bar(browser: &Browser, part: &str) {
    let gap = browser.bounds(part)[1] - browser.bounds(".bar")[3];
    assert!(browser.shows(part) && (-1.0..24.0).contains(&gap), "{part} is {gap} px under the bar");
}

pub(crate) fn assert_no_sideways_scroll(browser: &Browser, what: &str) {
    let spilling = "$$('html, #game, .status, .tally div, .choices, .offer, .actions, .note, .review, .field, .blocker, .puzzle, .bar, .screen, article').filter(it => it.scrollWidth > it.clientWidth + 1)";
    assert_eq!(
        browser.eval(&format!("{spilling}.map(it => it.tagName + it.className)")),
        json!([]),
        "{what}"
    );
}

#[test]
fn the_status_the_board_the_main_buttons_and_a_hint_need_no_scrolling() {
    let (browser, mut faults) = (chromium(), Vec::new());
    browser.keep_still();
    for (language, page) in EDITIONS {
        browser.open(&built().address_of(page));
        browser.choose("mode", "two-players");
        for (width, height) in SIZES {
            let when = format!("{language} at {width} × {height}");
            browser.resize(width, height);
            // Its hint is among the longest.
            browser.type_keys("n4455");
            browser.eval("scrollTo(0, 0)");
            faults.extend(out_of_view(&browser, &STATUS_BOARD_AND_BUTTONS, &when));
            browser.key("h");
            browser.await_hint();
            let parts = [&STATUS_BOARD_AND_BUTTONS[..], &[".hint"]].concat();
            faults.extend(out_of_view(&browser, &parts, &format!("{when}, with a hint")));
            assert_no_sideways_scroll(&browser, &when);
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn one_action_stands_out_after_a_game_and_the_tally_stays_in_view() {
    let browser = Browser::with_game();
    let standing_out = || {
        browser.string(
            "$$('#game .primary').filter(it => it.checkVisibility()).map(it => it.dataset.action).join()",
        )
    };
    browser.keep_still();
    browser.resize(360, 560);
    for (opponent, player, winner, next) in
        [("hard", Level::Easy, "yellow", "opponent"), ("easy", Level::Hard, "red", "opponent")]
    {
        browser.choose("level", opponent);
        browser.play_out(player, 1, |number| {
            assert_eq!(standing_out(), "", "after {}", browser.moves());
            browser.key(&number.to_string());
        });
        assert_eq!([browser.status(), standing_out()], [winner, next]);
        assert_eq!(out_of_view(&browser, &["#rival", "#outlook", ".tally"], winner), [""; 0]);
    }
    browser.choose("mode", "two-players");
    browser.type_keys(RED_WINS);
    assert_eq!(standing_out(), "new-game");
}

#[test]
fn on_a_host_the_title_and_the_language_link_share_one_row_above_the_contents() {
    let (browser, server) = (chromium(), Server::start("/", built()));
    for (language, page) in EDITIONS {
        browser.open(&server.address(&format!("/{page}#guide")));
        for (width, height) in SIZES {
            browser.resize(width, height);
            let [title, link, contents] =
                [".masthead div", ".masthead .language", ".contents"].map(|part| browser.bounds(part));
            assert!(
                link[1] < title[3] && title[1] < link[3] && link[3] <= contents[1],
                "{language} at {width} × {height}"
            );
        }
    }
}

#[test]
fn touch_targets_are_44_px() {
    let browser = two_players("4n");
    for place in ["#offer", "[data-action=save-copy]", ".contents", "#strategy", ".puzzles", ".progress"] {
        browser.reach(place);
        for (width, height) in SIZES {
            browser.resize(width, height);
            // Seven such columns and their frame do not fit a screen of 320 px, either way up.
            let spared = if width.min(height) < 360 { ":not([data-column])" } else { "" };
            let small = browser.eval(&format!(
                "$$('button{spared}, #rival, [type=radio], .switch, .more summary, nav a, .masthead a, a.plain, .to-contents')
                    .filter(it => it.checkVisibility() && Math.min(it.offsetWidth, it.offsetHeight) < 44)
                    .map(it => it.outerHTML.slice(0, 80))"
            ));
            assert!(browser.shows(place));
            assert_eq!(small, json!([]), "{place} at {width} × {height}");
        }
    }
}

#[test]
fn nothing_jumps_as_the_status_changes() {
    let browser = two_players("");
    let places = || [".board", "[data-action=new-game]", ".tally", "#rival"].map(|part| browser.bounds(part));
    for (width, height) in SIZES {
        browser.resize(width, height);
        let first = places();
        for keys in ["4444444", "n", RED_WINS, "n"] {
            browser.type_keys(keys);
            assert_eq!(places(), first, "after {keys} at {width} × {height}");
        }
    }
}

/// Checks that the offer is in view and clear of every control, and takes it where it stands.
#[track_caller]
fn take_the_offer(browser: &Browser, when: &str) {
    assert_eq!(out_of_view(browser, &["#offer"], when), [""; 0]);
    let covered = browser.eval(&format!(
        "$$('a, button, input, summary').filter(it => it.checkVisibility() && !it.closest('#offer'))
            .filter(it => ({OVERLAP})(it, $('#offer'))).map(it => it.outerHTML.slice(0, 80))"
    ));
    assert_eq!(covered, json!([]), "{when}");
    browser.press(Pointer::Mouse, "[data-action=restore]");
}

#[test]
fn the_offer_can_be_reached_from_the_control_that_caused_it_and_covers_none() {
    let browser = two_players(&format!("{RED_WINS}n445"));
    for (width, height) in SIZES {
        browser.resize(width, height);
        for action in ["new-game", "reset-tally"] {
            let when = format!("{action} at {width} × {height}");
            browser.act(action);
            take_the_offer(&browser, &when);
            assert_eq!([browser.moves(), browser.scores()], ["445", "1,0,0,"], "{when}");
        }
    }
}

#[test]
fn the_offer_shows_to_someone_reading_the_guide() {
    let browser = two_players("445");
    for (width, height) in SIZES {
        let when = format!("at {width} × {height}");
        browser.resize(width, height);
        browser.reach("#block-early");
        browser.eval("$('#block-early').scrollIntoView()");
        browser.key("n");
        if !browser.shows("#game") {
            assert_eq!(browser.moves(), "445", "a key acted on a hidden board {when}");
            browser.eval("$('[data-action=new-game]').click()");
        }
        take_the_offer(&browser, &when);
        assert_eq!(browser.moves(), "445", "{when}");
    }
}

#[test]
fn the_pointer_meets_the_controls_before_the_guide_beside_them() {
    let browser = Browser::with_game();
    browser.reach("#strategy");
    browser.eval("void ($('#guide').style.cssText = 'position: fixed; inset: 0')");
    let behind = browser.eval(
        "$$('.head, .stage, .actions, .bar').filter(part => {
            const box = part.getBoundingClientRect();
            return !part.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
        }).map(part => part.className)",
    );
    assert_eq!(behind, json!([]));
}

#[test]
fn the_levels_share_one_row() {
    let browser = Browser::with_game();
    browser.reach("[name=level]");
    for (width, height) in SIZES {
        browser.resize(width, height);
        assert!(browser.shows("[value=easy]"));
        assert_eq!(
            browser.bounds("[value=easy]")[1],
            browser.bounds("[value=perfect]")[1],
            "at {width} × {height}"
        );
    }
}

#[test]
fn text_at_200_percent_stays_inside_the_page() {
    let browser = chromium();
    browser.cdp("Page.setFontSizes", json!({ "fontSizes": { "standard": 32 } }));
    browser.open(&built().address());
    assert_eq!(browser.string("getComputedStyle(document.body).fontSize"), "32px");
    browser.choose("mode", "two-players");
    browser.type_keys("4n");
    for (width, height) in SIZES {
        browser.resize(width, height);
        browser.eval("scrollTo(0, 0)");
        let overlap =
            format!("$$('#rival, #game .board, .actions').some(it => ({OVERLAP})(it, $('#status')))");
        assert_eq!(browser.eval(&overlap), false, "overlap at {width} × {height}");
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
    let browser = chromium();
    browser.open(&format!("{}#rows", built().address()));
    browser.settle();
    assert_under_the_bar(&browser, "#rows");

    let further = "#rows ~ h3:last-of-type";
    browser.eval(&format!("$({further:?}).scrollIntoView()"));
    wait_until("the place to be noted", || browser.eval("history.state.scroll == scrollY") == true);
    browser.reload();
    browser.settle();
    assert_under_the_bar(&browser, further);
}
