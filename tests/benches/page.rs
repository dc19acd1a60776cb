//! How the page behaves while hard plays, on a slowed CPU. `docs/performance.md` has the method.

use std::hint::black_box;
use std::process::ExitCode;
use std::thread::sleep;
use std::time::{Duration, Instant};

use game::{Computer, Game, Level};
use serde_json::{Value, json};
use tests::{Browser, Pointer, built};

const GAMES: u64 = 10;
const SLOWDOWN: u32 = 4;
const TASK_LIMIT_MS: f64 = 50.0;
const FRAME_MS: f64 = 16.0;
const SEARCH_LIMIT_MS: f64 = 250.0;

/// Notes when the last click began and when the last slice ended, without changing the page.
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

/// Times in milliseconds.
#[derive(Default)]
struct Samples {
    tasks: Vec<f64>,
    /// The same tasks, less the time for which the system gave their thread no CPU.
    tasks_on_cpu: Vec<f64>,
    searches: Vec<f64>,
    native: Vec<f64>,
}

/// Each game has a new browser: its first move is cold, and its trace fits in the driver's log.
fn measure_game(seed: u64, samples: &mut Samples) {
    let browser = Browser::launch_tracing();
    browser.resize(360, 640);
    browser.before_each_page(PROBE);
    browser.before_each_page(&format!("Math.random = () => {seed} / {GAMES};"));
    browser.open(&built().address());
    browser.choose("level", "hard");
    browser.eval("scrollTo(0, 0)");
    // A new browser is busy with its own start for a while, and would take the page's CPU.
    sleep(Duration::from_secs(3));
    browser.cdp("Emulation.setCPUThrottlingRate", json!({ "rate": SLOWDOWN }));
    browser.eval("void performance.mark('begin')");
    browser.play_out(Level::Medium, seed, |column| {
        let game: Game = format!("{}{column}", browser.moves()).parse().unwrap();
        let start = Instant::now();
        let has_reply = black_box(Computer::new(seed).choose(Level::Hard, &game)).is_some();
        let native = start.elapsed().as_secs_f64() * 1000.0;
        browser.press(Pointer::Mouse, &format!("[data-column='{column}']"));
        if has_reply {
            samples.searches.push(browser.eval(SEARCH_TIME).as_f64().unwrap());
            samples.native.push(native);
        }
    });
    browser.settle();
    browser.eval("void performance.mark('end')");
    let tasks = main_thread_tasks(&browser.log("performance"));
    let times = |clock| tasks.iter().filter_map(move |task| Some(task[clock].as_f64()? / 1000.0));
    samples.tasks.extend(times("dur"));
    samples.tasks_on_cpu.extend(times("tdur"));
}

fn main() -> ExitCode {
    let mut samples = Samples::default();
    for seed in 0..GAMES {
        eprintln!("game {} of {GAMES}", seed + 1);
        measure_game(seed, &mut samples);
    }
    let Samples { mut tasks, mut tasks_on_cpu, mut searches, mut native } = samples;

    println!("{GAMES} games against hard, CPU slowed {SLOWDOWN} times, in ms");
    println!("{:<20}{:>8}{:>8}{:>8}{:>8}", "", "count", "median", "99 %", "longest");
    let longest_task = report("main-thread task", &mut tasks);
    report("  its CPU time", &mut tasks_on_cpu);
    let longest_search = report("search in the page", &mut searches);
    report("native, full speed", &mut native);
    let over_a_frame = tasks.iter().filter(|&&task| task > FRAME_MS).count();
    let ratio = searches.iter().sum::<f64>() / native.iter().sum::<f64>();
    println!("tasks over {FRAME_MS} ms: {over_a_frame}");
    println!("longest task / {TASK_LIMIT_MS} ms: {:.2}", longest_task / TASK_LIMIT_MS);
    println!("longest search / {SEARCH_LIMIT_MS} ms: {:.2}", longest_search / SEARCH_LIMIT_MS);
    println!("all searches, page / native: {ratio:.1}");
    if longest_task < TASK_LIMIT_MS && longest_search < SEARCH_LIMIT_MS {
        return ExitCode::SUCCESS;
    }
    eprintln!("a target was missed");
    ExitCode::FAILURE
}

/// Each task between the two marks, on the thread that left them.
fn main_thread_tasks(log: &[Value]) -> Vec<Value> {
    let message = |entry: &Value| serde_json::from_str::<Value>(entry["message"].as_str().unwrap()).unwrap();
    let events: Vec<Value> = log.iter().map(|entry| message(entry)["message"]["params"].take()).collect();
    let mark = |name| events.iter().find(|event| event["name"] == name).expect("the trace is not whole");
    let (begin, end) = (mark("begin"), mark("end"));
    let on_thread =
        events.iter().filter(|event| event["pid"] == begin["pid"] && event["tid"] == begin["tid"]);
    on_thread
        .filter(|event| event["name"] == "RunTask")
        .filter(|task| (begin["ts"].as_f64()..end["ts"].as_f64()).contains(&task["ts"].as_f64()))
        .cloned()
        .collect()
}

/// Prints a row, and gives the longest time.
fn report(name: &str, times: &mut [f64]) -> f64 {
    times.sort_by(f64::total_cmp);
    let at = |percent: usize| times[(times.len() - 1) * percent / 100];
    println!("{name:<20}{:>8}{:>8.1}{:>8.1}{:>8.1}", times.len(), at(50), at(99), at(100));
    at(100)
}
