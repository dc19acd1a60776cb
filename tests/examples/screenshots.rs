//! Writes pictures of the game to look at, in `target/screenshots`:
//! `cargo run --package tests --example screenshots`.

use std::fs;
use std::path::Path;

use serde_json::json;
use tests::{Browser, built, wait_until};

const SIZES: [(u32, u32); 4] = [(360, 640), (640, 360), (1366, 650), (1280, 800)];

fn main() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../target/screenshots");
    fs::create_dir_all(&folder).unwrap();
    for (width, height) in SIZES {
        for scheme in ["light", "dark"] {
            let browser = Browser::launch();
            browser.resize(width, height);
            browser.prefer("prefers-color-scheme", scheme);
            browser.cdp("Emulation.setTouchEmulationEnabled", json!({ "enabled": width < 1000 }));
            browser.open(&built().address());
            let shoot = |scene: &str| {
                browser.settle();
                fs::write(
                    folder.join(format!("{width}x{height}-{scheme}-{scene}.png")),
                    browser.screenshot(),
                )
                .unwrap();
            };
            shoot("first");

            browser.choose("mode", "two-players");
            browser.eval("document.activeElement.blur(), scrollTo(0, 0)");
            browser.type_keys("4747547442455666655");
            shoot("won");

            browser.choose("mode", "computer");
            browser.eval("document.activeElement.blur(), scrollTo(0, 0)");
            for key in ["4", "3", "5", "5", "4", "6"] {
                browser.key(key);
                browser.await_reply();
            }
            browser.hover("[data-column='3']");
            shoot("playing");

            browser.key("u");
            browser.eval("$('[data-action=threats]').click()");
            browser.hover("#status");
            browser.key("h");
            browser.await_hint();
            shoot("hint");
            browser.eval("$('[data-action=threats]').click()");

            browser.key("n");
            browser.eval("$('[data-column=\"4\"]').focus()");
            shoot("offer");

            browser.eval("void (location.hash = 'play=4485')");
            wait_until("the error", || browser.shows("#link-error"));
            shoot("bad-link");

            browser.choose("mode", "two-players");
            browser.type_keys("4747547442455666655");
            browser.act("review");
            browser.await_review();
            shoot("review");
            browser.act("share");
            shoot("share");
            browser.act("paste");
            browser.type_keys("448");
            browser.key("Enter");
            shoot("paste");

            for (scene, id) in [("settings", "settings"), ("guide", "keyboard")] {
                browser.eval(&format!("$('#{id}').scrollIntoView()"));
                shoot(scene);
            }
        }
    }
    println!("{}", folder.canonicalize().unwrap().display());
}
