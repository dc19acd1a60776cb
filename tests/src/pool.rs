//! Browsers that tests take turns to use, since starting one costs more than most tests do.
//!
//! Each test gets a new tab. Over http it has an origin of its own, because no two servers get the same port.
//! Files have no such origin, so their storage is emptied when the browser is given back.

use std::ops::Deref;
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::{env, mem, thread};

use serde_json::json;
use url::Url;

use crate::{Browser, Engine};

static IDLE: Mutex<Vec<Browser>> = Mutex::new(Vec::new());
/// Firefox is dear to start and to keep, so a run has one, and a test waits for its turn.
static FIREFOX_TURN: Mutex<()> = Mutex::new(());

/// A browser that is this test's until it is dropped.
#[derive(Debug)]
pub struct Shared {
    browser: Option<Browser>,
    _turn: Option<MutexGuard<'static, ()>>,
}

impl Browser {
    /// A blank tab, as [`Self::start`] gives, in a browser that earlier tests may have used.
    /// A test can hold only one Firefox at a time.
    pub fn shared(engine: Engine) -> Shared {
        close_idle_browsers_at_exit();
        let turn =
            (engine == Engine::Firefox).then(|| FIREFOX_TURN.lock().unwrap_or_else(PoisonError::into_inner));
        let idle = {
            let mut idle = IDLE.lock().unwrap();
            idle.iter().position(|browser| browser.engine == engine).map(|index| idle.remove(index))
        };
        Shared { browser: Some(idle.unwrap_or_else(|| Self::start_to_share(engine))), _turn: turn }
    }

    fn start_to_share(engine: Engine) -> Self {
        Self::start_with(engine, |capabilities| {
            // The same engine without tabs and toolbars, the drawing of which is half of Chromium's work.
            if let (Engine::Chromium, Ok(shell)) = (engine, env::var("CHROMIUM_SHELL")) {
                let options = &mut capabilities["goog:chromeOptions"];
                options["binary"] = json!(shell);
                options["args"].as_array_mut().unwrap().push(json!("--enable-bfcache"));
            }
        })
    }

    /// Takes away all that the next test could notice.
    fn reset(&self) {
        self.replace_tabs();
        let files = self.take_visited_files();
        if self.engine == Engine::Chromium {
            // It has one storage for all files.
            self.cdp(
                "Storage.clearDataForOrigin",
                json!({ "origin": "file://", "storageTypes": "local_storage" }),
            );
            self.log("browser");
        } else {
            // Firefox has one for each file. No test can open a file that was deleted.
            for file in files.iter().filter(|file| Url::parse(file).unwrap().to_file_path().unwrap().exists())
            {
                self.go_to(file);
                self.replace_storage(&[]);
                self.go_to("about:blank");
            }
        }
        self.prepare_tab();
    }
}

impl Deref for Shared {
    type Target = Browser;

    fn deref(&self) -> &Browser {
        self.browser.as_ref().expect("only dropping takes it")
    }
}

impl Drop for Shared {
    fn drop(&mut self) {
        // A test that has failed may have left its browser in any state, so that one is closed. So is WebKit, which is quick
        // to start, and in which a worker sometimes stalls once earlier tabs have been closed.
        if let Some(browser) =
            self.browser.take().filter(|browser| !thread::panicking() && browser.engine != Engine::WebKit)
        {
            browser.reset();
            IDLE.lock().unwrap().push(browser);
        }
    }
}

#[expect(unsafe_code, reason = "Rust drops no static, and its test harness has no hook for the end of a run")]
fn close_idle_browsers_at_exit() {
    unsafe extern "C" {
        safe fn atexit(handler: extern "C" fn()) -> i32;
    }
    extern "C" fn close() {
        let idle = mem::take(&mut *IDLE.lock().unwrap());
        // Each on a new thread, since this one's thread-locals are gone.
        let closing: Vec<_> = idle.into_iter().map(|browser| thread::spawn(|| drop(browser))).collect();
        closing.into_iter().for_each(|thread| thread.join().expect("a browser did not close"));
    }
    static REGISTERED: Once = Once::new();
    REGISTERED.call_once(|| assert_eq!(atexit(close), 0));
}
