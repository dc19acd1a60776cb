//! The English edition beside the Arabic.

use game::Level;
use tests::{Pointer, Server, built, wait_until};

use crate::layout::is_in_view;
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
    assert_eq!(browser.text("#status"), "Your first win against Kitten!");
    assert!(browser.text("[data-score=fastest]").ends_with(" discs"));
    let (scores, moves) = (browser.scores(), browser.moves());

    for (language, title) in [("ar", "أربعة في صف"), ("en", "Four in a Row")] {
        browser.click(&format!(".masthead a[hreflang={language}]"));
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

#[test]
fn on_a_phone_the_language_changes_deep_in_a_lesson_and_the_line_keeps_its_step() {
    let (browser, server) = (chromium(), Server::start("/", built()));
    browser.emulate_screen(360, 640);
    browser.open(&server.address("/#whole-game"));
    let line = "#whole-game [data-step]";
    browser.eval(&format!("[...Array(3)].forEach(() => $('{line} [data-action=step-forward]').click())"));
    browser.eval(&format!("$('{line}').scrollIntoView({{ block: 'center' }})"));
    browser.press(Pointer::Finger, ".bar .language");
    browser.await_across_loads("[lang=en] [data-status]");
    assert_eq!(browser.string(&format!("$('{line}').dataset.step")), "3");
    assert!(is_in_view(&browser, &format!("{line} .picture")));
}
