//! A lesson on a projector.

use tests::{Browser, Engine, built};

use crate::screens::{script_choose, script_drop};
use crate::{assert_quiet, column};

const CELLS: &str =
    "(board => $$(`${board} [data-disc]`).map(it => it.dataset.cell + it.dataset.disc).sort().join())";

#[track_caller]
fn assert_shows_its_figure(browser: &Browser) {
    assert_eq!(
        browser.string(&format!("{CELLS}('#game')")),
        browser.string(&format!("{CELLS}('[data-on-board]')"))
    );
    let [board, words] = ["#game .board", ".wall p"].map(|part| browser.bounds(part));
    assert!(board[2] - board[0] > 500.0 && board[1] >= 0.0 && words[3] <= 720.0, "{board:?} {words:?}");
}

in_each_engine!(the_big_board_follows_the_reader_and_a_clicker_and_the_game_is_one_tap_away);
fn the_big_board_follows_the_reader_and_a_clicker_and_the_game_is_one_tap_away(engine: Engine) {
    let browser = Browser::shared(engine);
    browser.resize(1280, 720);
    browser.open(&built().address());
    script_choose(&browser, "mode", "two-players");
    script_drop(&browser, "12");
    browser.follow("#odd-and-even");
    browser.await_true("$('#game').dataset.activity == 'lesson'");
    let start = browser.moves();
    assert_shows_its_figure(&browser);
    ["PageDown", "PageDown", "PageUp"].into_iter().for_each(|key| browser.key(key));
    assert_eq!(browser.moves().len(), start.len() + 1);
    assert_eq!(browser.text(".wall p"), browser.text("[data-on-board] [data-shown]"));
    assert_shows_its_figure(&browser);

    browser.eval("$('#odd-and-even [data-exercise]').scrollIntoView({ block: 'center' })");
    browser.await_true("$('[data-on-board][data-exercise=open]')");
    browser.key("PageDown");
    assert_eq!(browser.count("[data-on-board][data-exercise=solved]"), 1);
    assert_shows_its_figure(&browser);
    browser.key("PageUp");
    browser.click(&column(browser.wrong_column()));
    browser.await_true("$('[data-on-board][data-exercise=wrong]')");

    browser.type_keys("nu");
    browser.click(".wall button");
    assert_eq!([browser.moves(), browser.string("$('#game').dataset.activity")], ["12", "game"]);
    assert!(browser.shows("#odd-and-even") && !browser.shows(".wall"));
    assert_quiet(&browser);
}
