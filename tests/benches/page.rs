//! The main thread's long tasks on a slow phone, beside a frame and another commit's: in a reviewed game, and
//! while hard and perfect play. A page that is left alone must run nothing.

use std::thread::sleep;
use std::time::Duration;

use game::{Computer, Level};
use serde_json::json;
use tests::{Browser, Pointer, wait_until};

use crate::phone::{self, SLOWDOWN};
use crate::setup::{self, Version};
use crate::timing::{Target, Times, take_turns};

const GAMES: usize = 4;
/// A game's long tasks are this many of its longest.
const LONG_TASKS: usize = 10;
const FRAME_MS: f64 = 1000.0 / 60.0;
/// No slower than the other commit, with room for the noise of so few games.
const LIMIT: f64 = 1.25;
const REST: Duration = Duration::from_secs(5);
/// The trace's names for a script that runs, and for a frame that is drawn.
const WORK: [&str; 6] =
    ["TimerFire", "FireAnimationFrame", "FireIdleCallback", "FunctionCall", "UpdateLayoutTree", "Paint"];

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
    /// Each task's time on the CPU, without that for which the system ran something else.
    tasks: Times,
    /// For each game, the mean of its long tasks.
    long_tasks: Times,
    searches: Times,
    games: Vec<String>,
}

/// Each game has a new browser: its first move is cold, and its trace fits in the driver's log.
fn trace(page: &str, seed: usize, settings: &[&str], samples: &mut Samples, play: impl FnOnce(&Browser)) {
    let browser = Browser::launch_tracing_only("disabled-by-default-devtools.timeline");
    browser.before_each_page(PROBE);
    browser.open(page);
    for control in settings {
        // It may be in a closed sheet.
        browser.eval(&format!("$({control:?}).click()"));
    }
    phone::emulate(&browser, seed);
    browser.open(page);
    browser.eval("void performance.mark('begin')");
    play(&browser);
    browser.settle();
    browser.eval("void performance.mark('end')");

    let events = browser.traced();
    let tasks = events.iter().filter(|event| event["name"] == "RunTask");
    let tasks = Times(tasks.filter_map(|task| Some(task["tdur"].as_f64()? / 1000.0)).collect());
    samples.long_tasks.0.push(tasks.longest_first()[..LONG_TASKS].iter().sum::<f64>() / LONG_TASKS as f64);
    samples.tasks.0.extend(tasks.0);
    samples.games.push(browser.moves());
}

fn press_column(browser: &Browser, column: u8) {
    browser.press(Pointer::Mouse, &format!("#game [data-column='{column}']"));
}

/// A game for two, so that every version gets the same moves, with threats shown and a hint at each of red's moves.
fn reviewed_game(version: &Version, seed: usize, samples: &mut Samples) {
    trace(
        &version.page,
        seed,
        &["[name=mode][value=two-players]", "[data-action=threats]"],
        samples,
        |browser| {
            let (mut player, mut moves) = (Computer::new(seed as u64), String::new());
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
        },
    );
}

fn game_against(level: Level, version: &Version, seed: usize, samples: &mut Samples) {
    let mut searches = Vec::new();
    trace(&version.page, seed, &[&format!("[name=level][value={}]", level.name())], samples, |browser| {
        browser.play_out(Level::Medium, seed as u64, |column| {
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

/// Prints each version's figures, and gives the targets beside the other commit.
fn report(title: &str, versions: &[Version], samples: &[Samples]) -> Vec<Target> {
    Times::print_heading(&format!("{GAMES} games {title}, CPU slowed {SLOWDOWN} times"));
    for (Version { name, .. }, samples) in versions.iter().zip(samples) {
        samples.tasks.print(&format!("{name}, a task"));
        samples.long_tasks.print("  a game's long tasks");
        if !samples.searches.0.is_empty() {
            samples.searches.print("  a search");
        }
        let late = samples.tasks.0.iter().filter(|&&time| time > FRAME_MS).count();
        println!("  {late} tasks were longer than a frame");
    }
    let [own, other] = samples else { return Vec::new() };
    if own.games != other.games {
        println!("the computer answered differently in the two pages");
    }
    let measures =
        [("long tasks", &own.long_tasks, &other.long_tasks), ("searches", &own.searches, &other.searches)];
    let target = |(name, own, other): (&str, &Times, &Times)| {
        Target::at_most(
            format!("{name} {title} / {}'s", versions[1].name),
            own.total() / other.total(),
            LIMIT,
        )
    };
    measures.into_iter().filter(|(_, own, _)| !own.0.is_empty()).map(target).collect()
}

/// How many timers, scripts and frames the page runs in [`REST`], once `lead_up` and its animations are over.
fn work_at_rest(page: &str, lead_up: impl FnOnce(&Browser)) -> f64 {
    let browser = Browser::launch_tracing_only("devtools.timeline");
    browser.open(page);
    lead_up(&browser);
    browser.settle();
    sleep(Duration::from_secs(2));
    // `eval` would show in the trace as a script.
    let mark = |name| {
        browser.cdp("Runtime.evaluate", json!({ "expression": format!("performance.mark('{name}')") }))
    };
    mark("begin");
    sleep(REST);
    mark("end");
    browser.traced().iter().filter(|event| WORK.iter().any(|name| event["name"] == *name)).count() as f64
}

fn rest_targets(page: &str) -> [Target; 3] {
    let after_hint = work_at_rest(page, |browser| {
        browser.act("sound");
        browser.key("4");
        browser.await_reply();
        browser.key("h");
        browser.await_hint();
    });
    let in_review = work_at_rest(page, |browser| {
        browser.choose("mode", "two-players");
        browser.type_keys("1514171");
        browser.act("review");
        browser.await_review();
    });
    let with_timer = work_at_rest(page, |browser| drop(browser.eval("setInterval(() => {}, 1000)")));
    [
        Target::at_most("work at rest, after a sound and a hint", after_hint, 0.0),
        Target::at_most("work at rest, in a review", in_review, 0.0),
        Target::within("work at rest, with a timer added on purpose", with_timer, 1.0..=f64::INFINITY),
    ]
}

pub(crate) fn run() -> Vec<Target> {
    let versions = setup::versions();
    let mut targets = report("with a review", &versions, &take_turns(&versions, GAMES, reviewed_game));
    for level in [Level::Hard, Level::Perfect] {
        let samples = take_turns(&versions, GAMES, |version, seed, samples| {
            game_against(level, version, seed, samples)
        });
        targets.extend(report(&format!("against {}", level.name()), &versions, &samples));
    }
    targets.extend(rest_targets(&versions[0].page));
    targets
}
