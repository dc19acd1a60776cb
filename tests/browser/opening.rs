//! What is put off until the game is ready, and what is done before that.

use tests::{Browser, Pointer, Shared, built};

use crate::chromium;

/// A page whose wasm waits for `letStart()`.
fn held_back() -> Shared {
    let browser = chromium();
    browser.before_each_page(
        "{ const { instantiate } = WebAssembly, held = new Promise(go => { window.letStart = go; });
           WebAssembly.instantiate = (...module) => held.then(() => instantiate(...module)); }",
    );
    browser.visit(&built().address());
    browser
}

fn let_start(browser: &Browser) {
    browser.eval("void letStart()");
    browser.await_true("$('#game').dataset.status");
}

#[test]
fn the_first_press_before_the_game_is_ready_is_shown_and_then_played() {
    let browser = held_back();
    browser.press(Pointer::Mouse, "#game [data-column='2']");
    browser.press(Pointer::Mouse, "#game [data-column='6']");
    assert!(browser.shows("[data-column='2'] .ghost") && !browser.shows("[data-column='6'] .ghost"));
    let_start(&browser);
    browser.await_reply();
    assert!(browser.moves().starts_with('2') && browser.moves().len() == 2, "{}", browser.moves());
    assert_eq!(browser.count("[data-pressed]"), 0);
}

#[test]
fn an_early_press_is_not_played_in_a_puzzle_that_comes_back() {
    let browser = held_back();
    let_start(&browser);
    browser.eval("$('[data-action=daily-puzzle]').click()");
    let (moves, column) = (browser.moves(), browser.wrong_column());
    browser.visit("about:blank");
    browser.visit(&built().address());
    browser.press(Pointer::Mouse, &format!("#game [data-column='{column}']"));
    let_start(&browser);
    assert_eq!((browser.string("$('#game').dataset.activity"), browser.moves()), ("puzzle".into(), moves));
}

#[test]
fn the_guide_is_parsed_after_the_first_screen_or_as_soon_as_it_is_needed() {
    let has_guide = "$$('#guide > article').length > 5 && !$('#guide noscript')";
    let browser = held_back();
    assert_eq!(browser.count("article"), 0);
    let_start(&browser);
    browser.await_true(has_guide);
    assert_eq!(browser.count("#guide button:disabled"), 0);

    for need in ["dispatchEvent(new Event('beforeprint'))", "$('.contents a').click()"] {
        browser.visit("about:blank");
        browser.visit(&built().address());
        let at_once = format!(
            "new Promise(done => {{
                new MutationObserver(() => done([$$('article').length, ({need}, {has_guide})]))
                    .observe($('#game'), {{ attributeFilter: ['data-status'] }});
                letStart();
            }})"
        );
        assert_eq!(browser.eval(&at_once), serde_json::json!([0, true]), "{need}");
    }
}
