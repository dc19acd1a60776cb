//! Where the game cannot run, the page says why and the guide still reads.

use serde_json::json;
use tests::{Browser, built, wait_until};

use crate::chromium;

fn assert_only_the_guide_works(browser: &Browser) {
    assert_eq!(browser.count("#game[data-status], button:enabled, input:enabled"), 0);
    assert!(browser.shows("#strategy p") && browser.text("#strategy").contains("الإلزام"));
}

#[test]
fn without_javascript() {
    let browser = chromium();
    browser.cdp("Emulation.setScriptExecutionDisabled", json!({ "value": true }));
    browser.visit(&built().address());
    assert!(browser.shows("noscript p") && browser.text("noscript p").contains("JavaScript"));
    assert!(
        browser.text("noscript p").contains("«حفظ نسخة»")
            && !browser.shows("#unsupported")
            && !browser.shows(".inert")
    );
    assert_only_the_guide_works(&browser);
}

#[test]
fn without_wasm_or_with_wasm_that_is_too_old() {
    for sabotage in [
        "delete window.WebAssembly;",
        "WebAssembly.instantiate = () => Promise.reject(new WebAssembly.CompileError());",
    ] {
        let browser = chromium();
        browser.before_each_page(sabotage);
        browser.visit(&built().address());
        wait_until("the message", || browser.shows("#unsupported"));
        assert!(browser.text("#unsupported").contains("WebAssembly"));
        assert_only_the_guide_works(&browser);
    }
}

#[test]
fn a_working_game_shows_neither_message() {
    let browser = Browser::with_game();
    browser.eval("dispatchEvent(new Event('error'))");
    assert!(!browser.shows("#unsupported") && !browser.shows(".inert") && !browser.shows("#crashed"));
}
