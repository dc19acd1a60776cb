//! The English edition beside the Arabic.

use game::Level;
use tests::{Server, built, wait_until};

use crate::offline::visit_and_install;
use crate::{RED_WINS, assert_finished, chromium, column};

#[test]
fn a_game_in_english_counts_in_arabic_too_and_both_open_offline() {
    let (browser, server) = (chromium(), Server::start("/four/", built()));
    visit_and_install(&browser, &server.address("/four/en/"));
    let arabic = server.address("/four/");
    drop(server);
    browser.choose("level", "easy");
    browser.play_out(Level::Hard, 1, |number| browser.click(&column(number)));
    assert_finished(&browser);
    assert_eq!(browser.text("#status"), "You won, in record time!");
    assert!(browser.text("[data-score=fastest]").ends_with(" discs"));
    let (scores, moves) = (browser.scores(), browser.moves());

    for (language, title) in [("ar", "أربعة في صف"), ("en", "Four in a Row")] {
        browser.click(&format!("a[hreflang={language}]"));
        wait_until("the other edition", || browser.count(&format!("[lang={language}] [data-status]")) == 1);
        assert_eq!(
            (browser.text("h1").as_str(), &browser.scores(), &browser.moves()),
            (title, &scores, &moves)
        );
        assert!(browser.string("location.href").starts_with(&arabic));
    }
}

#[test]
fn english_has_its_own_plurals_and_direction_and_a_file_has_no_language_link() {
    let browser = chromium();
    browser.open(&built().address_of("en/index.html"));
    assert_eq!(browser.count("a[hreflang]:not([hidden])"), 0);
    browser.choose("mode", "two-players");
    browser.type_keys("444443333");
    let label = |number| browser.string(&format!("$({:?}).ariaLabel", column(number)));
    assert!(
        label(4).starts_with("Column 4, one empty cell,") && label(3).starts_with("Column 3, 2 empty cells,")
    );

    browser.type_keys(&format!("n{RED_WINS}"));
    browser.act("review");
    browser.await_review();
    browser.key("Home");
    browser.key("ArrowRight");
    assert_eq!(browser.moves(), &RED_WINS[..2]);
}
