//! What is printed.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::json;
use tests::{Browser, EDITIONS, built};

use crate::figures::site_with;
use crate::{chromium, phone};

/// In inches.
const A4: [f64; 2] = [8.27, 11.69];
const LETTER: [f64; 2] = [8.5, 11.0];

fn pages(browser: &Browser, [width, height]: [f64; 2]) -> usize {
    let printed = browser.cdp("Page.printToPDF", json!({ "paperWidth": width, "paperHeight": height }));
    let pdf = BASE64_STANDARD.decode(printed["data"].as_str().unwrap()).unwrap();
    String::from_utf8_lossy(&pdf).matches("/Type /Page\n").count()
}

/// What `look` gives while the page is laid out for paper.
fn in_print<T>(browser: &Browser, look: impl FnOnce() -> T) -> T {
    browser.cdp("Emulation.setEmulatedMedia", json!({ "media": "print" }));
    browser.await_true("$('.sheet li')");
    let seen = look();
    browser.cdp("Emulation.setEmulatedMedia", json!({ "media": "" }));
    browser.await_true("!$('.sheet li')");
    seen
}

fn printed(browser: &Browser, parts: &str) -> u64 {
    let count = format!("$$({parts:?}).filter(it => it.checkVisibility()).length");
    in_print(browser, || browser.eval(&count).as_u64().unwrap())
}

#[test]
fn a_lesson_prints_alone_on_at_most_four_pages_and_its_answers_come_last() {
    let browser = chromium();
    for ((_, page), paper) in EDITIONS.into_iter().zip([A4, LETTER]) {
        browser.open(&built().address_of(page));
        for lesson in ["how-to-play", "openings", "whole-game"] {
            browser.follow(&format!("#{lesson}"));
            assert!((2..=4).contains(&pages(&browser, paper)), "{page} {lesson}");
        }
        let exercises = browser.count("#whole-game .diagram details");
        let parts = ["article", ".answer-key li", ".diagram details p, #game, .sheet li, button"];
        assert_eq!(parts.map(|parts| printed(&browser, parts)), [1, exercises, 0]);
        let last =
            in_print(&browser, || browser.string("getComputedStyle($('#guide > :last-child')).breakBefore"));
        assert_eq!(last, "page");
    }
    browser.follow("#guide");
    assert_eq!(printed(&browser, "article"), browser.count("article"));
    assert_eq!(printed(&browser, ".answer-key li"), browser.count(".diagram details"));
}

#[test]
fn a_sheet_has_six_puzzles_to_a_page_and_a_puzzle_prints_alone() {
    let browser = phone();
    browser.go("puzzles");
    browser.click(".sheet-choice summary");
    browser.eval("void (window.print = () => { window.isAsked = true })");
    browser.click(".sheet-choice [data-action=print]");
    assert_eq!(browser.eval("window.isAsked"), true);
    assert_eq!([A4, LETTER].map(|paper| pages(&browser, paper)), [2, 2]);
    browser.eval("$('[name=sheet-size]').value = 18");
    assert_eq!([A4, LETTER].map(|paper| pages(&browser, paper)), [4, 4]);
    assert_eq!([".sheet li", ".answer-key li", "article"].map(|parts| printed(&browser, parts)), [18, 18, 0]);

    browser.click("[data-action=puzzle][value='2']");
    assert_eq!(
        (pages(&browser, A4), printed(&browser, ".sheet [data-disc]")),
        (2, browser.moves().len() as u64)
    );
    let answer = in_print(&browser, || browser.text(".paper .answer-key li"));
    assert_eq!(
        answer.replace(|letter: char| !letter.is_ascii_digit(), ""),
        browser.winning_column().to_string()
    );
}

#[test]
fn a_table_of_nine_columns_fits_the_paper() {
    let row = "| Pneumonoultramicroscopic ".repeat(9);
    let table = format!("# T\n\n{row}|\n{}|\n{row}|", "|-".repeat(9));
    let (site, browser) = (site_with("table-site", &[("ar/09-table.md", &table)]), chromium());
    browser.resize(688, 900);
    browser.open(&format!("{}#table", site.address()));
    let spills = "$('.table table').offsetWidth > $('.table').clientWidth";
    assert_eq!([browser.eval(spills), in_print(&browser, || browser.eval(spills))], [true, false]);
}
