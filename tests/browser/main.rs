//! The built files in real Chromium.

mod access;
mod authoring;
mod coach;
mod english;
mod keyboard;
mod layout;
mod lessons;
mod links;
mod offline;
mod playing;
mod review;
mod scores;
mod unsupported;

use serde_json::json;
use tests::{Browser, built};

const RED_WINS: &str = "1514171";
const YELLOW_WINS: &str = "67275737";
const DRAW: &str = "712346572447156714124655647726256253313331";

fn column(number: u8) -> String {
    format!("#game [data-column='{number}']")
}

fn phone() -> Browser {
    let browser = Browser::launch();
    browser.resize(360, 640);
    browser.cdp("Emulation.setTouchEmulationEnabled", json!({ "enabled": true }));
    browser.open(&built().address());
    browser
}

/// A new browser in the two-player mode, with `moves` played.
fn two_players(moves: &str) -> Browser {
    let browser = Browser::with_game();
    browser.choose("mode", "two-players");
    browser.type_keys(moves);
    browser
}

/// Checks that the game on the page is over, and that the hooks agree on how.
#[track_caller]
fn assert_finished(browser: &Browser) {
    let (status, moves) = (browser.status(), browser.moves());
    let last_mover = if moves.len() % 2 == 1 { "red" } else { "yellow" };
    let rings = browser.count("#game [data-winning]");
    assert!(
        (status == last_mover && rings >= 4) || (status == "draw" && rings == 0),
        "{status} after {moves}"
    );
    assert_eq!(browser.count("#game [data-disc]"), moves.len() as u64);
    assert_eq!(browser.text(&format!("[data-score={status}]")), "1");
    assert_quiet(browser);
}

/// No exception, no breach of the security policy, and no failed request.
#[track_caller]
fn assert_quiet(browser: &Browser) {
    assert_eq!(browser.log("browser"), Vec::<serde_json::Value>::new());
}
