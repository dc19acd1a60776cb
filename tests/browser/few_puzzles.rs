//! A site with one puzzle, or none.

use crate::figures::site_with;
use crate::screens::screen;
use crate::{assert_quiet, chromium};

#[test]
fn a_single_puzzle_has_one_button_and_is_the_daily_one_and_the_next() {
    let browser = chromium();
    browser.open(&site_with("one-puzzle-site", &[("puzzles.txt", "44443521134 2")]).address());
    assert_eq!(browser.string("$$('[data-action=puzzle]').map(it => it.value).join()"), "2");
    browser.act("daily-puzzle");
    browser.solve_puzzle();
    assert_eq!(browser.text("[data-action=puzzle] small"), "1/1");
    browser.act("next-puzzle");
    assert_eq!((browser.moves().as_str(), browser.count("#puzzle[data-state=open]")), ("44443521134", 1));
    assert_quiet(&browser);
}

#[test]
fn with_puzzles_off_nothing_offers_one() {
    let (browser, site) = (chromium(), site_with("no-puzzle-site", &[("site.toml", "puzzles = false")]));
    browser.open(&format!("{}#/puzzles", site.address()));
    assert_eq!(screen(&browser), "play");
    assert_eq!((browser.count("[data-go]"), browser.count("[href='#/puzzles'], .puzzles")), (3, 0));
    browser.go("progress");
    assert_quiet(&browser);
}
