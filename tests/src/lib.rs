//! What the browser tests, the benchmarks and the screenshots share. Every failure panics.

mod browser;
mod built;
mod devtools;
mod driver;
mod engine;
mod files;
mod history;
mod input;
mod ladder;
mod long_history;
mod opponents;
mod page;
mod pool;
mod reaching;
mod server;
mod serving;
mod storage;
mod tour;
mod visit;
mod words;

use std::thread::sleep;
use std::time::{Duration, Instant};

pub use browser::Browser;
pub use built::{Built, built, copy_content, released};
pub use engine::Engine;
pub use files::file_address;
pub use input::Pointer;
pub use ladder::{Match, Player};
pub use long_history::long_history;
pub use opponents::audit_perfect;
pub use pool::Shared;
pub use server::Server;
pub use serving::Serving;
pub use tour::{EDITIONS, GRADES_OF, tour};
pub use visit::{Source, Visit};
pub use words::words;

/// Polls until `condition` holds. The limit is only there to end a hung test.
#[track_caller]
pub fn wait_until(what: &str, mut condition: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !condition() {
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        sleep(Duration::from_millis(20));
    }
}
