//! Hints and reviews in Chromium, beside the same work in the native build. `docs/performance.md` has the
//! method.

use std::process::ExitCode;

use game::{Computer, Level, Solver};
use tests::{Browser, Times, built, milliseconds, verdict};

const GAMES: u64 = 40;

/// Presses a button, and gives the times at which each of `ends`, JavaScript conditions, first holds.
fn time_until<const N: usize>(browser: &Browser, action: &str, ends: [&str; N]) -> [f64; N] {
    let ends = ends.map(|end| format!("() => {end}")).join(",");
    let times = browser.eval(&format!(
        "new Promise(done => {{
            const ends = [{ends}], times = [], began = performance.now();
            const observer = new MutationObserver(() => {{
                while (ends[times.length]?.()) times.push(performance.now() - began);
                if (times.length == ends.length) observer.disconnect(), done(times);
            }});
            observer.observe($('#game'), {{ subtree: true, attributes: true }});
            $('[data-action={action}]').click();
        }})"
    ));
    std::array::from_fn(|index| times[index].as_f64().unwrap())
}

fn main() -> ExitCode {
    let [mut verdicts, mut hints, mut native_hints, mut reviews, mut native_reviews] =
        [(); 5].map(|()| Times::default());
    let browser = Browser::launch();
    browser.resize(360, 640);
    for seed in 0..GAMES {
        eprintln!("game {} of {GAMES}", seed + 1);
        browser.open(&format!("{}#play=-", built().address()));
        let (mut player, mut twin, mut moves) = (Computer::new(seed), Solver::new(), String::new());
        while let Some(column) = player.choose(Level::Medium, &moves.parse().unwrap()) {
            let all_marked = "!$('[data-column]:not([aria-disabled], [data-verdict])')";
            let [marked, explained] = time_until(&browser, "hint", [all_marked, "$('#hint[data-best]')"]);
            verdicts.0.push(marked);
            hints.0.push(explained);
            native_hints.0.push(milliseconds(|| twin.work_out_hint(&moves.parse().unwrap())).1);
            moves += &column.number().to_string();
            browser.eval(&format!("$('[data-column=\"{}\"]').click()", column.number()));
        }
        // A new page, whose table the hints have not warmed and whose book is still packed.
        browser.open(&built().address());
        reviews.0.extend(time_until(&browser, "review", ["$('#review-progress').hidden"]));
        native_reviews.0.push(milliseconds(|| Solver::new().work_out_review(&moves.parse().unwrap())).1);
    }
    Times::print_heading(&format!("{GAMES} games of medium against medium"));
    verdicts.print("all the verdicts");
    hints.print("the whole hint");
    native_hints.print("  native");
    reviews.print("a whole review");
    native_reviews.print("  native");
    println!("hints, page / native: {:.2}", hints.total() / native_hints.total());
    println!("reviews, page / native: {:.2}", reviews.total() / native_reviews.total());
    verdict(&[
        ("verdicts' median", verdicts.percentile(50), 100.0),
        ("verdicts' 99th percentile", verdicts.percentile(99), 2000.0),
        ("reviews' median", reviews.percentile(50), 2000.0),
    ])
}
