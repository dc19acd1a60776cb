//! What the page holds after many games, and what it runs while nobody touches it.
//! `docs/performance.md` has the method.

use std::process::ExitCode;
use std::thread::sleep;
use std::time::Duration;

use serde_json::json;
use tests::{Browser, built, verdict};

const IDLE: Duration = Duration::from_secs(5);
/// The trace's names for a script that runs, and for a frame that is drawn.
const WORK: [&str; 6] =
    ["TimerFire", "FireAnimationFrame", "FireIdleCallback", "FunctionCall", "UpdateLayoutTree", "Paint"];
/// The last is the browser's own, which grows as it optimises what runs often, and has no target.
const KINDS: [&str; 5] =
    ["wasm memory, bytes", "JavaScript data, bytes", "DOM nodes", "event listeners", "compiled code, bytes"];
/// The kinds of thing in the heap that a script makes.
const DATA: [&str; 7] =
    ["object", "array", "closure", "string", "concatenated string", "sliced string", "regexp"];

/// What a player does before they leave the page alone.
type LeadUp = fn(&Browser);

/// Takes the waiting out of the page's timers, and gives `play(count)`: random games at each level and for
/// two, every tenth with a hint and a review.
const PLAYER: &str = "
    WebAssembly.instantiate = (make => (...all) => make(...all).then(made =>
        (window.memory = made.instance.exports.memory, made)))(WebAssembly.instantiate);
    window.setTimeout = (later => (act, time, argument) => later(act, 0, argument))(setTimeout);
    const find = selector => document.querySelector(selector);
    const until = async isDone => { while (!isDone()) await new Promise(done => setTimeout(done)); };
    const choices = 'easy easy medium medium hard perfect two-players two-players computer easy'.split(' ');
    window.play = async count => {
        await until(() => find('#game[data-status]'));
        for (let number = 0; number < count; number++) {
            const [game, isCoached] = [find('#game').dataset, number % 10 == 9];
            find(`[value=${choices[number % 10]}]`).click();
            while (game.status == 'playing') {
                if (isCoached && game.moves.length == 4) {
                    find('[data-action=hint]').click();
                    await until(() => find('#hint[data-best]'));
                }
                find(`[data-column='${1 + Math.floor(Math.random() * 7)}']`).click();
                await until(() => game.status != 'thinking');
            }
            if (isCoached) {
                find('[data-action=review]').click();
                await until(() => find('#review-progress').hidden);
            }
            find('[data-action=new-game]').click();
        }
        await new Promise(done => requestAnimationFrame(() => setTimeout(done)));
    };
";

/// In the order of [`KINDS`], with all garbage collected.
fn held(browser: &Browser) -> [f64; 5] {
    let heap = browser.heap();
    let bytes = |kinds: &[&str]| {
        json!(
            heap.iter()
                .filter(|(kind, _)| kinds.contains(&kind.as_str()))
                .map(|(_, bytes)| bytes)
                .sum::<u64>()
        )
    };
    let dom = browser.cdp("Memory.getDOMCounters", json!({}));
    [
        &browser.eval("memory.buffer.byteLength"),
        &bytes(&DATA),
        &dom["nodes"],
        &dom["jsEventListeners"],
        &bytes(&["code"]),
    ]
    .map(|figure| figure.as_f64().unwrap())
}

/// Each count has its own browser and the same few commands, since every command leaves something in the heap.
fn held_after(games: u32) -> [f64; 5] {
    let browser = Browser::launch();
    browser.resize(360, 640);
    browser.before_each_page(&format!("{{ {PLAYER} }}"));
    browser.visit(&built().address());
    browser.cdp("Runtime.evaluate", json!({ "expression": format!("play({games})"), "awaitPromise": true }));
    assert_eq!(
        browser.scores().split(',').take(3).map(|count| count.parse::<u32>().unwrap()).sum::<u32>(),
        games
    );
    held(&browser)
}

/// How many pieces of work the page does in [`IDLE`], once `lead_up` and its animations are over.
fn idle_work(lead_up: LeadUp) -> usize {
    let browser = Browser::launch_tracing_only("devtools.timeline");
    browser.open(&built().address());
    lead_up(&browser);
    browser.settle();
    sleep(Duration::from_secs(2));
    let mark = |name| {
        browser.cdp("Runtime.evaluate", json!({ "expression": format!("performance.mark('{name}')") }))
    };
    mark("begin");
    sleep(IDLE);
    mark("end");
    browser.traced().iter().filter(|event| WORK.iter().any(|name| event["name"] == *name)).count()
}

fn main() -> ExitCode {
    let [few, many] = [100, 1000].map(held_after);
    println!("{:<24}{:>12}{:>12}", "after games", 100, 1000);
    let targets = [0, 1, 2, 3, 4].map(|index| (KINDS[index], many[index], few[index]));
    for (kind, many, few) in targets {
        println!("{kind:<24}{few:>12}{many:>12}");
    }
    let lead_ups: [(&str, LeadUp); 3] = [
        ("newly opened", |_| ()),
        ("with sound and a hint", |browser| {
            browser.act("sound");
            browser.key("4");
            browser.await_reply();
            browser.key("h");
            browser.await_hint();
        }),
        ("in a review", |browser| {
            browser.choose("mode", "two-players");
            browser.type_keys("1514171");
            browser.act("review");
            browser.await_review();
        }),
    ];
    let mut work = 0;
    for (state, lead_up) in lead_ups {
        let count = idle_work(lead_up);
        println!("timers, scripts and frames in {IDLE:?}, {state}: {count}");
        work += count;
    }
    let control = idle_work(|browser| drop(browser.eval("setInterval(() => {}, 1000)")));
    println!("the same with a timer added, which must be seen: {control}");
    let status = verdict(&targets[..4]);
    if work > 0 || control == 0 { ExitCode::FAILURE } else { status }
}
