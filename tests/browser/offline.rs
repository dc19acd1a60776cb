//! One file with no network, and the service worker on a static host.

use std::fs;
use std::net::TcpStream;

use serde_json::json;
use tempfile::TempDir;
use tests::{Browser, Engine, Server, built, file_address, wait_until};
use url::Url;

use crate::{RED_WINS, assert_finished, assert_plays, chromium};

const FOLDER: &str = "/games/four/";

pub(crate) fn visit_and_install(browser: &Browser, address: &str) {
    browser.open(address);
    // The worker of a copy further up may be in charge at first.
    let is_own = "(it => it?.state == 'activated' && it.scriptURL == new URL(document.documentElement.dataset.folder ? '../sw.js' : 'sw.js', location.href))
        (navigator.serviceWorker.controller)";
    wait_until("the worker", || browser.eval(is_own) == true);
}

#[test]
fn the_file_alone_plays_under_any_name_with_no_network() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("لعبتي (2) #1.html");
    fs::write(&file, built().read("index.html")).unwrap();
    let browser = chromium();
    browser.cdp("Network.enable", json!({}));
    let offline = json!({ "offline": true, "latency": 0, "downloadThroughput": 0, "uploadThroughput": 0 });
    browser.cdp("Network.emulateNetworkConditions", offline);
    browser.open(&file_address(&file));
    browser.choose("mode", "two-players");
    browser.type_keys(RED_WINS);
    assert_finished(&browser);
    assert_eq!(browser.eval("performance.getEntriesByType('resource').map(entry => entry.name)"), json!([]));
}

in_each_engine!(one_visit_to_a_sub_path_is_enough_to_play_with_the_server_stopped);
fn one_visit_to_a_sub_path_is_enough_to_play_with_the_server_stopped(engine: Engine) {
    let (browser, server) = (Browser::shared(engine), Server::start(FOLDER, built()));
    let address = server.address(FOLDER);
    visit_and_install(&browser, &address);
    let own: Vec<_> = built().files().into_iter().map(|(name, _)| format!("{FOLDER}{name}")).collect();
    let is_own = |path: &String| own.contains(path) || own.contains(&format!("{path}index.html"));
    assert!(server.requested().iter().all(is_own), "{:?}", server.requested());
    browser.visit(&format!("{address}other.html"));
    assert_eq!(browser.text("body"), "Not found", "the worker answered for another page");
    drop(server);
    assert!(TcpStream::connect(&*Url::parse(&address).unwrap().socket_addrs(|| None).unwrap()).is_err());
    for ending in ["", "index.html", "?from=friend#strategy"] {
        browser.open(&format!("{address}{ending}"));
        assert_plays(&browser);
    }
}

#[test]
fn the_game_plays_in_a_sandboxed_frame_that_allows_no_worker() {
    let (browser, server) = (chromium(), Server::start("/", built()));
    server.upload("/frame.html", "<iframe sandbox='allow-scripts' src='index.html'></iframe>");
    browser.visit(&server.address("/frame.html"));
    browser.enter_frame();
    browser.await_across_loads("#game[data-status]");
    browser.eval("$('[data-column]').click()");
    assert!(browser.moves().starts_with('1') && browser.shows("#warning"));
}

#[test]
fn the_policy_stops_requests_and_foreign_scripts() {
    let (browser, server) = (chromium(), Server::start("/", built()));
    browser.open(&server.address("/"));
    assert_eq!(browser.string("fetch('probe').then(() => 'sent', () => 'stopped')"), "stopped");
    browser.eval("void document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran = 1' }))");
    assert!(browser.eval("window.ran").is_null() && !server.requested().contains(&"/probe".to_owned()));
}
