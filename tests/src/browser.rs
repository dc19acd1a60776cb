//! Headless Chromium behind chromedriver, with a blocking interface.

use std::env;
use std::io::{self, BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread;

use fantoccini::wd::WebDriverCompatibleCommand;
use fantoccini::{Client, ClientBuilder};
use hyper::Method;
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use tokio::runtime::Runtime;
use url::{ParseError, Url};

/// One browser with a new profile. Dropping it ends the browser and its driver.
#[derive(Debug)]
pub struct Browser {
    pub(crate) client: Client,
    pub(crate) runtime: Runtime,
    _driver: Driver,
}

impl Browser {
    /// Starts on a blank page of 1280 × 800, with `Math.random` seeded so that games repeat.
    pub fn launch() -> Self {
        Self::launch_with(json!({}))
    }

    /// Like [`Self::launch`], and records the main thread's tasks in the `performance` log.
    pub fn launch_tracing() -> Self {
        let categories = "disabled-by-default-devtools.timeline,blink.user_timing";
        let preferences =
            json!({ "traceCategories": categories, "enableNetwork": false, "enablePage": false });
        Self::launch_with(json!({ "perfLoggingPrefs": preferences }))
    }

    fn launch_with(mut options: Value) -> Self {
        let mut logs = json!({ "browser": "ALL" });
        if options.get("perfLoggingPrefs").is_some() {
            logs["performance"] = json!("ALL");
        }
        let mut arguments = vec![
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-dev-shm-usage",
            "--disable-sync",
            "--no-first-run",
            "--hide-scrollbars",
            // Headless Chromium otherwise claims to have no mouse.
            "--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4",
        ];
        if Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n") {
            // Chromium refuses to start as root with its sandbox on.
            arguments.push("--no-sandbox");
        }
        options["args"] = json!(arguments);
        if let Ok(binary) = env::var("CHROMIUM") {
            options["binary"] = json!(binary);
        }
        let capabilities = json!({ "goog:chromeOptions": options, "goog:loggingPrefs": logs });

        let (driver, port) = Driver::start();
        let runtime = Runtime::new().unwrap();
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities(capabilities.as_object().unwrap().clone());
        let client = runtime.block_on(builder.connect(&format!("http://127.0.0.1:{port}")));
        let browser = Self { client: client.expect("Chromium does not start"), runtime, _driver: driver };
        browser.resize(1280, 800);
        browser.before_each_page(
            "{ let n = 1; Math.random = () => (n = (n * 48271) % 2147483647) / 2147483647; }",
        );
        browser
    }

    /// Loads `address`, whatever comes of the game on it.
    pub fn visit(&self, address: &str) {
        // By way of a blank page, so that a fragment alone still loads the page anew.
        for address in ["about:blank", address] {
            self.runtime
                .block_on(self.client.goto(address))
                .unwrap_or_else(|error| panic!("{address}: {error}"));
        }
    }

    /// The value of a JavaScript expression, awaited if it is a promise.
    #[track_caller]
    pub fn eval(&self, expression: &str) -> Value {
        let script = format!(
            "const $ = (s) => document.querySelector(s), $$ = (s) => [...document.querySelectorAll(s)]; return {expression};"
        );
        self.runtime.block_on(self.client.execute(&script, Vec::new())).expect(expression)
    }

    /// Runs `script` in every page from now on, before the page's own.
    pub fn before_each_page(&self, script: &str) {
        self.cdp("Page.addScriptToEvaluateOnNewDocument", json!({ "source": script }));
    }

    /// Sets the size of the viewport.
    pub fn resize(&self, width: u32, height: u32) {
        let metrics = json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
        self.cdp("Emulation.setDeviceMetricsOverride", metrics);
    }

    /// Emulates one media feature, such as `prefers-color-scheme`, in place of any other.
    pub fn prefer(&self, name: &str, value: &str) {
        self.cdp("Emulation.setEmulatedMedia", json!({ "features": [{ "name": name, "value": value }] }));
    }

    /// The viewport as a PNG file.
    pub fn screenshot(&self) -> Vec<u8> {
        self.runtime.block_on(self.client.screenshot()).unwrap()
    }

    /// Sends a command of the Chrome DevTools Protocol.
    #[track_caller]
    pub fn cdp(&self, command: &str, parameters: Value) -> Value {
        self.post("goog/cdp/execute", json!({ "cmd": command, "params": parameters }))
    }

    /// Takes the entries of the `browser` or the `performance` log.
    pub fn log(&self, kind: &str) -> Vec<Value> {
        serde_json::from_value(self.post("se/log", json!({ "type": kind }))).unwrap()
    }

    #[track_caller]
    fn post(&self, path: &'static str, body: Value) -> Value {
        self.runtime.block_on(self.client.issue_cmd(Post { path, body })).expect(path)
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        if let Err(error) = self.runtime.block_on(self.client.clone().close()) {
            eprintln!("Chromium did not close: {error}");
        }
    }
}

#[derive(Debug)]
struct Driver(Child);

impl Driver {
    /// The driver, and the port that it chose.
    fn start() -> (Self, u16) {
        let program = env::var("CHROMEDRIVER").unwrap_or_else(|_| "chromedriver".to_owned());
        let child =
            Command::new(&program).arg("--port=0").stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut driver =
            Self(child.unwrap_or_else(|error| panic!("{program}: {error}; `cargo xtask test` installs it")));
        let mut output = BufReader::new(driver.0.stdout.take().unwrap());
        let port = (&mut output)
            .lines()
            .map_while(Result::ok)
            .find_map(|line| line.split_once("successfully on port ")?.1.trim_end_matches('.').parse().ok());
        thread::spawn(move || io::copy(&mut output, &mut io::sink()));
        (driver, port.expect("chromedriver did not say its port"))
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        if let Err(error) = self.0.kill().and_then(|()| self.0.wait()) {
            eprintln!("chromedriver did not stop: {error}");
        }
    }
}

/// A request to an endpoint of chromedriver's own.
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
