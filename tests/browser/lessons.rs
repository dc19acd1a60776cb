//! Diagrams and puzzles.

use serde_json::json;
use tests::{Browser, Engine, Source, Visit, built, wait_until};

use crate::access::{name, tree, with_role};
use crate::layout::is_in_view;
use crate::screens::{DIAGRAM, diagram_moves};
use crate::{assert_quiet, chromium, two_players};

fn open_puzzle(browser: &Browser) -> String {
    browser.string("[$('#puzzle').dataset.moves, $('#puzzle').dataset.winIn].join(' ')")
}

in_chromium!(a_diagram_plays_on_against_the_computer_and_back_returns_to_it);
fn a_diagram_plays_on_against_the_computer_and_back_returns_to_it(browser: &Visit) {
    browser.as_phone();
    browser.choose("mode", "two-players");
    browser.click(DIAGRAM);
    let start = diagram_moves(browser);
    assert_eq!((&browser.moves(), browser.status().as_str()), (&start, "playing"));
    assert!(is_in_view(browser, "#game .board"), "{:?}", browser.bounds("#game .board"));
    assert_eq!(browser.string("document.activeElement.id"), "game");
    browser.key("7");
    browser.await_reply();
    assert!(browser.moves().starts_with(&format!("{start}7")) && browser.moves().len() == start.len() + 2);
    browser.back();
    assert!(is_in_view(browser, DIAGRAM));
    assert_quiet(browser);
}

in_each_engine!(a_diagram_is_drawn_once_it_is_scrolled_to);
fn a_diagram_is_drawn_once_it_is_scrolled_to(engine: Engine) {
    let browser = Visit::new(engine, Source::File);
    for page in ["#threats", "#openings", "#how-to-play"] {
        browser.reach(page);
        browser.eval(&format!("$('{page} .picture').scrollIntoView()"));
        let is_drawn =
            format!("$('{page} .picture .board').checkVisibility({{ contentVisibilityAuto: true }})");
        wait_until("the diagram", || browser.eval(&is_drawn) == true);
    }
}

#[test]
fn a_diagram_is_drawn_and_described_without_scripts_and_in_print() {
    let browser = chromium();
    browser.cdp("Emulation.setScriptExecutionDisabled", json!({ "value": true }));
    browser.visit(&built().address());
    let tree = tree(&browser);
    let described = with_role(&tree, "image").into_iter().filter(|node| name(node).starts_with("رسم للوحة"));
    assert_eq!(described.count() as u64, browser.count(".diagram"));
    assert!(!browser.shows(".diagram details p"));
    browser.cdp("Emulation.setEmulatedMedia", json!({ "media": "print" }));
    let disc = browser.string("getComputedStyle($('.diagram [data-disc]'), '::before').borderTopStyle");
    assert!(disc == "solid" && browser.shows("#guide .answer-key li") && !browser.shows(".diagram button"));
    wait_until("the picture", || browser.eval("$('#how-it-thinks img').naturalWidth") == 328);
}

in_chromium!(a_puzzle_is_failed_then_solved_and_the_next_is_resumed);
fn a_puzzle_is_failed_then_solved_and_the_next_is_resumed(browser: &Visit) {
    browser.as_phone();
    browser.click("[data-action=puzzle][value='3']");
    let (first, start) = (open_puzzle(browser), browser.moves());
    assert_eq!(
        (&first, browser.text("#status").as_str()),
        (&format!("{start} 3"), "المطلوب: الفوز في 3 نقلات")
    );

    // With the reply held back, the slip is still told.
    browser.eval("void (window.later = setTimeout, setTimeout = (act, time, id) => time < 500 && later(act, time, id))");
    let wrong = browser.wrong_column();
    browser.click(&crate::column(wrong));
    wait_until("the slip", || browser.count("#puzzle[data-state=slipped]") == 1);
    let words = format!("العمود {wrong} لا يضمن الفوز في 3 نقلات.");
    assert!(
        browser.text("#puzzle p") == words
            && browser.text("#spoken").ends_with(&words)
            && browser.status() == "thinking"
    );
    browser.eval("void (setTimeout = later)");

    browser.act("retry-puzzle");
    assert_eq!(browser.moves(), start);
    browser.solve_puzzle();
    assert_eq!(
        (browser.moves().len(), browser.text("#status").as_str()),
        (start.len() + 5, "أحسنت، حللتَ اللغز!")
    );
    assert_eq!(browser.count("#puzzle[data-state=solved][data-theme]"), 1);
    assert_eq!(browser.text("[data-action=puzzle][value='3'] small"), "1/61");

    browser.act("next-puzzle");
    let second = open_puzzle(browser);
    browser.key(&browser.winning_column().to_string());
    browser.await_reply();
    browser.act("any-puzzle");
    assert_eq!((browser.count("#puzzle[data-win-in='1']"), browser.moves().len()), (1, 6));
    browser.act("resume-puzzle");
    assert!(open_puzzle(browser) == second && second != first);
    assert_quiet(browser);
}

#[test]
fn the_daily_puzzle_follows_the_local_date() {
    let browser = two_players("");
    let daily = |zone: &str, time: &str| {
        browser.cdp("Emulation.setTimezoneOverride", json!({ "timezoneId": zone }));
        browser.eval(&format!(
            "void (window.Real ??= Date, Date = function () {{ return new Real('{time}'); }})"
        ));
        browser.eval("$('[data-action=daily-puzzle]').click()");
        open_puzzle(&browser)
    };
    let first = daily("Asia/Riyadh", "2027-03-01T00:01+03:00");
    assert_eq!(daily("America/Los_Angeles", "2027-03-01T23:59-08:00"), first);
    assert_ne!(daily("Asia/Riyadh", "2027-02-28T23:59+03:00"), first);
    assert_ne!(daily("Asia/Riyadh", "2027-03-02T00:01+03:00"), first);
}
