//! The built files in real browsers. A plain `#[test]` runs in Chromium, from the file.
//!
//! A test here is for what only a browser shows. The game's logic is tested in `game/src/app/tests`.

/// Makes one test of the function `$test` for each row. Those outside Chromium need the feature `full`.
macro_rules! tests_of {
    ($test:ident: $($(#[$gate:meta])? $name:ident($argument:expr),)+) => {
        mod $test {
            $($(#[$gate])? #[test] fn $name() { super::$test($argument) })+
        }
    };
}

/// Runs a function of an `Engine` in each.
macro_rules! in_each_engine {
    ($test:ident) => {
        tests_of! { $test:
            chromium(tests::Engine::Chromium),
            #[cfg(feature = "full")] firefox(tests::Engine::Firefox),
            #[cfg(feature = "full")] webkit(tests::Engine::WebKit),
        }
    };
}

/// Runs a function of a `Visit` in each engine, from the file and over http.
macro_rules! everywhere {
    ($test:ident) => {
        tests_of! { $test:
            chromium_file(&everywhere!(Chromium, File)),
            chromium_http(&everywhere!(Chromium, Http)),
            #[cfg(feature = "full")] firefox_file(&everywhere!(Firefox, File)),
            #[cfg(feature = "full")] firefox_http(&everywhere!(Firefox, Http)),
            #[cfg(feature = "full")] webkit_file(&everywhere!(WebKit, File)),
            #[cfg(feature = "full")] webkit_http(&everywhere!(WebKit, Http)),
        }
    };
    ($engine:ident, $source:ident) => {
        tests::Visit::new(tests::Engine::$engine, tests::Source::$source)
    };
}

/// Runs a function of a `Visit` once in each engine, where the page's source makes no difference.
macro_rules! across_engines {
    ($test:ident) => {
        tests_of! { $test:
            chromium(&everywhere!(Chromium, File)),
            #[cfg(feature = "full")] firefox(&everywhere!(Firefox, Http)),
            #[cfg(feature = "full")] webkit(&everywhere!(WebKit, Http)),
        }
    };
}

/// Runs a function of a `Visit` where neither the engine nor the source makes a difference.
macro_rules! in_chromium {
    ($test:ident) => {
        tests_of! { $test: chromium(&everywhere!(Chromium, File)), }
    };
}

mod access;
mod activities;
mod authoring;
#[cfg(feature = "full")]
mod axe;
mod coach;
mod copies;
mod cues;
mod english;
mod failure;
mod few_puzzles;
mod figures;
mod friends;
mod hooks;
mod hosts;
mod installing;
mod keyboard;
mod layout;
mod lessons;
mod links;
mod offline;
mod opening;
mod paper;
mod path;
mod players;
mod playing;
mod released;
mod restyling;
mod review;
mod rival;
mod routes;
mod scores;
mod screen_reader;
mod screens;
mod sight;
mod study;
mod tabs;
mod unpacking;
mod unsupported;
mod updates;
mod wall;

use game::Level;
use serde_json::json;
use tests::{Browser, Engine, Shared, Source, Visit};

const RED_WINS: &str = "1514171";
const YELLOW_WINS: &str = "67275737";
const DRAW: &str = "712346572447156714124655647726256253313331";

fn column(number: u8) -> String {
    format!("#game [data-column='{number}']")
}

fn chromium() -> Shared {
    Browser::shared(Engine::Chromium)
}

fn phone() -> Visit {
    let browser = Visit::new(Engine::Chromium, Source::File);
    browser.as_phone();
    browser
}

/// A page in the two-player mode, with no motion, and with `moves` played.
fn two_players(moves: &str) -> Visit {
    let browser = Visit::new(Engine::Chromium, Source::File);
    browser.keep_still();
    browser.play_two(moves);
    browser
}

/// Beats the easy level, which takes few moves, making each with `drop`.
fn win_quickly(browser: &Browser, drop: impl FnMut(u8)) {
    screens::script_choose(browser, "level", "easy");
    browser.play_out(Level::Hard, 1, drop);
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

/// Checks that a new game against the computer takes a move and answers it.
#[track_caller]
fn assert_plays(browser: &Browser) {
    browser.type_keys("n4");
    browser.await_reply();
    assert_eq!(browser.moves().len(), 2);
}

#[track_caller]
fn assert_quiet(browser: &Browser) {
    assert_eq!(browser.faults(), json!([]));
}
