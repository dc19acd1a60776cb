//! A browser behind its WebDriver, with a blocking interface.

use std::collections::BTreeSet;
use std::mem;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use fantoccini::wd::WebDriverCompatibleCommand;
use fantoccini::{Client, ClientBuilder};
use hyper::Method;
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::runtime::Runtime;
use url::{ParseError, Url};

use crate::Engine;
use crate::driver::Driver;

/// One browser with a new profile. Dropping it ends the browser and its driver. Tests use [`Self::shared`].
#[derive(Debug)]
pub struct Browser {
    /// Which one it is.
    pub engine: Engine,
    pub(crate) client: Client,
    pub(crate) runtime: Runtime,
    visited_files: Mutex<BTreeSet<String>>,
    _driver: Driver,
    folder: TempDir,
}

impl Browser {
    /// Chromium, as [`Self::start`] starts it.
    pub fn launch() -> Self {
        Self::start(Engine::Chromium)
    }

    /// Starts on a blank page of 1280 × 800. In Chromium `Math.random` is seeded, so that games repeat.
    pub fn start(engine: Engine) -> Self {
        Self::start_with(engine, |_| ())
    }

    /// Chromium in a window of the current display, where a screen reader can reach it.
    pub fn launch_on_screen() -> Self {
        Self::start_with(Engine::Chromium, |capabilities| {
            let arguments = capabilities["goog:chromeOptions"]["args"].as_array_mut().unwrap();
            arguments.retain(|argument| argument != "--headless");
            arguments.extend([json!("--force-renderer-accessibility"), json!("--window-size=1400,1100")]);
        })
    }

    pub(crate) fn start_with(engine: Engine, adjust: impl FnOnce(&mut Value)) -> Self {
        let folder = TempDir::new().unwrap();
        let mut capabilities = engine.capabilities(&folder.path().join("downloads"));
        adjust(&mut capabilities);
        let (driver, runtime) = (Driver::start(engine, folder.path()), Runtime::new().unwrap());
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities(capabilities.as_object().unwrap().clone());
        let client = runtime.block_on(builder.connect(&format!("http://127.0.0.1:{}", driver.port)));
        let client = client.unwrap_or_else(|error| panic!("{engine:?} does not start: {error}"));
        let browser =
            Self { engine, client, runtime, visited_files: Mutex::default(), _driver: driver, folder };
        std::fs::create_dir_all(browser.downloads()).unwrap();
        browser.prepare_tab();
        browser
    }

    pub(crate) fn prepare_tab(&self) {
        self.resize(1280, 800);
        if self.engine == Engine::Chromium {
            self.before_each_page(
                "{ let n = 1; Math.random = () => (n = (n * 48271) % 2147483647) / 2147483647; }",
            );
        }
    }

    /// It is deleted with the browser.
    pub(crate) fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub(crate) fn downloads(&self) -> PathBuf {
        self.folder().join("downloads")
    }

    /// Loads `address`, whatever comes of the game on it.
    pub fn visit(&self, address: &str) {
        if address.starts_with("file:") {
            self.visited_files.lock().unwrap().extend(address.split(['?', '#']).next().map(str::to_owned));
        }
        // By way of a blank page, so that a fragment alone still loads the page anew.
        if self.runtime.block_on(self.client.current_url()).is_ok_and(|shown| shown.scheme() != "about") {
            self.go_to("about:blank");
        }
        self.go_to(address);
    }

    pub(crate) fn go_to(&self, address: &str) {
        self.runtime.block_on(self.client.goto(address)).unwrap_or_else(|error| panic!("{address}: {error}"));
    }

    /// The addresses of the files that were visited since the last call.
    pub(crate) fn take_visited_files(&self) -> BTreeSet<String> {
        mem::take(&mut self.visited_files.lock().unwrap())
    }

    /// Closes every tab, and drives a new one.
    pub(crate) fn replace_tabs(&self) {
        let replace = async {
            let (old, new) = (self.client.windows().await?, self.client.new_window(true).await?);
            for tab in old {
                self.client.switch_to_window(tab).await?;
                self.client.close_window().await?;
            }
            self.client.switch_to_window(new.handle).await
        };
        self.runtime.block_on(replace).unwrap();
    }

    /// Opens another tab or window, and gives what [`Self::switch_to`] needs to come back.
    pub fn new_tab(&self) -> String {
        let open = async {
            Ok::<_, fantoccini::error::CmdError>((
                self.client.window().await?,
                self.client.new_window(true).await?,
            ))
        };
        let (old, new) = self.runtime.block_on(open).unwrap();
        self.switch_to(&String::from(new.handle));
        old.into()
    }

    /// Makes that tab the one that is driven.
    pub fn switch_to(&self, tab: &str) {
        self.post("window", json!({ "handle": tab }));
    }

    /// Makes the page's first frame the one that is driven.
    pub fn enter_frame(&self) {
        self.post("frame", json!({ "id": 0 }));
    }

    /// The value of a JavaScript expression, awaited if it is a promise.
    #[track_caller]
    pub fn eval(&self, expression: &str) -> Value {
        let script = format!(
            "const $ = (s) => document.querySelector(s), $$ = (s) => [...document.querySelectorAll(s)]; return {expression};"
        );
        self.runtime.block_on(self.client.execute(&script, Vec::new())).expect(expression)
    }

    /// Sets the size of the viewport. Outside Chromium it gets no narrower than a window can be.
    pub fn resize(&self, width: u32, height: u32) {
        if self.engine == Engine::Chromium {
            let metrics =
                json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
            self.cdp("Emulation.setDeviceMetricsOverride", metrics);
            return;
        }
        let frame = self.eval("outerHeight - innerHeight").as_u64().unwrap();
        self.post("window/rect", json!({ "width": width, "height": u64::from(height) + frame }));
        self.eval("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => done())))");
    }

    /// The viewport as a PNG file.
    pub fn screenshot(&self) -> Vec<u8> {
        self.runtime.block_on(self.client.screenshot()).unwrap()
    }

    #[track_caller]
    pub(crate) fn post(&self, path: &'static str, body: Value) -> Value {
        self.runtime.block_on(self.client.issue_cmd(Post { path, body })).expect(path)
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        if let Err(error) = self.runtime.block_on(self.client.clone().close()) {
            eprintln!("{:?} did not close: {error}", self.engine);
        }
    }
}

/// A request to one of the session's endpoints.
#[derive(Debug)]
struct Post {
    path: &'static str,
    body: Value,
}

impl WebDriverCompatibleCommand for Post {
    fn endpoint(&self, base: &Url, session: Option<&str>) -> Result<Url, ParseError> {
        base.join(&format!("session/{}/{}", session.unwrap_or_default(), self.path))
    }

    fn method_and_body(&self, _: &Url) -> (Method, Option<String>) {
        (Method::POST, Some(self.body.to_string()))
    }
}
