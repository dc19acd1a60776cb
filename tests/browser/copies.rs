//! Copies of the page: those that its button saves, and those that a browser does.

use std::fs;

use serde_json::json;
use tempfile::TempDir;
use tests::{Browser, Engine, Source, Visit, built, file_address};

use crate::layout::is_in_view;
use crate::offline::visit_and_install;
use crate::{RED_WINS, assert_finished, column, win_quickly};

/// Leaves as many marks on the page as a player can.
fn use_heavily(browser: &Browser) {
    browser.click("[data-action=play-from]");
    browser.go("play");
    browser.choose("mode", "two-players");
    browser.type_keys(RED_WINS);
    for action in ["threats", "share", "review"] {
        browser.act(action);
    }
    browser.await_review();
}

in_each_engine!(a_copy_saved_offline_is_pristine_and_plays_and_its_own_copy_is_the_same);
fn a_copy_saved_offline_is_pristine_and_plays_and_its_own_copy_is_the_same(engine: Engine) {
    let mut browser = Visit::new(engine, Source::Http);
    browser.as_phone();
    visit_and_install(&browser, &browser.home);
    browser.server = None;
    browser.reopen();
    use_heavily(&browser);
    let folders = [(); 3].map(|()| TempDir::new().unwrap());
    let first = browser.download("save-copy", folders[0].path());
    assert_eq!(first.file_name().unwrap(), "أربعة في صف.html");
    assert!(is_in_view(&browser, "#file-note"));

    browser.open(&file_address(&first));
    assert!(
        browser.eval("document.compatMode") == "CSS1Compat" && browser.count(".language:not([hidden])") == 0
    );
    win_quickly(&browser, |number| browser.key(&number.to_string()));
    assert_finished(&browser);
    let second = browser.download("save-copy", folders[1].path());
    browser.open(&built().address());
    let untouched = browser.download("save-copy", folders[2].path());
    let [first, second, untouched] = [first, second, untouched].map(|path| fs::read_to_string(path).unwrap());
    assert!(first == second, "a copy of a copy differs");
    assert!(first == untouched, "the copy has marks of the game or of the site");
}

in_each_engine!(a_page_that_the_browser_saved_in_mid_game_starts_clean_and_keeps_its_links_inside);
fn a_page_that_the_browser_saved_in_mid_game_starts_clean_and_keeps_its_links_inside(engine: Engine) {
    let (mut browser, folder) = (Visit::new(engine, Source::Http), TempDir::new().unwrap());
    let first_screen = "document.title + document.body.innerText + $$(':checked').map(it => it.value) + $$('[aria-pressed=true], #game [data-disc], #game [data-mark], [data-ply]').length";
    let saved = folder.path().join("saved.html");
    use_heavily(&browser);
    // What "save as a complete page" does: it writes the live page, with every link in full.
    browser.eval("$$('a[href], link[href]').forEach(link => link.href = link.href)");
    fs::write(&saved, browser.string("'<!doctype html>' + document.documentElement.outerHTML")).unwrap();
    browser.server = None;
    browser.open(&built().address());
    let clean = browser.string(first_screen);

    browser.open(&file_address(&saved));
    assert!(browser.string(first_screen) == clean, "something of the old game shows");
    assert_eq!(browser.count("link[rel=manifest], a:not([href^='#']):not([hidden]):not(#review-tip a)"), 0);
    browser.click(".contents a[href='#strategy']");
    assert_eq!(browser.string("location.href"), format!("{}#strategy", file_address(&saved)));
    browser.click(&column(1));
    browser.await_reply();
    assert_eq!(browser.count("#game [data-disc]"), 2);
}

#[test]
fn a_web_archive_shows_the_guide_and_says_how_to_get_a_copy_that_plays() {
    let (browser, folder) = (Visit::new(Engine::Chromium, Source::Http), TempDir::new().unwrap());
    assert!(!browser.shows(".inert"));
    let archive = folder.path().join("saved.mhtml");
    fs::write(&archive, browser.cdp("Page.captureSnapshot", json!({}))["data"].as_str().unwrap()).unwrap();
    browser.visit(&file_address(&archive));
    assert_eq!(browser.count("script"), 0);
    assert!(browser.shows(".inert") && browser.text(".inert").contains("«حفظ نسخة»"));
    assert!(browser.shows("#strategy p") && browser.shows("#puzzles p"));
}
