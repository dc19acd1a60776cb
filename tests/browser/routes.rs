//! Addresses and history: Back, Forward, a reload and a change of language keep the place.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;
use tests::{Browser, Engine, Source, Visit, built, file_address, wait_until};

use crate::screens::{DIAGRAM, PAGES, await_in_view, diagram_moves, hash, screen, script_click, script_drop};
use crate::{assert_quiet, phone};

const GAME_UNDER_WAY: &str =
    "four-in-a-row 4\nmode two-players\nlast-game 1\ngame 445 3 two-players medium red 1\n";
const LOST_GAME: &str =
    "four-in-a-row 4\ncolor yellow\nlast-game 1\nended 1\ngame 3344526 7 computer medium yellow 1 counted\n";

/// Runs `test` in a wide window, which only Chromium is given, and at a phone's size, each time on a new page that finds `stored`.
fn at_each_size(browser: &Visit, stored: &str, test: impl Fn(bool)) {
    for is_wide in [true, false].into_iter().filter(|is_wide| !is_wide || browser.engine == Engine::Chromium)
    {
        if !is_wide {
            browser.as_phone();
        }
        browser.open_with_stored(&browser.home, stored);
        test(is_wide);
        assert_quiet(browser);
    }
}

fn scroll(browser: &Browser) -> i64 {
    browser.eval("Math.round(scrollY)").as_i64().unwrap()
}

/// Scrolls, and rests there for a moment as a reader does.
fn read_down_to(browser: &Browser, top: i64) {
    browser.eval(&format!("new Promise(done => setTimeout(() => done(scrollTo(0, {top}))))"));
    wait_until("the place to be noted", || browser.eval("history.state.scroll") == top);
    assert_eq!(scroll(browser), top);
}

/// All that a place is, to the eye and to a screen reader.
fn place(browser: &Browser) -> Value {
    browser.eval(
        "({ screen: document.body.dataset.screen, title: document.title, moves: $('#game').dataset.moves,
            scroll: Math.round(scrollY), address: location.hash.replace('#game', '') })",
    )
}

/// Firefox may round a scroll position the other way.
#[track_caller]
fn assert_back_at(browser: &Browser, left: &Value, when: &str) {
    browser.eval("new Promise(done => setTimeout(done))");
    let mut now = place(browser);
    if now["scroll"].as_i64().unwrap().abs_diff(left["scroll"].as_i64().unwrap()) == 1 {
        now["scroll"] = left["scroll"].clone();
    }
    assert_eq!(now, *left, "{when}");
}

#[track_caller]
fn assert_headed_by(browser: &Browser, heading: &str) {
    await_in_view(browser, heading);
    assert_eq!(browser.eval(&format!("document.activeElement == $({heading:?})")), true, "{heading}");
    let title = browser.string("document.title");
    assert!(title.starts_with(&browser.text(heading)) && title.ends_with(&browser.text("h1")), "{title}");
}

across_engines!(each_screen_and_page_is_an_entry_that_back_forward_and_a_reload_return_to);
fn each_screen_and_page_is_an_entry_that_back_forward_and_a_reload_return_to(browser: &Visit) {
    at_each_size(browser, GAME_UNDER_WAY, |is_wide| {
        let mut trail = Vec::new();
        let mut leave_by = |control: &str| {
            browser.eval(&format!("$({control:?}).scrollIntoView({{ block: 'nearest' }})"));
            trail.push(place(browser));
            browser.click_here(control);
        };
        let assert_at = |address: &str, name: &str| {
            assert_eq!((hash(browser).as_str(), screen(browser).as_str()), (address, name));
        };

        leave_by("[data-go=learn]");
        assert_at("#guide", "learn");
        assert_headed_by(browser, ".contents h2");
        for page in &PAGES[..4] {
            leave_by(&format!("#guide > [data-open] :is(li, .pager) > a[href='#{page}']"));
            assert_at(&format!("#{page}"), "learn");
            assert_headed_by(browser, &format!("#{page} h2"));
            assert_eq!(browser.shows("#game"), is_wide);
        }
        leave_by("[data-go=puzzles]");
        assert_at("#/puzzles", "puzzles");
        assert_headed_by(browser, "section.puzzles h2");
        leave_by("[data-action=any-puzzle]");
        await_in_view(browser, "#game .board");
        assert_eq!(browser.moves(), browser.string("$('#puzzle').dataset.moves"));
        leave_by("[data-go=progress]");
        assert_at("#/progress", "progress");
        assert_headed_by(browser, "section.progress h2");
        leave_by("[data-go=play]");
        assert_at("#game", "play");
        assert_eq!(browser.moves(), "445");
        assert_eq!(
            browser.eval("[document.activeElement.id, document.title]"),
            json!(["game", browser.text("h1")])
        );
        leave_by("#rival");
        assert_at("#settings", "play");
        assert_headed_by(browser, "#settings h2");
        trail.push(place(browser));
        assert!(trail.iter().any(|place| place["scroll"].as_i64() > Some(1000)));

        for (steps, left) in trail.iter().rev().enumerate() {
            if steps > 0 {
                browser.back();
            }
            assert_back_at(browser, left, &format!("{steps} back"));
            // The settings, a puzzle, and a page that was read to its end.
            if [0, 3, 5].contains(&steps) {
                browser.reload();
                assert_back_at(browser, left, &format!("{steps} back, and a reload"));
            }
        }
        for left in &trail[1..] {
            browser.forward();
            assert_back_at(browser, left, "forward");
        }
        assert_headed_by(browser, "#settings h2");
    });
}

across_engines!(the_guide_keeps_the_reader_s_place_through_a_diagram_the_bar_and_a_reload);
fn the_guide_keeps_the_reader_s_place_through_a_diagram_the_bar_and_a_reload(browser: &Visit) {
    at_each_size(browser, GAME_UNDER_WAY, |_| {
        browser.follow("#block-early");
        await_in_view(browser, "#block-early h2");
        browser.eval(&format!("$({DIAGRAM:?}).closest('figure').scrollIntoView({{ block: 'center' }})"));
        let at_diagram = place(browser);
        browser.click_here(DIAGRAM);
        await_in_view(browser, "#game .board");
        assert_eq!(browser.moves(), diagram_moves(browser));
        browser.back();
        assert_back_at(browser, &at_diagram, "back from the diagram");
        await_in_view(browser, DIAGRAM);
        assert_eq!(browser.eval(&format!("document.activeElement.contains($({DIAGRAM:?}))")), true);

        read_down_to(browser, 700);
        browser.reload();
        assert_eq!((hash(browser).as_str(), scroll(browser)), ("#block-early", 700));
        read_down_to(browser, 900);
        browser.go("progress");
        browser.go("learn");
        assert_eq!((hash(browser).as_str(), scroll(browser)), ("#block-early", 900));
        browser.go("play");
        browser.go("learn");
        assert_eq!((hash(browser).as_str(), scroll(browser)), ("#block-early", 900));

        browser.reopen();
        browser.go("learn");
        assert_headed_by(browser, "#block-early h2");
        browser.go("learn");
        assert_headed_by(browser, ".contents h2");
    });
}

#[test]
fn an_address_that_cannot_be_decoded_shows_the_play_screen() {
    let browser = phone();
    browser.go("progress");
    browser.follow("#%");
    wait_until("the play screen", || screen(&browser) == "play");
    browser.open(&format!("{}#%", browser.home));
    await_in_view(&browser, "#game .board");
    assert_quiet(&browser);
}

in_chromium!(back_leads_from_a_tip_s_diagram_to_the_review);
fn back_leads_from_a_tip_s_diagram_to_the_review(browser: &Visit) {
    at_each_size(browser, LOST_GAME, |_| {
        browser.click_here("[data-action=review]");
        browser.await_review();
        assert_eq!(browser.moves(), "3344");
        browser.click("#review-tip a");
        await_in_view(browser, "#block-early h2");
        browser.click_here(DIAGRAM);
        let start = browser.moves();
        script_drop(browser, "5");
        assert!(browser.moves().starts_with(&format!("{start}5")) && !browser.shows("#review"));

        browser.back();
        assert_eq!(hash(browser), "#block-early");
        browser.back();
        for is_reloaded in [false, true] {
            if is_reloaded {
                browser.reload();
            }
            browser.await_review();
            await_in_view(browser, ".comment");
            assert_eq!((screen(browser).as_str(), browser.moves().as_str()), ("play", "3344"));
        }
    });
}

#[test]
fn the_language_link_keeps_the_screen_the_page_and_the_board() {
    let browser = &Visit::new(Engine::Chromium, Source::Http);
    at_each_size(browser, GAME_UNDER_WAY, |_| {
        script_click(browser, "[data-action=puzzle][value='2']");
        let puzzle = browser.moves();
        for (address, subject) in [
            ("#rows", "#rows"),
            ("#/progress", "section.progress h2"),
            ("#settings", "#settings h2"),
            (&format!("#/puzzle/{puzzle}"), "#game .board"),
        ] {
            browser.follow(address);
            await_in_view(browser, subject);
            let language = browser.string("$('.language').lang");
            browser.follow(&browser.string("$('.language').href"));
            await_in_view(browser, subject);
            assert_eq!(browser.string("document.documentElement.lang"), language);
            assert_eq!((hash(browser).as_str(), &browser.moves()), (address, &puzzle));
        }
    });
}

#[test]
fn a_page_from_the_back_forward_cache_shows_the_newer_game_and_plays_on_from_it() {
    let browser = &Visit::new(Engine::Chromium, Source::Http);
    browser.server.as_ref().unwrap().let_keep_pages();
    at_each_size(browser, GAME_UNDER_WAY, |_| {
        browser.type_keys("3");
        browser.eval("addEventListener('pageshow', event => { window.wasKept = event.persisted; })");
        browser.follow(&browser.string("$('.language').href"));
        browser.type_keys("66");
        browser.back();
        assert_eq!((browser.eval("window.wasKept"), browser.moves().as_str()), (json!(true), "445366"));
        browser.type_keys("1");
        browser.forward();
        assert_eq!(browser.moves(), "4453661");
        browser.reload();
        assert_eq!(browser.moves(), "4453661");
    });
}

#[track_caller]
fn assert_the_whole_guide_reads(browser: &Browser) {
    let unseen = "$$('article, article > :is(h2, h3, p), figure').filter(it => !it.checkVisibility({ visibilityProperty: true })).length";
    assert!(browser.count("article") >= PAGES.len() as u64 && browser.eval(unseen) == 0);
    assert!(!browser.shows(".bar") && !browser.shows("section.progress") && !browser.shows("#settings"));
}

#[test]
fn the_whole_guide_reads_in_a_web_archive_and_without_javascript() {
    let (browser, folder) = (phone(), TempDir::new().unwrap());
    let archive = folder.path().join("saved.mhtml");
    for (width, height, address) in
        [(360, 640, "#/progress"), (360, 640, "#settings"), (1280, 800, "#strategy")]
    {
        browser.resize(width, height);
        browser.open(&format!("{}{address}", browser.home));
        assert!(!browser.shows("#coach"));
        let snapshot = browser.cdp("Page.captureSnapshot", json!({}));
        fs::write(&archive, snapshot["data"].as_str().unwrap()).unwrap();
        browser.visit(&file_address(&archive));
        assert_the_whole_guide_reads(&browser);
        assert!(browser.shows(".inert"), "{address}");
    }
    browser.cdp("Emulation.setScriptExecutionDisabled", json!({ "value": true }));
    for (width, height) in [(360, 640), (1280, 800)] {
        browser.resize(width, height);
        browser.visit(&format!("{}#rows", built().address()));
        assert_the_whole_guide_reads(&browser);
        await_in_view(&browser, "#rows");
    }
}
