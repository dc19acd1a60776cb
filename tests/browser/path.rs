//! The ladder, past games, drills and the daily puzzle.

use game::Level;
use serde_json::json;
use tests::{Browser, Engine, Source, Visit, built, wait_until, words};

use crate::layout::is_in_view;
use crate::screens::{screen, script_drop};
use crate::{RED_WINS, assert_quiet, chromium, phone};

/// Medium is about to complete an open two that the player has ignored.
const LOSING: &str = "four-in-a-row 4\ncolor yellow\ngame 416151 6 computer medium yellow 0\n";
/// The player is about to beat easy.
const WINNING: &str = "four-in-a-row 4\nlevel easy\ngame 151417 6 computer easy red 0\n";

fn hook(browser: &Browser, selector: &str, name: &str) -> String {
    browser.string(&format!("$({selector:?}).getAttribute('data-{name}')"))
}

fn tab_to(browser: &Browser, selector: &str) {
    wait_until(selector, || {
        browser.key("Tab");
        browser.eval(&format!("document.activeElement.matches({selector:?})")) == true
    });
    browser.key("Enter");
}

in_chromium!(by_keyboard_a_loss_leads_to_a_gentler_opponent_a_drill_and_its_review);
fn by_keyboard_a_loss_leads_to_a_gentler_opponent_a_drill_and_its_review(browser: &Visit) {
    browser.open_with_stored(&browser.home, LOSING);
    browser.await_reply();
    let lost = browser.moves();
    tab_to(browser, "#outlook [data-action=opponent][value='1']");
    assert_eq!(
        (browser.text("#rival b"), browser.count("[name=level]:checked")),
        (words("ar", "opponents.name-1"), 0)
    );
    browser.await_reply();
    let own = browser.moves();

    browser.eval("$('[data-go=play]').focus()");
    tab_to(browser, "[data-go=progress]");
    wait_until("the drill", || browser.shows("[data-action=drill]"));
    assert_eq!(
        [hook(browser, ".mistake", "theme"), hook(browser, ".ladder [value='7']", "losses")],
        ["open-two", "1"]
    );
    tab_to(browser, "[data-action=drill]");
    assert_eq!(browser.moves(), "416");
    browser.key("5");
    wait_until("the defence", || hook(browser, "#puzzle", "state") == "solved");
    assert_eq!(browser.string("$('#puzzle a').hash"), "#block-early");

    tab_to(browser, "[data-action=next-puzzle]");
    assert!(screen(browser) == "progress" && !browser.shows("[data-action=drill]"));
    tab_to(browser, &format!("[data-history=loss][data-moves='{lost}']"));
    wait_until("the lesson", || browser.count("#review[data-lesson='4']") == 1);
    browser.go("play");
    assert_eq!(browser.moves(), own);
    assert_quiet(browser);
}

#[test]
fn on_a_phone_a_first_win_is_a_moment_and_leads_one_up() {
    let browser = &phone();
    browser.click(".next-opponent");
    browser.play_out(Level::Hard, 1, |column| browser.key(&column.to_string()));
    assert_eq!(hook(browser, "#outlook", "moment"), "first-win");
    assert!(is_in_view(browser, "#outlook") && is_in_view(browser, "#game .board"));
    browser.click("#outlook [value='2']");
    browser.reload();
    assert_eq!(browser.text("#rival b"), words("ar", "opponents.name-2"));
    browser.click("#rival");
    assert!(
        browser.shows(".ladder [value='1'] .tick-mark") && !browser.shows(".ladder [value='2'] .tick-mark")
    );
    browser.click(".ladder [value='9']");
    assert!(screen(browser) == "play" && browser.count("[value=hard]:checked") == 1);
    assert_quiet(browser);
}

#[test]
fn the_daily_puzzle_is_shared_unsolved_and_renewed_at_midnight_with_nobody_there() {
    let browser = chromium();
    // The clock stands at noon. A timer of more than a minute is held, and runs a day later when the test says so.
    browser.before_each_page(
        "const Real = Date, timeout = setTimeout;
        window.now = new Real(2027, 0, 2, 12).getTime();
        Date = class extends Real { constructor() { super(now); } };
        setTimeout = (run, delay, ...rest) => delay > 6e4 ? (window.midnight = () => run(now += delay), 0) : timeout(run, delay, ...rest);",
    );
    browser.open(&built().address());
    browser.act("daily-puzzle");
    let puzzle = browser.moves();
    browser.solve_puzzle();
    browser.act("share-result");
    let message = browser.string("$('#outgoing-text').value");
    assert_eq!(message.lines().count(), 4, "{message}");
    assert_eq!((hook(&browser, "[data-streak]", "streak").as_str(), browser.count("[data-done]")), ("1", 1));

    browser.eval("void midnight()");
    assert_eq!((hook(&browser, "[data-streak]", "streak").as_str(), browser.count("[data-done]")), ("1", 0));
    browser.act("daily-puzzle");
    assert_ne!(browser.moves(), puzzle);
    browser.eval("void midnight()");
    assert_eq!(hook(&browser, "[data-streak]", "streak"), "0");

    let friend = Visit::new(Engine::Chromium, Source::Http);
    friend.open(&format!("{}{}", friend.home, message.lines().last().unwrap()));
    assert_eq!([friend.moves(), hook(&friend, "#puzzle", "state")], [puzzle.as_str(), "open"]);
}

#[test]
fn the_ladder_and_past_games_show_each_result_and_the_history_is_cleared_and_restored() {
    let browser = &phone();
    browser.open_with_stored(&browser.home, WINNING);
    script_drop(browser, "1");
    browser.play_two("1");
    browser.type_keys(&format!("u{RED_WINS}"));
    browser.go("progress");
    let rung = "(({ wins, draws, losses, fastest, beaten }) => [wins, draws, losses, fastest, beaten])($('.ladder [value=\"4\"]').dataset)";
    assert_eq!(browser.eval(rung), json!(["1", "0", "0", "4", ""]));
    let games = || {
        browser.eval("$$('[data-history]').map(({ dataset: it }) => [it.history, it.moves, 'helped' in it])")
    };
    let both = json!([["red", RED_WINS, true], ["win", RED_WINS, false]]);
    assert_eq!(games(), both);
    browser.act("clear-history");
    assert_eq!(games(), json!([]));
    browser.act("restore");
    assert_eq!(games(), both);
    browser.click("[data-history=win]");
    assert_eq!(hook(browser, "#game", "activity"), "past");
    assert_quiet(browser);
}
