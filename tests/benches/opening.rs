//! How soon a newly opened file takes a move on a slowed CPU, and whether anything on the screen shifts.
//! `docs/performance.md` has the method.

use std::fs;
use std::process::ExitCode;
use std::thread::sleep;
use std::time::Duration;

use serde_json::json;
use tempfile::TempDir;
use tests::{Browser, Times, built, file_address, verdict};

const RUNS: usize = 7;
const SLOWDOWN: u32 = 4;
const LIMIT_MS: f64 = 300.0;

/// Presses a column in the first free task after the game is ready, and notes paints and shifts.
const PROBE: &str = "
    window.seen = { shifts: [] };
    new MutationObserver((_, observer) => {
        observer.disconnect();
        setTimeout(() => {
            const game = document.getElementById('game'), before = game.dataset.moves;
            game.querySelector('[data-column]').click();
            if (game.dataset.moves != before) seen.moved = performance.now();
        });
    }).observe(document, { subtree: true, attributeFilter: ['data-status'] });
    const watch = (type, note) => new PerformanceObserver(list => list.getEntries().forEach(note)).observe({ type });
    watch('layout-shift', entry => { seen.shifts.push(entry); });
    watch('paint', entry => { seen.painted = entry.startTime; });
";
const FIGURES: &str = "[seen.painted, seen.moved || 0, ...[true, false].map(isBefore =>
    seen.shifts.filter(it => it.startTime < seen.moved == isBefore).reduce((sum, it) => sum + it.value, 0))]";

/// When the page was first painted, when it took the move (0 for none), and its layout shifts before and after that.
fn open(browser: &Browser, address: &str) -> [f64; 4] {
    browser.cdp("Page.navigate", json!({ "url": address }));
    sleep(Duration::from_secs(3));
    serde_json::from_value(browser.eval(FIGURES)).unwrap()
}

/// Opens `address` in a new browser, and then again, which resumes the game.
fn open_twice(address: &str, width: u32, height: u32) -> [[f64; 4]; 2] {
    let browser = Browser::launch();
    browser.resize(width, height);
    // A file that is not the game gives the browser a process for files, and none of the game's code.
    browser.visit(&built().address_of("sw.js"));
    browser.before_each_page(PROBE);
    // A new browser is busy with its own start for a while, and would take the page's CPU.
    sleep(Duration::from_secs(3));
    browser.cdp("Emulation.setCPUThrottlingRate", json!({ "rate": SLOWDOWN }));
    [open(&browser, address), open(&browser, &format!("{address}?again"))]
}

fn main() -> ExitCode {
    let folder = TempDir::new().unwrap();
    let bare = folder.path().join("bare.html");
    fs::write(&bare, "<!doctype html><meta charset=utf-8><h1>أربعة في صف</h1>").unwrap();
    let pages =
        [(file_address(&bare), 360, 640), (built().address(), 360, 640), (built().address(), 1280, 800)];
    let runs: Vec<_> = (0..RUNS)
        .map(|_| pages.each_ref().map(|(address, width, height)| open_twice(address, *width, *height)))
        .collect();
    let times = |page: usize, visit: usize, figure: usize| {
        Times(runs.iter().map(|run| run[page][visit][figure]).collect())
    };

    let (mut targets, mut shifts) = (Vec::new(), [0.0; 2]);
    for (visit, name) in ["a first opening", "a second opening"].into_iter().enumerate() {
        Times::print_heading(&format!("From {name}, CPU slowed {SLOWDOWN} times"));
        times(0, visit, 0).print("a bare title, painted");
        for (page, screen) in [(1, "phone"), (2, "wide")] {
            let moved = times(page, visit, 1);
            assert!(moved.percentile(0) > 0.0, "the board took no move");
            times(page, visit, 0).print(&format!("{screen}, painted"));
            moved.print(&format!("{screen}, move taken"));
            shifts = [0, 1].map(|part| times(page, visit, 2 + part).percentile(100).max(shifts[part]));
        }
        targets.push((name, times(1, visit, 1).percentile(50), LIMIT_MS));
    }
    println!("the most layout shift in a run: {} until the move, {:.5} after it", shifts[0], shifts[1]);
    let status = verdict(&targets);
    if shifts[0] > 0.0 { ExitCode::FAILURE } else { status }
}
