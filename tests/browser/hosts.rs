//! Hosts that fail, take the site down, leave the final slash off an address or name the wrong charset, and the request to keep our data.

use tests::{Browser, Engine, Server, built, wait_until};

use crate::offline::visit_and_install;
use crate::{assert_plays, assert_quiet, chromium};

fn language(browser: &Browser) -> String {
    browser.string("document.documentElement.lang")
}

/// Checks that the page has found its site, whose folder is `home`, and that `other` is where its links lead.
#[track_caller]
fn assert_joined(browser: &Browser, home: &str, other: &str) {
    wait_until("the manifest", || browser.count("[rel=manifest]") == 1);
    assert_eq!(browser.string("$('[rel=manifest]').href"), format!("{home}manifest.webmanifest"));
    let links = "[...new Set($$('.language').map(link => link.hidden || link.href.split('#')[0]))].join()";
    assert_eq!(browser.string(links), format!("{other}index.html"));
}

in_each_engine!(an_address_with_no_final_slash_finds_its_site_and_works_offline);
fn an_address_with_no_final_slash_finds_its_site_and_works_offline(engine: Engine) {
    let (browser, server) = (Browser::shared(engine), Server::start("/game/", built()));
    server.drop_final_slash();
    let [bare, arabic, bare_english, english] =
        ["/game", "/game/", "/game/en", "/game/en/"].map(|path| server.address(path));
    browser.open(&format!("{bare}?from=friend"));
    assert_joined(&browser, &arabic, &english);
    assert_eq!(browser.string("location.pathname + location.search"), "/game/?from=friend");
    // The page was loaded from outside the worker's folder, so not every browser hands it to the worker.
    let state = "navigator.serviceWorker.getRegistration('/game/').then(it => it?.active?.state ?? '')";
    wait_until("the worker", || browser.string(state) == "activated");
    assert_quiet(&browser);

    drop(server);
    browser.reload();
    assert_eq!(language(&browser), "ar");
    browser.open(&bare_english);
    assert_eq!(language(&browser), "en");
    assert_joined(&browser, &english, &arabic);
    assert_plays(&browser);
}

#[test]
fn a_first_visit_to_an_edition_with_no_final_slash_is_enough_for_offline() {
    let (browser, server) = (chromium(), Server::start("/", built()));
    server.drop_final_slash();
    let [arabic, bare, english] = ["/", "/en", "/en/"].map(|path| server.address(path));
    visit_and_install(&browser, &bare);
    assert_joined(&browser, &english, &arabic);
    drop(server);
    for (address, code) in [(bare, "en"), (arabic, "ar")] {
        browser.open(&address);
        assert_eq!(language(&browser), code);
    }
}

#[test]
fn a_lone_copy_at_an_address_like_a_folder_s_keeps_its_address_and_offers_no_site() {
    let (browser, server) = (chromium(), Server::start("/elsewhere/", built()));
    server.upload("/game", built().read("index.html"));
    browser.open(&server.address("/game"));
    wait_until("the look for a folder", || server.requested().contains(&"/game/icon-apple.png".to_owned()));
    assert_plays(&browser);
    assert_eq!(browser.string("location.pathname"), "/game");
    assert_eq!(browser.count("[rel=manifest], .language:not([hidden])"), 0);
}

in_each_engine!(a_host_that_names_the_wrong_charset_still_plays_and_works_offline);
fn a_host_that_names_the_wrong_charset_still_plays_and_works_offline(engine: Engine) {
    let (browser, server) = (Browser::shared(engine), Server::start("/", built()));
    server.name_charset("ISO-8859-1");
    let address = server.address("/");
    let assert_reads_and_plays = || {
        assert_eq!(browser.string("document.characterSet"), "UTF-8");
        assert!(browser.string("document.title").contains("أربعة"));
        assert_plays(&browser);
    };
    visit_and_install(&browser, &address);
    assert_reads_and_plays();
    drop(server);
    browser.open(&address);
    assert_reads_and_plays();
}

in_each_engine!(the_browser_is_asked_to_keep_the_data_only_where_that_shows_no_prompt);
fn the_browser_is_asked_to_keep_the_data_only_where_that_shows_no_prompt(engine: Engine) {
    let (browser, server) = (Browser::shared(engine), Server::start("/", built()));
    // It stands before the security policy, which would stop it.
    let spy = "<head><script>window.asked = 0;
        Object.defineProperty(navigator, 'storage', { value: { persist() { asked++; } } });</script>";
    server.upload("/index.html", built().read("index.html").replacen("<head>", spy, 1));
    browser.open(&server.address("/"));
    assert_eq!(browser.eval("window.asked"), u8::from(engine != Engine::Firefox));
}

in_each_engine!(the_visitor_gets_what_the_host_serves_and_the_game_when_the_host_fails);
fn the_visitor_gets_what_the_host_serves_and_the_game_when_the_host_fails(engine: Engine) {
    let (browser, server) = (Browser::shared(engine), Server::start("/game/", built()));
    let address = server.address("/game/");
    server.upload("/moved.html", "It has moved");
    visit_and_install(&browser, &address);
    assert_plays(&browser);
    let moves = browser.moves();
    let assert_gets_the_game = || {
        browser.open(&address);
        assert_eq!(browser.moves(), moves);
    };
    for (status, words) in [(404, "The host says 404"), (410, "The host says 410"), (302, "It has moved")] {
        server.answer_with(Some(status));
        browser.visit(&address);
        assert_eq!(browser.text("body"), words);
    }
    assert_eq!(browser.string("location.pathname"), "/moved.html");
    server.answer_with(None);
    server.upload("/game/index.html", "A new home page");
    browser.visit(&address);
    assert_eq!(browser.text("body"), "A new home page");

    server.answer_with(Some(500));
    assert_gets_the_game();
    server.hang();
    assert_gets_the_game();
    drop(server);
    assert_gets_the_game();
}
