//! How much of the page the browser must go over again. It is what a slow phone's long tasks are made of.

use tests::{Browser, built};

use crate::RED_WINS;

/// The most elements that are restyled at once while `keys` are typed.
fn most_restyled(browser: &Browser, keys: &str) -> u64 {
    browser.settle();
    browser.eval("void performance.mark('begin')");
    for key in keys.chars() {
        browser.key(&key.to_string());
        browser.eval("void document.body.offsetTop");
    }
    browser.eval("void performance.mark('end')");
    let events = browser.traced();
    let restylings = events.iter().filter(|event| event["name"] == "UpdateLayoutTree");
    restylings.filter_map(|event| event["args"]["elementCount"].as_u64()).max().unwrap()
}

#[test]
fn a_move_leaves_most_of_the_board_alone() {
    let browser = Browser::launch_tracing_only("devtools.timeline");
    browser.resize(360, 640);
    browser.open(&built().address());
    browser.choose("mode", "two-players");
    let most = most_restyled(&browser, &RED_WINS[..6]);
    assert!(most < 42, "{most} elements were restyled");
}
