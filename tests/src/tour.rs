//! Every screen of the game, one after another.

use std::path::Path;

use crate::{Browser, wait_until};

/// The code and the page of each language.
pub const EDITIONS: [(&str, &str); 2] = [("ar", "index.html"), ("en", "en/index.html")];

/// Leads a newly opened game through its screens, and calls `look` with the name of each.
pub fn tour(browser: &Browser, mut look: impl FnMut(&str)) {
    look("first");

    browser.choose("mode", "two-players");
    browser.eval("document.activeElement.blur(), scrollTo(0, 0)");
    browser.type_keys("4747547442455666655");
    look("won");

    browser.choose("mode", "computer");
    browser.eval("document.activeElement.blur(), scrollTo(0, 0)");
    for key in ["4", "3", "5", "5", "4", "6"] {
        browser.key(key);
        browser.await_reply();
    }
    browser.hover("[data-column='3']");
    look("playing");

    browser.key("u");
    browser.eval("$('[data-action=threats]').click()");
    browser.hover("#status");
    browser.key("h");
    browser.await_hint();
    look("hint");
    browser.eval("$('[data-action=threats]').click()");

    browser.key("n");
    browser.eval("$('[data-column=\"4\"]').focus()");
    look("offer");

    browser.eval("void (location.hash = 'play=4485')");
    wait_until("the error", || browser.shows("#link-error"));
    look("bad-link");

    browser.choose("mode", "two-players");
    browser.type_keys("4747547442455666655");
    browser.act("review");
    browser.await_review();
    look("review");
    browser.act("share");
    look("share");
    browser.act("paste");
    browser.type_keys("448");
    browser.key("Enter");
    look("paste");

    browser.click("[data-action=puzzle][value='2']");
    look("puzzle");
    browser.key(&browser.wrong_column().to_string());
    browser.await_reply();
    look("slipped");
    browser.act("retry-puzzle");
    browser.solve_puzzle();
    look("solved");

    browser.act("sound");
    browser.import(Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/data/stored-1.txt")));
    wait_until("the refusal", || browser.shows("#file-note"));
    look("bad-file");
    browser.act("sound");
    browser.eval("$$('details').forEach(quiz => quiz.open = true)");

    for (scene, part) in [
        ("settings", "#settings"),
        ("guide", "#keyboard"),
        ("tree", "#how-it-thinks img"),
        ("diagram", "#double-threat"),
        ("verdicts", "#openings .diagram"),
    ] {
        browser.eval(&format!("$('{part}').scrollIntoView()"));
        look(scene);
    }

    browser.eval("void (Storage.prototype.setItem = () => { throw new Error(); }, scrollTo(0, 0))");
    browser.key("n");
    look("unsaved");
    browser.eval("void (MessagePort.prototype.postMessage = () => { throw new Error(); })");
    browser.key("h");
    wait_until("the message", || browser.shows("#crashed"));
    look("crashed");
    browser.eval("void ($('#crashed').hidden = true, $('#unsupported').hidden = false)");
    look("unsupported");
}
