//! Two real tabs that write to one localStorage in the same instant.

use game::{LONGEST_PUZZLE, Solver};
use serde_json::{Map, Value, json};
use tests::{Engine, Source, Visit};

use crate::{RED_WINS, assert_quiet};

const RACES: usize = 50;

/// Each tab gets ready and says so. The second to do that names an instant, and both spin until it comes.
const RACE: &str = "async (races, prepare) => {
    const channel = new BroadcastChannel('race'), heard = [];
    let wake = () => {};
    channel.onmessage = event => (heard.push(event.data), wake());
    const hear = async () => {
        while (!heard.length) await new Promise(done => wake = done);
        return heard.shift();
    };
    await hear();
    for (let race = 0; race < races; race++) {
        const column = prepare(), ready = Date.now();
        channel.postMessage(ready);
        const instant = Math.max(ready, await hear()) + 30;
        while (Date.now() < instant);
        $(`#game [data-column='${column}']`).click();
    }
    window.hasRaced = true;
}";

/// The winning column of each puzzle that is won in one move.
fn solutions() -> Value {
    let (lines, mut solver) = (include_str!("../../content/puzzles.txt").lines(), Solver::new());
    let positions = lines.filter_map(|line| line.strip_suffix(" 1 four")?.parse::<game::Game>().ok());
    let mut solve = |game| json!(solver.quickest_win(&game, LONGEST_PUZZLE).unwrap().1[0].number());
    positions.map(|game| (game.to_string(), solve(game))).collect::<Map<_, _>>().into()
}

#[test]
fn a_win_and_a_solved_puzzle_in_the_same_instant_are_both_kept() {
    let browser = Visit::new(Engine::Chromium, Source::Http);
    browser.choose("mode", "two-players");
    let (first_moves, last) = RED_WINS.split_at(RED_WINS.len() - 1);
    browser.eval(&format!(
        "void ({RACE})({RACES}, () => {{
            $('[data-action=new-game]').click();
            [...'{first_moves}'].forEach(column => $(`#game [data-column='${{column}}']`).click());
            return {last};
        }})"
    ));
    let first = browser.new_tab();
    browser.reopen();
    browser.eval(&format!(
        "void ({RACE})({RACES}, () => {{
            $('[data-action=puzzle][value=\"1\"]').click();
            return ({})[$('#game').dataset.moves];
        }})",
        solutions()
    ));
    browser.eval("new BroadcastChannel('race').postMessage('go')");
    browser.await_true("window.hasRaced");
    browser.switch_to(&first);
    browser.await_true("window.hasRaced");

    browser.new_tab();
    browser.reopen();
    let kept = [
        browser.text("[data-score=red]"),
        browser.text("[data-games]"),
        browser.text("[data-figure=solved]"),
    ];
    assert_eq!(kept, [RACES; 3].map(|count| count.to_string()));
    assert_quiet(&browser);
}
