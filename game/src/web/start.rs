//! What the start-up script calls.

use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::platform::storage::{self, LocalStorage};
use super::platform::{address, schedule, window_size};
use super::{listeners, page};
use crate::app::update::Setup;
use crate::player::Course;
use crate::text::Catalog;

/// Brings the built page to life, with the strings, puzzles, index of the guide and figures that the build packed.
/// `course` and `folder` say which course this is, and where its site stands.
#[wasm_bindgen]
#[expect(unreachable_pub, reason = "the start-up script calls it")]
pub fn start(strings: &str, puzzles: &str, guide: &str, figures: &str, course: &str, folder: &str) {
    page::start(Setup {
        catalog: Catalog::from_packed(strings),
        course: Course::new(course, folder),
        puzzles,
        guide,
        figures,
        storage: Rc::new(LocalStorage),
        player: &storage::tab_player,
        editions: &address::editions(),
        seed: (js_sys::Math::random() * (1_u64 << 53) as f64) as u64,
        time: schedule::time(),
        is_wide: window_size::is_wide(),
        entry: address::entry(),
    });
    listeners::listen();
}
