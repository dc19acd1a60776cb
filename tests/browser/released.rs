//! This page on a storage that an earlier release's own page has written.

use tests::{Server, built, released};

use crate::screens::{script_act, script_choose, script_drop};
use crate::{RED_WINS, YELLOW_WINS, chromium};

#[test]
fn what_the_released_page_has_stored_opens_and_so_does_a_game_that_it_finishes_later() {
    let (browser, server) = (&chromium(), Server::start("/new/", built()));
    server.deploy("/old/", released());
    let [old, new] = ["/old/", "/new/"].map(|folder| server.address(folder));
    browser.open(&old);
    script_choose(browser, "mode", "two-players");
    script_drop(browser, RED_WINS);
    script_act(browser, "new-game");
    script_drop(browser, "44");

    browser.open(&new);
    assert_eq!([browser.moves(), browser.scores()], ["44", "1,0,0,"]);
    assert_eq!(browser.count("[value=two-players]:checked"), 1);

    browser.open(&old);
    script_act(browser, "new-game");
    script_drop(browser, YELLOW_WINS);
    for _ in 0..2 {
        browser.open(&new);
        assert_eq!(browser.scores(), "1,1,0,");
        assert!(!browser.shows("#link-error") && !browser.shows("#warning"));
    }
}
