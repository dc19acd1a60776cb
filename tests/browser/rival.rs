//! The opponent's face, and a child who cannot read.

use std::collections::BTreeSet;

use game::Level;
use tests::{Browser, Engine, Pointer, Source, Visit};

use crate::layout::is_in_view;
use crate::{assert_quiet, column};

/// Taps what is in view. Unless it is a column, it must have a picture.
fn tap(browser: &Browser, control: &str) {
    assert!(control.contains("data-go") || is_in_view(browser, control), "{control}");
    let has_picture = format!("[...$({control:?}).querySelectorAll('svg')].some(it => it.checkVisibility())");
    assert!(control.contains("data-column") || browser.eval(&has_picture) == true, "{control}");
    // A quicker second tap on one spot would be taken for a double one.
    browser.eval("new Promise(done => setTimeout(done, 450))");
    browser.press(Pointer::Finger, control);
}

#[test]
fn pictures_alone_lead_to_the_chick_a_win_the_next_game_a_hint_and_three_puzzles() {
    let browser = &Visit::new(Engine::Chromium, Source::File);
    browser.emulate_screen(360, 560);
    browser.eval("document.styleSheets[0].insertRule('* { -webkit-text-fill-color: transparent }')");
    let rival = || browser.string("(it => `${it.opponent} ${it.mood}`)($('#rival').dataset)");
    assert_eq!(rival(), "7 calm");
    tap(browser, ".first-offer");
    assert!(rival() == "1 calm" && !browser.shows(".first-offer"));
    browser.play_out(Level::Hard, 1, |number| tap(browser, &column(number)));
    assert!(rival() == "1 beaten" && browser.shows(".confetti"));

    tap(browser, ".actions .primary:not([hidden])");
    assert_eq!(rival(), "2 calm");
    tap(browser, "[data-action=nudge]");
    browser.await_true("$('#game [data-mark=reason]')");

    tap(browser, "[data-go=puzzles]");
    tap(browser, ".puzzles .primary");
    for _ in 0..3 {
        assert!(browser.moves().len() <= 8);
        tap(browser, &column(browser.winning_column()));
        browser.await_true("$('#puzzle[data-state=solved]')");
        tap(browser, "[data-action=next-puzzle]");
    }
    assert_eq!(browser.text("[data-figure=solved]"), "3");
    assert_quiet(browser);
}

in_each_engine!(each_opponent_has_a_drawing_of_its_own_and_each_mood_its_features);
fn each_opponent_has_a_drawing_of_its_own_and_each_mood_its_features(engine: Engine) {
    let browser = Visit::new(engine, Source::File);
    let drawing = |number| {
        browser.eval(&format!("$('.ladder [value=\"{number}\"]').click()"));
        assert_eq!(browser.eval("$('#rival .animal').getBBox().width >= 64"), true);
        browser.string("$('#rival .animal').innerHTML")
    };
    assert_eq!((1..=12).map(drawing).collect::<BTreeSet<_>>().len(), 12);
    let features = |mood| {
        browser.string(&format!(
            "($('#rival').dataset.mood = '{mood}', $$('#rival .features > *').map(it => getComputedStyle(it).display).join())"
        ))
    };
    assert_eq!(BTreeSet::from(["calm", "thinking", "surprised", "pleased", "beaten"].map(features)).len(), 5);
}
