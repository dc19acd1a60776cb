//! What 10,000 past games add to opening the page and to a move. It uses only the page's public hooks.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use fastrand::Rng;
use game::{Computer, Game, Level};
use tempfile::TempDir;
use tests::{Browser, wait_until};

use crate::phone::{self, SLOWDOWN};
use crate::setup;
use crate::timing::{Target, Times, take_turns};

const GAMES: usize = 10_000;
const GAMES_A_DAY: usize = 10;
/// 1 January 2023, in days since 1970 began.
const FIRST_DAY: usize = 19_358;
const ROUNDS: usize = 7;
const LIMIT: f64 = 1.2;
const MEASURES: [&str; 3] = ["opening, until the first move", "a move", "the move that ends a game"];

/// Different finished games of random moves, each with its result. The oldest is first.
fn past_games() -> Vec<(String, &'static str)> {
    let (mut random, mut seen, mut games) = (Rng::with_seed(1), BTreeSet::new(), Vec::new());
    let mut moves = String::new();
    while games.len() < GAMES {
        moves.push(random.char('1'..='7'));
        match moves.parse::<Game>().map(|game| game.result()) {
            Err(_) => drop(moves.pop()),
            Ok(None) => {}
            Ok(Some(result)) => {
                let moves = std::mem::take(&mut moves);
                games.extend(seen.insert(moves.clone()).then_some((moves, result)));
            }
        }
    }
    games
}

/// A file of scores of version 1, in which the player had red in each of `games`, against each opponent in turn.
fn file_of_scores(games: &[(String, &str)]) -> String {
    let (mut journal, mut results) = (String::new(), [[0; 3]; 12]);
    for (index, (moves, result)) in games.iter().enumerate() {
        let (day, opponent) = (FIRST_DAY + index / GAMES_A_DAY, index % results.len() + 1);
        let second = day * 86_400 + index % GAMES_A_DAY * 600;
        let mistake = if *result == "yellow" { "block" } else { "none" };
        journal += &format!("game {moves} computer red {mistake} {second} 77 {day} {opponent} 0;");
        results[opponent - 1][["red", "yellow", "draw"].iter().position(|it| it == result).unwrap()] += 1;
    }
    for (opponent, [wins, losses, draws]) in (1..).zip(results) {
        journal += &format!("results 77 {opponent} {wins} {losses} {draws};");
    }
    let [red, yellow, draw] = [0, 1, 2].map(|kind| results.iter().map(|row| row[kind]).sum::<usize>());
    format!("four-in-a-row-scores 1\nred {red}\nyellow {yellow}\ndraw {draw}\njournal {journal}\nend\n")
}

fn count_of_games(browser: &Browser) -> usize {
    browser.go("progress");
    browser.string("$('[data-games]').dataset.games").parse().unwrap()
}

fn import(browser: &Browser, file: &Path) {
    browser.import(file);
    wait_until("the import", || !browser.text("#file-note").is_empty());
    assert_eq!(browser.count("#file-note[data-error]"), 0, "{}", browser.text("#file-note"));
    browser.eval("$('[data-action=dismiss]').click()");
    assert_eq!(count_of_games(browser), GAMES);
}

/// From the press to the end of the layout that it causes.
fn time_move(browser: &Browser, column: u8) -> f64 {
    let time = browser.eval(&format!(
        "(start => {{
            $('#game [data-column=\"{column}\"]').click();
            $('#game').getBoundingClientRect();
            return performance.now() - start;
        }})(performance.now())"
    ));
    time.as_f64().unwrap()
}

/// Opens the page, and beats the first opponent. The samples are in the order of [`MEASURES`].
fn open_and_play(browser: &Browser, page: &str, round: usize, [opening, moves, ending]: &mut [Times; 3]) {
    browser.eval("$('[data-action=opponent][value=\"1\"]').click()");
    phone::open_anew(browser, page, round);
    opening.0.push(phone::seen(browser, "moved"));
    let mut adviser = Computer::new(round as u64);
    loop {
        browser.await_reply();
        browser.settle();
        let Some(column) = adviser.choose(Level::Medium, &browser.moves().parse().unwrap()) else { return };
        let time = time_move(browser, column.number());
        let has_ended = !["thinking", "playing"].contains(&browser.status().as_str());
        if has_ended { ending.0.push(time) } else { moves.0.push(time) }
    }
}

fn review_oldest(browser: &Browser, moves: &str) {
    let more = "[data-action=more-games]:not([hidden])";
    while browser.count(more) > 0 {
        let listed = browser.count("[data-history]");
        browser.eval(&format!("$({more:?}).click()"));
        wait_until("more games", || browser.count("[data-history]") > listed);
    }
    assert_eq!(
        browser.string("$$('[data-history]').at(-1).dataset.moves"),
        moves,
        "the last game of the list"
    );
    browser.eval("$$('[data-history]').at(-1).click()");
    browser.await_review();
    assert_eq!(browser.count("#game[data-activity=past]"), 1);
    assert_eq!(browser.count("#review [data-ply][data-after]"), moves.len() as u64);
}

pub(crate) fn run() -> Vec<Target> {
    let (page, games, folder) = (setup::versions().remove(0).page, past_games(), TempDir::new().unwrap());
    let file = folder.path().join("scores.txt");
    fs::write(&file, file_of_scores(&games)).unwrap();
    let profiles = [0, GAMES].map(|count| (count, Browser::launch()));
    profiles.iter().for_each(|(_, browser)| browser.open(&page));
    let [(_, new_player), (_, old_player)] = &profiles;
    import(old_player, &file);

    let samples = take_turns(&profiles, ROUNDS, |(count, browser), round, samples| {
        if *count == 0 {
            browser.visit(&phone::blank_page());
            browser.eval("localStorage.clear()");
        }
        browser.open(&page);
        open_and_play(browser, &page, round, samples);
        // A slowed tab takes CPU time even while it rests.
        phone::set_slowdown(browser, 1);
        browser.visit(&phone::blank_page());
    });
    Times::print_heading(&format!("By the number of past games, CPU slowed {SLOWDOWN} times"));
    let mut targets = Vec::new();
    for (name, (none, many)) in MEASURES.into_iter().zip(samples[0].iter().zip(&samples[1])) {
        none.print(&format!("{name}, 0"));
        many.print(&format!("{name}, {GAMES}"));
        targets.push(Target::at_most(format!("{name}, {GAMES} / 0"), many.median() / none.median(), LIMIT));
    }

    profiles.iter().for_each(|(_, browser)| browser.open(&page));
    assert_eq!([new_player, old_player].map(count_of_games), [1, GAMES + ROUNDS], "the games that are kept");
    review_oldest(old_player, &games[0].0);
    println!("the oldest game was found and reviewed");
    targets
}
