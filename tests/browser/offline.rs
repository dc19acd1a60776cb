//! One file with no network, and the service worker on a static host.

use std::fs;
use std::net::TcpStream;

use serde_json::json;
use tempfile::TempDir;
use tests::{Browser, Built, Server, built, wait_until};
use url::Url;

use crate::{RED_WINS, assert_finished};

const FOLDER: &str = "/games/four/";

pub(crate) fn visit_and_install(browser: &Browser, address: &str) {
    browser.open(address);
    wait_until("the worker", || browser.eval("navigator.serviceWorker.controller?.state") == "activated");
}

fn caches(browser: &Browser) -> Vec<String> {
    serde_json::from_value(browser.eval("caches.keys()")).unwrap()
}

fn assert_plays(browser: &Browser) {
    browser.type_keys("n4");
    browser.await_reply();
    assert_eq!(browser.moves().len(), 2);
}

/// The site with one more page, `#news`.
fn next_release(folder: &TempDir) -> Built {
    let arabic = folder.path().join("ar");
    fs::create_dir(&arabic).unwrap();
    fs::copy(concat!(env!("CARGO_MANIFEST_DIR"), "/../content/ar/strings.toml"), arabic.join("strings.toml"))
        .unwrap();
    fs::write(arabic.join("01-news.md"), "# News").unwrap();
    Built::from(folder.path(), &folder.path().join("out"))
}

#[test]
fn the_file_alone_plays_under_any_name_with_no_network() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("لعبتي (2) #1.html");
    fs::write(&file, built().read("index.html")).unwrap();
    let browser = Browser::launch();
    browser.cdp("Network.enable", json!({}));
    let offline = json!({ "offline": true, "latency": 0, "downloadThroughput": 0, "uploadThroughput": 0 });
    browser.cdp("Network.emulateNetworkConditions", offline);
    browser.open(Url::from_file_path(file).unwrap().as_str());
    browser.choose("mode", "two-players");
    browser.type_keys(RED_WINS);
    assert_finished(&browser);
    assert_eq!(browser.eval("performance.getEntriesByType('resource').map(entry => entry.name)"), json!([]));
}

#[test]
fn one_visit_to_a_sub_path_is_enough_to_play_with_the_server_stopped() {
    for first in ["", "index.html"] {
        let (browser, server) = (Browser::launch(), Server::start(FOLDER, built()));
        let address = server.address(FOLDER);
        visit_and_install(&browser, &format!("{address}{first}"));
        let own = ["", "index.html", "sw.js", "en/"].map(|name| format!("{FOLDER}{name}"));
        assert!(server.requested().iter().all(|path| own.contains(path)), "{:?}", server.requested());
        browser.visit(&format!("{address}other.html"));
        assert_eq!(browser.text("body"), "Not found", "the worker answered for another page");
        drop(server);
        assert!(TcpStream::connect(&*Url::parse(&address).unwrap().socket_addrs(|| None).unwrap()).is_err());
        for ending in ["", "index.html", "?from=friend#strategy"] {
            browser.open(&format!("{address}{ending}"));
            assert_plays(&browser);
        }
    }
}

#[test]
fn the_policy_stops_requests_and_foreign_scripts() {
    let (browser, server) = (Browser::launch(), Server::start("/", built()));
    browser.open(&server.address("/"));
    assert_eq!(browser.string("fetch('probe').then(() => 'sent', () => 'stopped')"), "stopped");
    browser.eval("void document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran = 1' }))");
    assert!(browser.eval("window.ran").is_null() && !server.requested().contains(&"/probe".to_owned()));
}

#[test]
fn a_new_deployment_arrives_by_the_second_visit_and_interrupts_nothing() {
    let folder = TempDir::new().unwrap();
    let next = next_release(&folder);
    let (browser, server) = (Browser::launch(), Server::start(FOLDER, built()));
    let address = server.address(FOLDER);
    visit_and_install(&browser, &address);
    let old = caches(&browser).remove(0);
    browser.eval("caches.open('a neighbour').then(() => 0)");

    server.deploy(FOLDER, &next);
    browser.open(&address);
    assert_plays(&browser);
    wait_until("the new worker", || !caches(&browser).contains(&old));
    assert_eq!((browser.moves().len(), caches(&browser).len()), (2, 2));
    drop(server);
    browser.open(&address);
    assert_eq!(browser.count("#news"), 1);
}

#[test]
fn a_page_uploaded_without_its_worker_arrives_too() {
    let folder = TempDir::new().unwrap();
    let (browser, server) = (Browser::launch(), Server::start("/", built()));
    visit_and_install(&browser, &server.address("/"));
    server.upload("/index.html", next_release(&folder).read("index.html"));
    browser.open(&server.address("/"));
    let is_new = "caches.match('/').then(page => page.text()).then(page => page.includes('#news'))";
    wait_until("the new page", || browser.eval(is_new) == true);
    browser.open(&server.address("/"));
    assert_eq!(browser.count("#news"), 1);
}

#[test]
fn a_half_finished_deployment_leaves_the_old_game() {
    let folder = TempDir::new().unwrap();
    let next = next_release(&folder);
    let (browser, server) = (Browser::launch(), Server::start("/", built()));
    visit_and_install(&browser, &server.address("/"));
    let page = next.read("index.html");
    server.upload("/sw.js", next.read("sw.js"));
    for upload in
        [built().read("index.html"), page[..page.find("<script type=\"module\"").unwrap()].to_owned()]
    {
        server.upload("/index.html", upload);
        let fate = browser.string(
            "navigator.serviceWorker.ready.then(it => it.update()).then(({ installing: worker }) => new Promise(done =>
                worker ? worker.onstatechange = () => done(worker.state) : done('redundant')))",
        );
        assert_eq!(fate, "redundant");
        browser.open(&server.address("/"));
        assert_eq!(browser.count("#news"), 0);
    }
}

#[test]
fn a_wiped_cache_is_filled_again() {
    let (browser, server) = (Browser::launch(), Server::start("/", built()));
    let address = server.address("/");
    visit_and_install(&browser, &address);
    browser.eval("caches.keys().then(names => caches.delete(names[0]))");
    browser.open(&address);
    wait_until("the cache", || browser.eval("caches.match('/').then(Boolean)") == true);
    drop(server);
    browser.open(&address);
    assert_plays(&browser);
}
