//! What the tests of screens ask of the page: where it is, what can be seen, and a script's click.

use tests::{Browser, wait_until};

/// In the order of the guide.
pub(crate) const PAGES: [&str; 15] = [
    "how-to-play",
    "block",
    "block-early",
    "double-threat",
    "under-a-threat",
    "threats",
    "odd-and-even",
    "openings",
    "whole-game",
    "strategy",
    "keyboard",
    "how-it-thinks",
    "coach",
    "puzzles",
    "take-it-with-you",
];

/// The button of a diagram in the guide, whatever its position is.
pub(crate) const DIAGRAM: &str = "#block-early [data-exercise] [data-action=play-from]";

pub(crate) fn diagram_moves(browser: &Browser) -> String {
    browser.string(&format!("$({DIAGRAM:?}).value"))
}

pub(crate) fn screen(browser: &Browser) -> String {
    browser.string("document.body.dataset.screen")
}

pub(crate) fn hash(browser: &Browser) -> String {
    browser.string("location.hash")
}

/// `element.click()`, which needs nothing to be in view.
#[track_caller]
pub(crate) fn script_click(browser: &Browser, selector: &str) {
    browser.eval(&format!("$({selector:?}).click()"));
}

#[track_caller]
pub(crate) fn script_act(browser: &Browser, action: &str) {
    script_click(browser, &format!("[data-action={action}]"));
}

#[track_caller]
pub(crate) fn script_choose(browser: &Browser, name: &str, value: &str) {
    script_click(browser, &format!("input[name={name}][value={value}]"));
}

#[track_caller]
pub(crate) fn script_drop(browser: &Browser, moves: &str) {
    for number in moves.chars() {
        script_click(browser, &format!("#game [data-column='{number}']"));
    }
}

/// Waits until all the element's height is in the viewport, with nothing over it.
#[track_caller]
pub(crate) fn await_in_view(browser: &Browser, selector: &str) {
    let is_in_view = format!(
        "(it => (box => box.height > 0 && [box.top + 2, box.bottom - 2].every(y =>
            it.contains(document.elementFromPoint((box.left + box.right) / 2, y))))(it.getBoundingClientRect()))($({selector:?}))"
    );
    wait_until(&format!("{selector} to be in view"), || browser.eval(&is_in_view) == true);
}
