//! `serve`, as an author uses it. It may get the port of an earlier test's server, so its browser is a new one.

use std::fs;

use tempfile::TempDir;
use tests::{Browser, Built, Serving, built, copy_content, wait_until};

use crate::chromium;
use crate::offline::visit_and_install;

const ERRORS: &str = "[id='live:errors']";

fn lesson(outcome: &str) -> String {
    format!("# Lesson\n\n```board\nmoves = \"4455\"\noutcome = \"{outcome}\"\n```")
}

#[test]
fn the_open_page_follows_edits_and_outlives_a_failed_build() {
    let folder = TempDir::new().unwrap();
    let (content, out) = (folder.path().join("content"), Built::at(&folder.path().join("out")));
    copy_content(&content);
    let (clean, serving, browser) = (built().files(), Serving::start(folder.path()), Browser::launch());
    visit_and_install(&browser, &serving.address);
    browser.choose("mode", "two-players");
    browser.type_keys("445");

    fs::write(content.join("ar/20-lesson.md"), lesson("yellow")).unwrap();
    wait_until("the errors", || browser.count(ERRORS) == 1 && browser.shows(ERRORS));
    assert!(
        browser
            .text(ERRORS)
            .contains("20-lesson.md:5: false claim: the outcome with best play is \"red\", not \"yellow\"")
    );
    browser.key("5");
    assert!(browser.moves() == "4455" && browser.count("#lesson") == 0);
    assert!(out.files() == clean, "the output is not a release build's");

    fs::write(content.join("ar/20-lesson.md"), lesson("red")).unwrap();
    browser.await_across_loads("#game[data-status] ~ #guide #lesson .diagram");
    assert!(browser.moves() == "4455" && browser.count(ERRORS) == 0);
    fs::remove_file(content.join("ar/20-lesson.md")).unwrap();
    browser.await_across_loads("#game[data-status] ~ #guide:not(:has(#lesson))");

    // A reload may have emptied the cache that a new worker had just filled. The next visit fills it again.
    wait_until("the cache", || {
        browser.open(&serving.address);
        browser.eval("caches.match('/').then(Boolean)") == true
    });
    let address = serving.address.clone();
    drop(serving);
    browser.open(&address);
    assert_eq!(browser.moves(), "4455");
}

#[test]
fn content_that_is_faulty_from_the_start_shows_its_errors_and_then_the_game() {
    let folder = TempDir::new().unwrap();
    let page = folder.path().join("content/en/20-lesson.md");
    copy_content(&folder.path().join("content"));
    fs::write(&page, "# Lesson\n\n## A {#game}").unwrap();
    let (serving, browser) = (Serving::start(folder.path()), Browser::launch());
    browser.visit(&serving.address);
    wait_until("the errors", || browser.count(ERRORS) == 1 && browser.shows(ERRORS));
    assert!(browser.text(ERRORS).contains("20-lesson.md:3: the name `game` is already taken"));
    fs::remove_file(page).unwrap();
    browser.await_across_loads("#game[data-status]");
}

#[test]
fn a_starter_site_plays_a_game_and_its_exercise() {
    let folder = TempDir::new().unwrap();
    let site = Built::starter(folder.path());
    let browser = chromium();
    browser.open(&site.address());
    browser.choose("mode", "two-players");
    browser.type_keys("4455667");
    assert_eq!(browser.string("$('#game').dataset.status"), "red");
    browser.open(&format!("{}#first-lesson", site.address()));
    browser.click("[data-try='2']");
    browser.await_across_loads("figure[data-exercise=solved]");
}
