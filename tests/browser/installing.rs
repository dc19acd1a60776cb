//! The game as an installed app.

use serde_json::json;
use tests::{Browser, EDITIONS, Server, built};

use crate::assert_plays;
use crate::offline::visit_and_install;

#[test]
fn each_edition_can_be_installed_and_then_starts_offline() {
    // A shared browser may be Chromium's headless shell, which installs nothing.
    let (browser, server) = (Browser::launch(), Server::start("/four/", built()));
    let starts = EDITIONS.map(|(_, page)| {
        visit_and_install(&browser, &server.address(&format!("/four/{}", page.trim_end_matches("index.html"))));
        assert_eq!(browser.cdp("Page.getInstallabilityErrors", json!({}))["installabilityErrors"], json!([]));
        let found = browser.cdp("Page.getAppManifest", json!({}));
        assert_eq!((&found["errors"], &found["manifest"]["scope"]), (&json!([]), &json!(server.address("/four/"))));
        let width = "new Promise(done => Object.assign(new Image(), {
            src: $('[rel=apple-touch-icon]').href, onload() { done(this.width); }, onerror() { done(0); } }))";
        assert_eq!(browser.eval(width), 180);
        assert_eq!(browser.faults(), json!([]));
        found["manifest"]["startUrl"].as_str().unwrap().to_owned()
    });
    drop(server);
    for (start, (language, _)) in starts.iter().zip(EDITIONS) {
        browser.open(start);
        assert_eq!(browser.string("document.documentElement.lang"), language);
        assert_plays(&browser);
    }
}
