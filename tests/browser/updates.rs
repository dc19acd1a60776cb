//! New deployments, and hosts that make them hard.

use std::fs;
use std::path::Path;
use std::sync::OnceLock;

use tests::{Browser, Built, Engine, Server, built, wait_until};

use crate::offline::visit_and_install;
use crate::{assert_plays, chromium};

const FOLDER: &str = "/games/four/";

fn caches(browser: &Browser) -> Vec<String> {
    serde_json::from_value(browser.eval("caches.keys()")).unwrap()
}

/// The site with one more page, `#news`.
fn next_release() -> &'static Built {
    static NEXT: OnceLock<Built> = OnceLock::new();
    NEXT.get_or_init(|| {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("next-release");
        fs::create_dir_all(folder.join("ar")).unwrap();
        fs::write(folder.join("ar/strings.toml"), include_str!("../../content/ar/strings.toml")).unwrap();
        fs::write(folder.join("ar/01-news.md"), "# News").unwrap();
        Built::from(&folder, &folder.join("out"))
    })
}

/// Deploys the next release to `folder`, visits once, and waits until its worker has taken over.
fn update(browser: &Browser, server: &Server, folder: &str, page: &str) {
    let old = caches(browser)
        .into_iter()
        .find(|name| name.contains(&format!("{} ", server.address(folder))))
        .unwrap();
    server.deploy(folder, next_release());
    browser.open(&server.address(&format!("{folder}{page}")));
    assert_plays(browser);
    wait_until("the new worker", || !caches(browser).contains(&old));
    browser.await_worker();
    assert_eq!(browser.moves().len(), 2);
}

in_each_engine!(a_host_that_redirects_the_page_or_caches_for_a_year_still_updates_and_works_offline);
fn a_host_that_redirects_the_page_or_caches_for_a_year_still_updates_and_works_offline(engine: Engine) {
    for habit in [Server::redirect_index, Server::let_cache] {
        let (browser, server) = (Browser::shared(engine), Server::start(FOLDER, built()));
        habit(&server);
        let address = server.address(FOLDER);
        visit_and_install(&browser, &format!("{address}index.html"));
        update(&browser, &server, FOLDER, "index.html");
        drop(server);
        // WebKit keeps such a page in the memory of its tab, and shows that until it is reloaded.
        browser.new_tab();
        for page in ["", "index.html"] {
            browser.open(&format!("{address}{page}"));
            assert_eq!(browser.count("#news"), 1);
            assert_plays(&browser);
        }
    }
}

#[test]
fn two_copies_on_one_origin_keep_out_of_each_other_s_way() {
    let (browser, server) = (chromium(), Server::start("/", built()));
    server.deploy(FOLDER, built());
    let [outer, inner] = ["/", FOLDER].map(|folder| server.address(folder));
    visit_and_install(&browser, &outer);
    visit_and_install(&browser, &inner);
    update(&browser, &server, "/", "");
    drop(server);
    for (address, news) in [(outer, 1), (inner, 0)] {
        browser.open(&address);
        assert_eq!(browser.count("#news"), news);
        assert_plays(&browser);
    }
}

in_each_engine!(a_new_deployment_arrives_by_the_second_visit_and_interrupts_nothing);
fn a_new_deployment_arrives_by_the_second_visit_and_interrupts_nothing(engine: Engine) {
    let (browser, server) = (Browser::shared(engine), Server::start(FOLDER, built()));
    let address = server.address(FOLDER);
    visit_and_install(&browser, &address);
    browser.eval("caches.open('a neighbour').then(() => 0)");

    update(&browser, &server, FOLDER, "");
    assert_eq!(caches(&browser).len(), 2);
    drop(server);
    browser.open(&address);
    assert_eq!(browser.count("#news"), 1);
}

#[test]
fn a_page_uploaded_without_its_worker_arrives_too() {
    let (browser, server) = (chromium(), Server::start("/", built()));
    visit_and_install(&browser, &server.address("/"));
    server.upload("/index.html", next_release().read("index.html"));
    browser.open(&server.address("/"));
    let is_new = "caches.match('/').then(page => page.text()).then(page => page.includes('#news'))";
    wait_until("the new page", || browser.eval(is_new) == true);
    browser.open(&server.address("/"));
    assert_eq!(browser.count("#news"), 1);
}

#[test]
fn a_half_finished_deployment_leaves_the_old_game() {
    let next = next_release();
    let (browser, server) = (chromium(), Server::start("/", built()));
    visit_and_install(&browser, &server.address("/"));
    let (page, old) = (next.read("index.html"), caches(&browser).remove(0));
    server.upload("/sw.js", next.read("sw.js"));
    for upload in
        [built().read("index.html"), page[..page.find("<script type=\"module\"").unwrap()].to_owned()]
    {
        server.upload("/index.html", upload);
        let fate = browser.string(
            "navigator.serviceWorker.ready.then(it => it.update()).then(({ installing: worker }) => new Promise(done =>
                worker ? worker.onstatechange = () => done(worker.state) : done('redundant')))",
        );
        assert!(fate == "redundant" && caches(&browser).contains(&old), "{fate}");
        browser.open(&server.address("/"));
        assert_eq!(browser.count("#news"), 0);
    }
}

#[test]
fn a_wiped_cache_is_filled_again() {
    let (browser, server) = (chromium(), Server::start("/", built()));
    let address = server.address("/");
    visit_and_install(&browser, &address);
    browser.eval("caches.keys().then(names => caches.delete(names[0]))");
    browser.open(&address);
    wait_until("the cache", || browser.eval("caches.match('/').then(Boolean)") == true);
    drop(server);
    browser.open(&address);
    assert_plays(&browser);
}
