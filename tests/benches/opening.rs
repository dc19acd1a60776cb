//! How soon a newly opened file takes a move on a slowed CPU, and whether anything on the screen shifts.
//! `docs/performance.md` has the method.

use std::process::ExitCode;
use std::thread::sleep;
use std::time::Duration;

use serde_json::json;
use tests::{Browser, Times, built, verdict};

const RUNS: usize = 9;
const SLOWDOWN: u32 = 4;
const LIMIT_MS: f64 = 300.0;
const STORED: &str = include_str!("../data/stored-4.txt");

/// Presses a column in the first free task after the game is ready, and notes paints and shifts.
const PROBE: &str = "
    window.seen = { shift: 0 };
    new MutationObserver((_, observer) => {
        observer.disconnect();
        setTimeout(() => {
            const game = document.getElementById('game'), before = game.dataset.moves;
            game.querySelector('[data-column]').click();
            if (game.dataset.moves != before) seen.moved = performance.now();
        });
    }).observe(document, { subtree: true, attributeFilter: ['data-status'] });
    const watch = (type, note) => new PerformanceObserver(list => list.getEntries().forEach(note)).observe({ type });
    watch('layout-shift', entry => { seen.shift += entry.value; });
    watch('paint', entry => { seen.painted = entry.startTime; });
";

/// When the board was first shown, when it took the move, and the sum of the layout shifts.
fn open_once(width: u32, height: u32, is_returning: bool) -> [f64; 3] {
    let browser = Browser::launch();
    browser.resize(width, height);
    // A file that is not the game gives the browser a process for files, and none of the game's code.
    browser.visit(&built().address_of("sw.js"));
    if is_returning {
        browser.eval(&format!("localStorage.setItem('four-in-a-row', {})", json!(STORED)));
    }
    browser.before_each_page(PROBE);
    // A new browser is busy with its own start for a while, and would take the page's CPU.
    sleep(Duration::from_secs(3));
    browser.cdp("Emulation.setCPUThrottlingRate", json!({ "rate": SLOWDOWN }));
    browser.cdp("Page.navigate", json!({ "url": built().address() }));
    sleep(Duration::from_secs(3));
    serde_json::from_value(browser.eval("[seen.painted, seen.moved, seen.shift]")).expect("it took no move")
}

fn main() -> ExitCode {
    let mut targets = Vec::new();
    let mut shifts = 0.0;
    Times::print_heading(&format!("From opening the file, CPU slowed {SLOWDOWN} times"));
    for (name, width, height, is_returning) in [
        ("phone, first visit", 360, 640, false),
        ("phone, resuming", 360, 640, true),
        ("wide, first visit", 1280, 800, false),
    ] {
        let runs: Vec<_> = (0..RUNS).map(|_| open_once(width, height, is_returning)).collect();
        let [painted, moved] = [0, 1].map(|index| Times(runs.iter().map(|run| run[index]).collect()));
        moved.print(name);
        painted.print("  first painted");
        shifts += runs.iter().map(|run| run[2]).sum::<f64>();
        targets.push((name, moved.percentile(50), LIMIT_MS));
    }
    println!("layout shift in all the runs: {shifts}");
    let status = verdict(&targets);
    if shifts > 0.0 { ExitCode::FAILURE } else { status }
}
