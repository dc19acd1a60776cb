//! axe-core on every screen. `cargo xtask test --full` fetches it, and it is never part of the site.

use std::{env, fs};

use serde_json::{Value, json};
use tests::{Browser, EDITIONS, Server, built, tour};

use crate::chromium;

/// Its default rules, best practices included, and the one that WCAG 2.2 adds. That one also finds whatever is half
/// scrolled under the bar, which is passed over. Of the guide it skips the hidden pages, and under the last
/// scene's message all of them, which the scene before has shown.
const RUN: &str = "axe.run({ exclude: $$('#guide > *').filter(it => !it.checkVisibility() || !$('#unsupported').hidden) }, { rules: { 'target-size': { enabled: true } }, resultTypes: ['violations'], preload: false, elementRef: true })
    .then(found => found.violations.flatMap(rule => rule.nodes.filter(node => rule.id != 'target-size' || node.element.closest('.bar')
        || !node.any.some(check => check.data?.messageKey == 'partiallyObscured' && check.relatedNodes.every(it => it.element.closest('.bar')))
    ).map(node => `${rule.id}: ${node.target}: ${node.failureSummary}`)))";

/// axe-core walks the whole document for each run, and most of that is the boards of the guide's hidden pages.
const WITHOUT_HIDDEN_PICTURES: &str = "async run => {
    const hidden = $$('#guide .picture').filter(it => !it.checkVisibility()).map(it => [it, [...it.childNodes]]);
    hidden.forEach(([picture]) => picture.replaceChildren());
    const found = await run();
    hidden.forEach(([picture, children]) => picture.replaceChildren(...children));
    return found;
}";

/// What axe-core finds on the page as it is.
fn violations(browser: &Browser) -> Value {
    if browser.eval("'axe' in window") == false {
        let path = env::var("AXE").expect("AXE must name axe.min.js; `cargo xtask test --full` sets it");
        browser.cdp("Runtime.evaluate", json!({ "expression": fs::read_to_string(path).unwrap() }));
    }
    browser.eval(&format!("({WITHOUT_HIDDEN_PICTURES})(() => {RUN})"))
}

/// Between them the two tests see every screen in each size, language and colour scheme.
fn assert_nothing_is_found(width: u32, height: u32, (language, page): (&str, &str), scheme: &str) {
    let (browser, server, mut found) =
        (chromium(), Server::start("/", built()), Vec::<(String, Value)>::new());
    browser.emulate_screen(width, height);
    let features = [("prefers-color-scheme", scheme), ("prefers-reduced-motion", "reduce")];
    let features = features.map(|(name, value)| json!({ "name": name, "value": value }));
    browser.cdp("Emulation.setEmulatedMedia", json!({ "features": features }));
    browser.open(&server.address(&format!("/{page}")));
    tour(&browser, |scene| {
        found.push((format!("{language} {scene} {scheme}"), violations(&browser)));
    });
    found.retain(|(_, violations)| *violations != json!([]));
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn in_arabic_on_a_phone() {
    assert_nothing_is_found(320, 568, EDITIONS[0], "light");
}

#[test]
fn in_english_on_a_wide_screen() {
    assert_nothing_is_found(1280, 800, EDITIONS[1], "dark");
}

#[test]
fn it_does_find_a_button_with_no_name() {
    let browser = chromium();
    browser.open(&built().address());
    browser.eval("$('[data-action=undo]').textContent = ''");
    assert!(violations(&browser).to_string().contains("button-name"));
}
