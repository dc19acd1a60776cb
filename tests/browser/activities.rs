//! The way back from another activity, and the offer to restore.

use tests::{Pointer, wait_until};

use crate::screens::{DIAGRAM, await_in_view, script_choose, script_click, script_drop};
use crate::{assert_quiet, phone};

#[test]
fn a_puzzle_a_diagram_and_a_link_each_show_the_way_back_to_the_player_s_game() {
    let browser = &phone();
    script_choose(browser, "mode", "two-players");
    script_drop(browser, "44536");
    let openers: [(_, &dyn Fn()); 3] = [
        ("puzzle", &|| script_click(browser, "[data-action=puzzle][value='2']")),
        ("practice", &|| script_click(browser, DIAGRAM)),
        ("link", &|| browser.follow("#play=1234")),
    ];
    for (activity, open) in openers {
        open();
        browser.await_true(&format!("$('#game[data-activity={activity}]')"));
        await_in_view(browser, ".way-back");
        browser.click_here(".way-back");
        assert_eq!((browser.moves().as_str(), browser.count("#game[data-activity=game]")), ("44536", 1));
        assert!(!browser.shows(".way-back"));
    }
    assert_quiet(browser);
}

#[test]
fn an_offer_that_outlives_a_reload_covers_nothing_and_closes() {
    let browser = &phone();
    browser.resize(360, 560);
    script_choose(browser, "mode", "two-players");
    script_drop(browser, "445");
    browser.press(Pointer::Finger, "[data-action=new-game]");
    wait_until("the new game", || browser.moves().is_empty());
    browser.reload();
    for control in ["#offer", "#rival", "#game .board", ".actions", ".bar"] {
        await_in_view(browser, control);
    }
    browser.click_here("[data-action=dismiss]");
    assert!(!browser.shows("#offer") && browser.moves().is_empty());
    assert_quiet(browser);
}
