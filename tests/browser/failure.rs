//! Panics, and too little memory.

use std::fs;

use tempfile::TempDir;
use tests::{Browser, Engine, Shared, Source, Visit, built, file_address, wait_until};

use crate::{assert_plays, chromium};

/// It is past the opening book, so a hint needs the table.
const MIDDLE_GAME: &str = "44443521535";

/// Opens `MIDDLE_GAME` with the wasm's memory grown until only `pages` of 64 KB are left to it.
fn with_memory_left(pages: u32) -> Shared {
    let browser = chromium();
    browser.before_each_page(
        "WebAssembly.instantiate = (make => (...all) => make(...all).then(made =>
            (window.memory = made.instance.exports.memory, made)))(WebAssembly.instantiate);",
    );
    browser.open(&format!("{}#play={MIDDLE_GAME}", built().address()));
    browser.eval(&format!("memory.grow(65535 - {pages} - memory.buffer.byteLength / 65536)"));
    browser
}

#[track_caller]
fn await_message(browser: &Browser) {
    wait_until("the message", || browser.shows("#crashed"));
    assert!(browser.text("#crashed p").starts_with("توقّفت اللعبة") && !browser.shows("#unsupported"));
    assert_eq!((browser.count("button:enabled"), browser.count("#crashed button:focus")), (2, 1));
}

#[test]
fn with_little_memory_the_hint_is_the_same() {
    // The solver's table takes eight pages.
    let [roomy, tight] = [200, 12].map(|pages| {
        let browser = with_memory_left(pages);
        browser.key("h");
        browser.await_hint();
        browser.text("#hint")
    });
    assert!(roomy == tight && !tight.is_empty(), "{roomy} {tight}");
}

#[test]
fn with_no_memory_the_page_says_so_and_the_game_can_be_resumed() {
    let browser = with_memory_left(0);
    // In the opening a hint needs the book, which cannot be made smaller.
    browser.follow("#play=44");
    browser.key("h");
    await_message(&browser);
    browser.key("Enter");
    browser.await_across_loads("#game[data-status][data-moves='44']");
    assert!(!browser.shows("#crashed"));
}

in_each_engine!(a_panic_says_so_and_a_new_game_can_be_started_with_nothing_lost);
fn a_panic_says_so_and_a_new_game_can_be_started_with_nothing_lost(engine: Engine) {
    let browser = Visit::new(engine, Source::File);
    browser.key("4");
    browser.await_reply();
    let moves = browser.moves();
    // The next search fails as it begins, in the middle of an event.
    browser.eval("void (MessagePort.prototype.postMessage = () => { throw new Error('broken'); })");
    browser.key("h");
    await_message(&browser);
    browser.type_keys("1n");
    browser.click("#crashed .plain");
    browser.await_across_loads("#game[data-status][data-moves='']");
    assert_eq!(
        (browser.count("[value=computer]:checked"), browser.string("location.hash")),
        (1, String::new())
    );
    browser.act("restore");
    assert_eq!(browser.moves(), moves);

    // With its words missing, the wasm indexes past their end as it starts.
    let (folder, page) = (TempDir::new().unwrap(), built().read("index.html"));
    let (start, strings) = page.split_once(" data-strings=\"").unwrap();
    let damaged = folder.path().join("damaged.html");
    fs::write(&damaged, format!("{start} data-strings=\"\"{}", strings.split_once('"').unwrap().1)).unwrap();
    browser.visit(&file_address(&damaged));
    await_message(&browser);
    browser.reopen();
    assert_plays(&browser);
}
