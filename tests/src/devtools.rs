//! What only Chromium can do, through its DevTools protocol.

use serde_json::{Value, json};

use crate::{Browser, Engine};

impl Browser {
    /// Like [`Self::launch`], and traces this category of events. Each costs time, and room in the driver's log.
    pub fn launch_tracing_only(category: &str) -> Self {
        Self::start_with(Engine::Chromium, |capabilities| {
            let categories = format!("{category},blink.user_timing");
            capabilities["goog:loggingPrefs"]["performance"] = json!("ALL");
            capabilities["goog:chromeOptions"]["perfLoggingPrefs"] =
                json!({ "traceCategories": categories, "enableNetwork": false, "enablePage": false });
        })
    }

    /// Takes the trace's events between the marks `begin` and `end`, on the thread that left them.
    pub fn traced(&self) -> Vec<Value> {
        let message =
            |entry: &Value| serde_json::from_str::<Value>(entry["message"].as_str().unwrap()).unwrap();
        let log = self.log("performance");
        let events: Vec<Value> = log.iter().map(|entry| message(entry)["message"]["params"].take()).collect();
        let mark = |name| events.iter().find(|event| event["name"] == name).expect("the trace is not whole");
        let (begin, end) = (mark("begin"), mark("end"));
        let on_thread =
            events.iter().filter(|event| event["pid"] == begin["pid"] && event["tid"] == begin["tid"]);
        let span = begin["ts"].as_f64()..end["ts"].as_f64();
        on_thread.filter(|event| span.contains(&event["ts"].as_f64())).cloned().collect()
    }

    /// Gives the screen a size, and touch unless it is as wide as a computer's.
    pub fn emulate_screen(&self, width: u32, height: u32) {
        self.resize(width, height);
        self.cdp("Emulation.setTouchEmulationEnabled", json!({ "enabled": width < 1000 }));
    }

    /// Runs `script` in every page from now on, before the page's own.
    pub fn before_each_page(&self, script: &str) {
        self.cdp("Page.addScriptToEvaluateOnNewDocument", json!({ "source": script }));
    }

    /// Emulates one media feature, such as `prefers-color-scheme`, in place of any other.
    pub fn prefer(&self, name: &str, value: &str) {
        self.cdp("Emulation.setEmulatedMedia", json!({ "features": [{ "name": name, "value": value }] }));
    }

    /// Asks for reduced motion, which spares a test that is not about motion the cost of drawing it.
    pub fn keep_still(&self) {
        self.prefer("prefers-reduced-motion", "reduce");
    }

    /// Sends a command of the protocol.
    #[track_caller]
    pub fn cdp(&self, command: &str, parameters: Value) -> Value {
        self.post("goog/cdp/execute", json!({ "cmd": command, "params": parameters }))
    }

    /// Takes the entries of the `browser` or the `performance` log.
    pub fn log(&self, kind: &str) -> Vec<Value> {
        serde_json::from_value(self.post("se/log", json!({ "type": kind }))).unwrap()
    }
}
