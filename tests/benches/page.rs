//! The main thread's long tasks on a slowed CPU, beside the released page's: in a reviewed game, and while hard
//! and perfect play. `docs/performance.md` has the method.

use std::process::ExitCode;
use std::thread::sleep;
use std::time::Duration;

use game::{Computer, Level};
use serde_json::json;
use tests::{Browser, Built, PAGES, Pointer, Times, beside_released, verdict, wait_until};

const REVIEWED_GAMES: u64 = 4;
const GAMES_A_LEVEL: u64 = 4;
const SLOWDOWN: u32 = 4;
/// A game's long tasks are this many of its longest.
const LONG_TASKS: usize = 10;
const REVIEW_LIMIT: f64 = 0.8;
/// No worse than the released page, with room for the noise of so few games.
const PLAY_LIMIT: f64 = 1.25;

/// Notes when the last click began and the last slice ended, without changing the page.
const PROBE: &str = "
    const { set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, 'onmessage');
    Object.defineProperty(MessagePort.prototype, 'onmessage', { set(slice) {
        set.call(this, (event) => { slice(event); window.slicedAt = performance.now(); });
    } });
    addEventListener('click', () => { window.clickedAt = performance.now(); }, true);
";
/// Waits for the reply without polling, which would add tasks of its own.
const SEARCH_TIME: &str = "new Promise(done => {
    const check = () => $('#game').dataset.status == 'thinking' || done(slicedAt - clickedAt);
    new MutationObserver((_, observer) => { observer.disconnect(); check(); })
        .observe($('#game'), { attributeFilter: ['data-moves'] });
    check();
})";

#[derive(Default)]
struct Samples {
    tasks: Times,
    /// The same tasks, less the time for which the system gave their thread no CPU.
    tasks_on_cpu: Times,
    /// For each game, the mean of its long tasks' time on the CPU.
    long_tasks: Times,
    searches: Times,
    games: Vec<String>,
}

/// Each game has a new browser: its first move is cold, and its trace fits in the driver's log.
fn trace(site: &Built, seed: u64, settings: &[&str], samples: &mut Samples, play: impl FnOnce(&Browser)) {
    let browser = Browser::launch_tracing();
    browser.resize(360, 640);
    browser.before_each_page(PROBE);
    browser.before_each_page(&format!("Math.random = () => {seed} / 16;"));
    browser.open(&site.address());
    for control in settings {
        // It may be in a closed sheet.
        browser.eval(&format!("$({control:?}).click()"));
    }
    // A new browser is busy with its own start for a while, and would take the page's CPU.
    sleep(Duration::from_secs(2));
    browser.cdp("Emulation.setCPUThrottlingRate", json!({ "rate": SLOWDOWN }));
    browser.open(&site.address());
    browser.eval("void performance.mark('begin')");
    play(&browser);
    browser.settle();
    browser.eval("void performance.mark('end')");

    let events = browser.traced();
    let tasks = events.iter().filter(|event| event["name"] == "RunTask");
    let [on_clock, on_cpu] = ["dur", "tdur"]
        .map(|clock| Times(tasks.clone().filter_map(|task| Some(task[clock].as_f64()? / 1000.0)).collect()));
    samples.long_tasks.0.push(on_cpu.mean_of_longest(LONG_TASKS));
    samples.tasks.0.extend(on_clock.0);
    samples.tasks_on_cpu.0.extend(on_cpu.0);
    samples.games.push(browser.moves());
}

fn press_column(browser: &Browser, column: u8) {
    browser.press(Pointer::Mouse, &format!("#game [data-column='{column}']"));
}

/// A game for two, so that both pages get the same moves, with threats shown and a hint at each of red's moves.
fn reviewed_game(site: &Built, seed: u64, samples: &mut Samples) {
    trace(site, seed, &["[name=mode][value=two-players]", "[data-action=threats]"], samples, |browser| {
        let (mut player, mut moves) = (Computer::new(seed), String::new());
        while let Some(column) = player.choose(Level::Medium, &moves.parse().unwrap()) {
            if moves.len().is_multiple_of(2) {
                browser.key("h");
                browser.await_hint();
            }
            press_column(browser, column.number());
            moves += &column.number().to_string();
            wait_until("the disc to drop", || browser.moves() == moves);
        }
        browser.settle();
        browser.press(Pointer::Mouse, "[data-action=review]");
        browser.await_review();
        for key in ["Home", "ArrowLeft", "End", "ArrowRight", "Escape"] {
            browser.settle();
            browser.key(key);
        }
    });
}

fn game_against(level: Level, site: &Built, seed: u64, samples: &mut Samples) {
    let mut searches = Vec::new();
    trace(site, seed, &[&format!("[name=level][value={}]", level.name())], samples, |browser| {
        browser.play_out(Level::Medium, seed, |column| {
            let discs = browser.moves().len();
            press_column(browser, column);
            let search = browser.eval(SEARCH_TIME).as_f64().unwrap();
            if browser.moves().len() == discs + 2 {
                searches.push(search);
            }
        });
    });
    samples.searches.0.extend(searches);
}

/// Prints both pages' figures, and gives the ratio of their long tasks.
fn report(title: &str, pages: &[Samples; 2]) -> f64 {
    Times::print_heading(&format!("{title}, CPU slowed {SLOWDOWN} times"));
    for (page, samples) in PAGES.iter().zip(pages) {
        samples.tasks.print(&format!("{page}, a task"));
        samples.tasks_on_cpu.print("  its CPU time");
        samples.long_tasks.print("  a game's long tasks");
        if !samples.searches.0.is_empty() {
            samples.searches.print("  a search");
        }
    }
    let [released, new] = pages;
    if new.games != released.games {
        println!("the computer answered differently in the two pages");
    }
    new.long_tasks.total() / released.long_tasks.total()
}

fn main() -> ExitCode {
    let reviewed = beside_released(REVIEWED_GAMES, reviewed_game);
    let [hard, perfect] = [Level::Hard, Level::Perfect].map(|level| {
        beside_released(GAMES_A_LEVEL, |site, seed, samples| game_against(level, site, seed, samples))
    });
    let [released_search, new_search] = hard.each_ref().map(|samples| samples.searches.percentile(50));
    verdict(&[
        ("a reviewed game's long tasks, new / released", report("Reviewed games", &reviewed), REVIEW_LIMIT),
        ("long tasks against hard, new / released", report("Against hard", &hard), PLAY_LIMIT),
        ("long tasks against perfect, new / released", report("Against perfect", &perfect), PLAY_LIMIT),
        ("hard's median search, new / released", new_search / released_search, PLAY_LIMIT),
    ])
}
