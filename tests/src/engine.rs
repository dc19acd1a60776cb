//! The three browser engines, and what each one's driver is asked for.

use std::env;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

/// What draws the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    /// Headless, behind chromedriver. Only it has the DevTools protocol and a small window.
    Chromium,
    /// Headless, behind geckodriver.
    Firefox,
    /// WebKitGTK's MiniBrowser under Xvfb, behind WebKitWebDriver.
    WebKit,
}

impl Engine {
    /// The variable that names its driver, and the program to use without it.
    pub(crate) const fn driver(self) -> (&'static str, &'static str) {
        match self {
            Self::Chromium => ("CHROMEDRIVER", "chromedriver"),
            Self::Firefox => ("GECKODRIVER", "geckodriver"),
            Self::WebKit => ("WEBKITDRIVER", "WebKitWebDriver"),
        }
    }

    pub(crate) fn capabilities(self, downloads: &Path) -> Value {
        let (name, binary, mut options) = match self {
            Self::Chromium => {
                let preferences = json!({
                    "download.default_directory": downloads,
                    "profile.default_content_setting_values.automatic_downloads": 1,
                });
                (
                    "goog:chromeOptions",
                    "CHROMIUM",
                    json!({ "args": chromium_arguments(), "prefs": preferences }),
                )
            }
            Self::Firefox => {
                let preferences = json!({
                    // As players have it. The driver would let every file read every other.
                    "security.fileuri.strict_origin_policy": true,
                    // Headless Firefox otherwise claims to have no mouse.
                    "ui.primaryPointerCapabilities": 6,
                    "ui.allPointerCapabilities": 6,
                    "browser.download.folderList": 2,
                    "browser.download.dir": downloads,
                    "browser.download.alwaysOpenPanel": false,
                    // Each frame is drawn in software, and no test needs sixty a second.
                    "layout.frame_rate": 20,
                    // Fewer processes that no test uses, and no tidying of a profile that is thrown away.
                    "dom.ipc.processPrelaunch.enabled": false,
                    "browser.newtab.preload": false,
                    "browser.tabs.remote.separatePrivilegedContentProcess": false,
                    "extensions.enabledScopes": 0,
                    "extensions.webextensions.remote": false,
                    "toolkit.shutdown.fastShutdownStage": 3,
                });
                ("moz:firefoxOptions", "FIREFOX", json!({ "args": ["-headless"], "prefs": preferences }))
            }
            Self::WebKit => return json!({}),
        };
        if let Ok(binary) = env::var(binary) {
            options["binary"] = json!(binary);
        }
        let mut capabilities = json!({ name: options });
        if self == Self::Chromium {
            capabilities["goog:loggingPrefs"] = json!({ "browser": "ALL" });
        }
        capabilities
    }
}

fn chromium_arguments() -> Vec<&'static str> {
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
        // The window's own controls, which nobody sees, would take a third of the CPU time of a start.
        "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,InitialWebUI,WebUIReloadButton",
        // Headless Chromium otherwise claims to have no mouse.
        "--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4",
    ];
    if Command::new("id").arg("-u").output().is_ok_and(|id| id.stdout == b"0\n") {
        // Chromium refuses to start as root with its sandbox on.
        arguments.push("--no-sandbox");
    }
    arguments
}
