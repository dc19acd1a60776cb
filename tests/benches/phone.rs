//! Chromium as a slow phone, and how soon a page takes a move on it.

use std::thread::sleep;
use std::time::Duration;

use serde_json::json;
use tests::{Browser, wait_until};

pub(crate) const SLOWDOWN: u32 = 4;

/// Presses a column in the first free task after the game is ready, and notes paints and layout shifts.
const PROBE: &str = "
    window.seen = { shift: 0 };
    new MutationObserver((_, observer) => {
        observer.disconnect();
        setTimeout(() => {
            const game = document.getElementById('game'), before = game.dataset.moves;
            game.querySelector('[data-column]').click();
            if (game.dataset.moves != before) seen.moved = performance.now();
        });
    }).observe(document, { subtree: true, attributeFilter: ['data-status'] });
    const watch = (type, note) => new PerformanceObserver(list => list.getEntries().forEach(note)).observe({ type });
    watch('layout-shift', entry => { if (!(entry.startTime > seen.moved)) seen.shift += entry.value; });
    watch('paint', entry => { seen.painted = entry.startTime; });
";

/// Gives the tab a small screen and a slow CPU, and makes its games repeat for a `seed`.
pub(crate) fn emulate(browser: &Browser, seed: usize) {
    browser.resize(360, 640);
    browser.before_each_page(&format!(
        "{{ let n = {seed} + 1; Math.random = () => (n = (n * 48271) % 2147483647) / 2147483647; }}"
    ));
    // A new browser or tab is busy with its own start for a while, and would take the page's CPU.
    sleep(Duration::from_secs(1));
    set_slowdown(browser, SLOWDOWN);
}

pub(crate) fn set_slowdown(browser: &Browser, times: u32) {
    browser.cdp("Emulation.setCPUThrottlingRate", json!({ "rate": times }));
}

/// Opens `address` in a new tab, in place of the old one. As on another day, its process has
/// compiled none of the game's code and read nothing from the storage.
pub(crate) fn open_anew(browser: &Browser, address: &str, seed: usize) {
    let old_tab = browser.new_tab();
    browser.cdp("Target.closeTarget", json!({ "targetId": old_tab }));
    // Starting a process for files is no part of the page's time.
    browser.visit(&blank_page());
    browser.before_each_page(PROBE);
    emulate(browser, seed);
    browser.cdp("Page.navigate", json!({ "url": address }));
    // Asking the page sooner would take its CPU.
    sleep(Duration::from_secs(1));
}

/// Waits for what the probe notes: `painted` or `moved`, in ms from the navigation, or the `shift` until the move.
pub(crate) fn seen(browser: &Browser, name: &str) -> f64 {
    let value = || browser.eval(&format!("window.seen?.{name}")).as_f64();
    wait_until(&format!("the probe to note `{name}`"), || value().is_some());
    value().unwrap()
}

/// The address of a page with one word.
pub(crate) fn blank_page() -> String {
    tests::file_address(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/blank.html").as_ref())
}
