//! The tally and the settings, in a real localStorage.

use game::Level;
use serde_json::json;
use tests::{Browser, Server, built, wait_until};

use crate::{DRAW, RED_WINS, YELLOW_WINS, assert_quiet, two_players};

fn with_stored(text: &str) -> Browser {
    let browser = Browser::with_game();
    browser.eval(&format!("localStorage.setItem('four-in-a-row', {})", json!(text)));
    browser.open(&built().address());
    browser
}

#[test]
fn the_tally_and_the_settings_outlast_reloads() {
    let browser = two_players("");
    for (moves, scores) in
        [(RED_WINS, "1,0,0,"), (YELLOW_WINS, "1,1,0,"), (DRAW, "1,1,1,"), (RED_WINS, "2,1,1,")]
    {
        browser.key("n");
        browser.type_keys(moves);
        browser.open(&built().address());
        assert_eq!(browser.scores(), scores);
    }
    for (name, value) in [("mode", "computer"), ("level", "hard"), ("color", "yellow")] {
        browser.choose(name, value);
    }
    browser.open(&built().address());
    assert_eq!(
        browser.string("$$('[type=radio]:checked').map(radio => radio.value).join()"),
        "computer,hard,yellow"
    );
    browser.await_reply();
    assert_eq!(browser.moves().len(), 1);
}

#[test]
fn beating_the_computer_sets_a_record_for_that_level() {
    let browser = Browser::with_game();
    browser.choose("level", "easy");
    browser.play_out(Level::Hard, 1, |number| browser.key(&number.to_string()));
    let scores = format!("1,0,0,{}", browser.count("#game [data-disc=red]"));
    browser.open(&built().address());
    assert_eq!(browser.scores(), scores);
    browser.choose("level", "hard");
    assert_eq!(browser.scores(), "1,0,0,");
}

#[test]
fn records_read_with_the_right_plural_and_are_cleared_apart_from_the_tally() {
    let browser = with_stored(&include_str!("../data/stored-1.txt").replace("two-players", "computer"));
    assert_eq!(browser.text("[data-score=fastest]"), "11 قرصًا");
    browser.choose("level", "easy");
    assert_eq!(browser.text("[data-score=fastest]"), "4 أقراص");
    for (action, scores) in
        [("reset-tally", "0,0,0,4"), ("restore", "12,7,3,4"), ("clear-records", "12,7,3,")]
    {
        browser.act(action);
        assert_eq!(browser.scores(), scores, "after {action}");
    }
    browser.open(&built().address());
    assert_eq!(browser.scores(), "12,7,3,");
}

#[test]
fn blocked_or_full_storage_never_stops_a_game() {
    for sabotage in [
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('no', 'SecurityError'); } });",
        "Object.defineProperty(window, 'localStorage', { value: null });",
        "Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError'); };",
    ] {
        let browser = Browser::launch();
        browser.before_each_page(sabotage);
        browser.open(&built().address());
        browser.choose("mode", "two-players");
        browser.type_keys(&format!("{RED_WINS}n{RED_WINS}"));
        assert_eq!(browser.scores(), "2,0,0,", "{sabotage}");
        assert!(
            browser.shows("#warning") && browser.text("#warning").contains("لن تبقى نتائجك"),
            "{sabotage}"
        );
        assert_quiet(&browser);
    }
}

#[test]
fn damaged_storage_is_set_aside() {
    let browser = with_stored("<b>{[");
    browser.choose("mode", "two-players");
    browser.type_keys(RED_WINS);
    assert_eq!((browser.scores(), browser.shows("#warning")), ("1,0,0,".into(), false));
    assert_eq!(browser.string("localStorage.getItem('four-in-a-row:damaged')"), "<b>{[");
}

#[test]
fn a_result_in_another_tab_shows_up() {
    let (browser, server) = (Browser::launch(), Server::start("/", built()));
    browser.open(&server.address("/"));
    browser.eval("void (window.other = open(location.href))");
    wait_until("the other tab", || {
        browser.eval("!!other.document.querySelector('#game[data-status]')") == true
    });
    browser.eval("other.document.querySelector('[value=two-players]').click()");
    browser.eval(&format!(
        "[...'{RED_WINS}'].forEach(n => other.document.querySelector(`[data-column='${{n}}']`).click())"
    ));
    wait_until("its result", || browser.scores() == "1,0,0,");
}
