//! How the page behaves on a slowed CPU while hard plays, while perfect plays, and while the coach works.
//! `docs/performance.md` has the method.

use std::process::ExitCode;
use std::thread::sleep;
use std::time::Duration;

use game::Level;
use serde_json::json;
use tests::{Browser, Pointer, Times, built, verdict};

const GAMES: u64 = 4;
const SLOWDOWN: u32 = 4;
const TASK_LIMIT_MS: f64 = 50.0;
const FRAME_MS: f64 = 16.0;
const SEARCH_LIMIT_MS: f64 = 250.0;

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
    searches: Times,
}

/// Each game has a new browser: its first move is cold, and its trace fits in the driver's log.
fn measure_game(level: Level, coached: bool, seed: u64, samples: &mut Samples) {
    let browser = Browser::launch_tracing();
    browser.resize(360, 640);
    browser.before_each_page(PROBE);
    browser.before_each_page(&format!("Math.random = () => {seed} / {GAMES};"));
    browser.open(&built().address());
    browser.choose("level", level.name());
    if coached {
        browser.act("threats");
    }
    // A new browser is busy with its own start for a while, and would take the page's CPU.
    sleep(Duration::from_secs(3));
    browser.cdp("Emulation.setCPUThrottlingRate", json!({ "rate": SLOWDOWN }));
    browser.open(&built().address());
    browser.eval("void performance.mark('begin')");
    browser.play_out(Level::Medium, seed, |column| {
        if coached {
            browser.press(Pointer::Mouse, "[data-action=hint]");
            browser.await_hint();
        }
        let discs = browser.moves().len();
        browser.press(Pointer::Mouse, &format!("[data-column='{column}']"));
        let search = browser.eval(SEARCH_TIME).as_f64().unwrap();
        if browser.moves().len() == discs + 2 {
            samples.searches.0.push(search);
        }
    });
    if coached {
        browser.press(Pointer::Mouse, "[data-action=review]");
        browser.await_review();
        for key in ["Home", "ArrowLeft", "End", "ArrowRight", "Escape"] {
            browser.settle();
            browser.key(key);
        }
    }
    browser.settle();
    browser.eval("void performance.mark('end')");
    let tasks = browser.traced();
    let times = |clock| {
        tasks
            .iter()
            .filter(|event| event["name"] == "RunTask")
            .filter_map(move |task| Some(task[clock].as_f64()? / 1000.0))
    };
    samples.tasks.0.extend(times("dur"));
    samples.tasks_on_cpu.0.extend(times("tdur"));
}

fn measure(level: Level, coached: bool) -> Samples {
    let mut samples = Samples::default();
    for seed in 0..GAMES {
        eprintln!("game {} of {GAMES}", seed + 1);
        measure_game(level, coached, seed, &mut samples);
    }
    let help = if coached { " with the coach" } else { "" };
    Times::print_heading(&format!(
        "{GAMES} games against {}{help}, CPU slowed {SLOWDOWN} times",
        level.name()
    ));
    samples.tasks.print("main-thread task");
    samples.tasks_on_cpu.print("  its CPU time");
    samples.searches.print("search in the page");
    println!("tasks over {FRAME_MS} ms: {}", samples.tasks.0.iter().filter(|&&task| task > FRAME_MS).count());
    samples
}

fn main() -> ExitCode {
    let (hard, perfect) = (measure(Level::Hard, false), measure(Level::Perfect, false));
    let coach = measure(Level::Medium, true);
    verdict(&[
        ("hard's longest search", hard.searches.percentile(100), SEARCH_LIMIT_MS),
        ("hard's longest task", hard.tasks.percentile(100), TASK_LIMIT_MS),
        ("perfect's longest task", perfect.tasks.percentile(100), TASK_LIMIT_MS),
        ("the coach's longest task", coach.tasks.percentile(100), TASK_LIMIT_MS),
    ])
}
