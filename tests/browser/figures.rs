//! Lines and exercises that are played in place, on a small course of their own.

use std::fs;
use std::path::Path;
use std::sync::OnceLock;

use serde_json::{Value, json};
use tempfile::TempDir;
use tests::{Browser, Built, Engine, Pointer, Shared, built, wait_until, words};

use crate::access::{name, tree, with_role};
use crate::layout::is_in_view;
use crate::screens::{script_choose, script_drop};
use crate::{assert_quiet, chromium};

const LINE: &str = "[id='board:1']";
const OPEN_TWO: &str = "[id='board:2']";
const BLOCK: &str = "[id='board:3']";
const TICKS: &str = "$$('.contents a[data-finished]').filter(it => it.querySelector('.tick')?.checkVisibility()).map(it => it.hash).join()";

/// The pages in `tests/data/course`, with the project's Arabic strings.
pub(crate) fn course() -> &'static Built {
    static COURSE: OnceLock<Built> = OnceLock::new();
    COURSE.get_or_init(|| site_with("course-site", &[]))
}

/// The same pages and `files`, built in the folder `name` of `target`.
pub(crate) fn site_with(name: &str, files: &[(&str, &str)]) -> Built {
    let (root, content) = (Path::new(env!("CARGO_MANIFEST_DIR")), TempDir::new().unwrap());
    let arabic = content.path().join("ar");
    fs::create_dir(&arabic).unwrap();
    fs::copy(root.join("../content/ar/strings.toml"), arabic.join("strings.toml")).unwrap();
    for page in fs::read_dir(root.join("data/course")).unwrap().map(Result::unwrap) {
        fs::copy(page.path(), arabic.join(page.file_name())).unwrap();
    }
    files.iter().for_each(|(name, text)| fs::write(content.path().join(name), text).unwrap());
    Built::from(content.path(), &root.join("../target").join(name))
}

fn open(engine: Engine, page: &str) -> Shared {
    let browser = Browser::shared(engine);
    // On a wider window a figure would also be on the big board, which `wall.rs` tests.
    browser.resize(800, 800);
    browser.open(&format!("{}{page}", course().address()));
    browser
}

fn hook(browser: &Browser, figure: &str, name: &str) -> String {
    browser.string(&format!("$({figure:?}).dataset.{name}"))
}

/// The cells of the figure's added discs, in their order.
fn added(browser: &Browser, figure: &str) -> String {
    let cells = format!("{figure} [data-added]");
    browser.string(&format!(
        "$$({cells:?}).sort((a, b) => a.dataset.added - b.dataset.added).map(it => it.dataset.cell).join(' ')"
    ))
}

fn focus(browser: &Browser) -> String {
    browser.string("(at => at.dataset.try || at.dataset.action || at.tagName)(document.activeElement)")
}

#[track_caller]
fn assert_all_in_view(browser: &Browser, figure: &str) {
    for part in [".picture", "figcaption"] {
        assert!(
            is_in_view(browser, &format!("{figure} {part}")),
            "{part} of {figure}: {:?} in {}",
            browser.bounds(figure),
            browser.eval("innerHeight")
        );
    }
}

in_each_engine!(a_line_is_stepped_with_nothing_moving_and_played_on_from_its_step);
fn a_line_is_stepped_with_nothing_moving_and_played_on_from_its_step(engine: Engine) {
    let browser = &open(engine, "#line");
    browser.resize(360, 560);
    browser.eval(&format!("$({LINE:?}).scrollIntoView()"));
    let (forward, play) = ("[data-action=step-forward]", "#line [data-action=play-from]");
    let places = || [LINE, forward, "[data-action=step-back]", play].map(|part| browser.bounds(part));
    let at_start = places();
    for step in ["1", "2", "3", "4", "5", "5"] {
        browser.press(Pointer::Finger, forward);
        wait_until("the step", || hook(browser, LINE, "step") == step);
        // Firefox rounds the scroll position when a button takes the focus.
        let is_still =
            places().as_flattened().iter().zip(at_start.as_flattened()).all(|(a, b)| (a - b).abs() < 1.5);
        assert!(is_still, "at step {step}: {:?} was {at_start:?}", places());
        let shown = browser
            .eval("$$('#line li').filter(it => it.checkVisibility({ visibilityProperty: true })).length");
        assert_eq!(
            (shown, browser.text("#spoken")),
            (json!(1), browser.text(&format!("#line li:nth-child({step})")))
        );
    }
    assert_all_in_view(browser, LINE);
    assert_eq!(added(browser, LINE), "5,1 5,2 3,1 2,1 6,1");
    assert_eq!(
        (browser.count("#line [data-winning]"), browser.count(&format!("{play}[aria-disabled]"))),
        (4, 1)
    );

    browser.act("step-back");
    assert_eq!((browser.count("#line [data-disc]"), browser.count("#line [data-winning]")), (6, 0));
    browser.click(play);
    assert_eq!(browser.moves(), "445532");
    browser.back();
    assert!(browser.shows(LINE) && hook(browser, LINE, "step") == "4");
    assert_quiet(browser);
}

#[test]
fn an_exercise_is_failed_then_solved_and_its_lesson_stays_ticked() {
    let browser = &open(Engine::Chromium, "#line");
    browser.resize(360, 560);
    browser.click("#line [rel=next]");
    browser.click(&format!("{OPEN_TWO} [data-try='7']"));
    assert_eq!(hook(browser, OPEN_TWO, "exercise"), "wrong");
    wait_until("the punishment", || added(browser, OPEN_TWO) == "7,1 5,1 2,1 6,1");
    let refutation = browser.text(&format!("{OPEN_TWO} .reply"));
    assert!(refutation.starts_with("العمود 7 لا ينفع. عند الأحمر قرصان"), "{refutation}");
    assert!(
        browser.text("#spoken").starts_with(&refutation) && !browser.shows(&format!("{OPEN_TWO} details p"))
    );
    assert_all_in_view(browser, OPEN_TWO);

    browser.click(&format!("{OPEN_TWO} [data-try='5']"));
    assert_eq!([hook(browser, OPEN_TWO, "exercise"), added(browser, OPEN_TWO)], ["solved", "5,1"]);
    assert!(browser.shows(&format!("{OPEN_TWO} details p")));
    assert_eq!(browser.text("#spoken"), format!("{} One end is closed.", words("ar", "exercise.correct")));
    assert_all_in_view(browser, OPEN_TWO);
    browser.go("learn");
    assert_eq!(browser.string(TICKS), "#line");

    browser.click(&format!("{BLOCK} [data-try='4']"));
    assert!(browser.text("#spoken").ends_with(&words("ar", "exercise.lesson-finished")));
    browser.reload();
    assert_eq!(
        [hook(browser, BLOCK, "exercise"), added(browser, BLOCK), browser.moves()],
        ["solved", "", ""]
    );
    browser.go("learn");
    assert_eq!(browser.string(TICKS), "#line,#exercises");
    assert_quiet(browser);
}

in_each_engine!(both_work_by_keyboard_alone_and_leave_the_game_alone);
fn both_work_by_keyboard_alone_and_leave_the_game_alone(engine: Engine) {
    let browser = &open(engine, "");
    script_choose(browser, "mode", "two-players");
    script_drop(browser, "12");
    browser.follow("#line");
    let keys = |keys: &str| keys.split(' ').for_each(|key| browser.key(key));
    keys("Tab Tab Enter Enter");
    assert_eq!([focus(browser), hook(browser, LINE, "step")], ["step-forward", "2"]);
    assert!(browser.text("#spoken").contains(&words("ar", "diagram.blunder")));
    for (key, step) in [("ArrowLeft", "3"), ("End", "5"), ("ArrowRight", "4"), ("Home", "0")] {
        keys(key);
        assert_eq!([focus(browser), hook(browser, LINE, "step")], ["step-forward", step]);
    }
    assert_eq!(browser.text("#spoken"), "An open two. الدور للأحمر.");

    keys("Tab Tab Tab Enter Tab");
    assert_eq!(focus(browser), "4");
    keys("Home ArrowLeft Enter");
    assert_eq!([focus(browser), hook(browser, OPEN_TWO, "exercise")], ["1", "wrong"]);
    keys("Tab");
    assert_eq!(focus(browser), "SUMMARY");
    keys("Tab Enter");
    assert_eq!([focus(browser), hook(browser, OPEN_TWO, "exercise")], ["1", "open"]);
    for take_back in ["Escape", "u"] {
        keys("7");
        assert_eq!([focus(browser), hook(browser, OPEN_TWO, "exercise")], ["7", "wrong"]);
        keys(take_back);
        assert_eq!(added(browser, OPEN_TWO), "");
    }
    keys("Home ArrowRight Enter h");
    assert_eq!([focus(browser), hook(browser, OPEN_TWO, "exercise")], ["2", "solved"]);
    assert!(browser.moves() == "12" && !browser.shows("#hint"));
    assert_quiet(browser);
}

#[test]
fn a_screen_reader_is_given_the_board_as_it_stands_and_the_tick() {
    let browser = &open(Engine::Chromium, "#exercises");
    browser.keep_still();
    let has = |role, words: &str| {
        with_role(&tree(browser), role).into_iter().any(|node| name(node).ends_with(words))
    };
    assert!(has("image", "العمود 3: أحمر، أصفر. العمود 4: أحمر."));
    browser.click(&format!("{OPEN_TWO} [data-try='2']"));
    assert!(has("button", "العمود 2، فيه 5 خانات فارغة، أقراصه من الأسفل إلى الأعلى: أصفر"));
    assert!(has("image", "العمود 2: أصفر. العمود 3: أحمر، أصفر. العمود 4: أحمر. حلقة في العمود 2، الصف 1."));
    assert_eq!(browser.eval("document.getAnimations().length"), 0);
    browser.click(&format!("{BLOCK} [data-try='4']"));
    browser.go("learn");
    assert!(has("link", &words("ar", "exercise.tick")));
}

#[test]
fn in_print_and_without_scripts_a_figure_is_at_its_start_with_all_its_words() {
    let browser = &open(Engine::Chromium, "#line");
    let seen = |parts: &str| {
        browser.eval(&format!(
            "$$({parts:?}).filter(it => it.checkVisibility({{ visibilityProperty: true }})).length"
        ))
    };
    let parts = [
        "#line li",
        "#line .caption",
        "#line [data-disc]",
        ".diagram :is(button, .count, .reply)",
        "summary + p",
    ];
    browser.act("step-forward");
    browser.click(&format!("{BLOCK} [data-try='1']"));
    browser.cdp("Emulation.setEmulatedMedia", json!({ "media": "print" }));
    assert_eq!(parts.map(seen), [0, 0, 0, 0, 0]);
    assert_eq!(seen(&format!("{BLOCK} [data-disc]")), 6);
    browser.follow("#guide");
    assert_eq!(parts.map(seen), [5, 1, 2, 0, 0]);

    browser.cdp("Emulation.setEmulatedMedia", json!({ "media": "" }));
    browser.cdp("Emulation.setScriptExecutionDisabled", json!({ "value": true }));
    browser.visit(&course().address());
    assert_eq!(parts.map(seen), [5, 1, 2, 0, 0]);
    browser.click_here(&format!("{OPEN_TWO} summary"));
    assert_eq!(seen("summary + p"), 1);
}

/// Our own course, with the longest words that each of its figures can have.
#[test]
fn each_figure_of_the_guide_fits_a_small_phone() {
    let too_high = "(async figure => {
        const high = new Set(), room = innerHeight - $('.bar').offsetHeight;
        for (const button of figure.querySelectorAll('[data-try], [data-action=step-forward]')) {
            $('#spoken').textContent = '';
            button.click();
            while (!$('#spoken').textContent) await new Promise(done => setTimeout(done));
            // The link to the next lesson may be below the fold.
            figure.querySelector('.pager')?.remove();
            if (figure.offsetHeight > room) high.add(`${figure.id}: ${figure.offsetHeight}`);
        }
        return [...high];
    })";
    let browser = chromium();
    browser.emulate_screen(360, 560);
    browser.keep_still();
    for (language, page) in tests::EDITIONS {
        browser.open(&built().address_of(page));
        let figures = 0..browser.count("[data-script]");
        let found = figures.map(|index| browser.eval(&format!("{too_high}($$('[data-script]')[{index}])")));
        assert_eq!(
            found.filter(|high| *high != json!([])).collect::<Vec<_>>(),
            [Value::Null; 0],
            "{language}"
        );
        assert!(browser.count("[data-moved]") >= 40 && browser.bounds("[data-open] .picture")[2] < 360.0);
    }
    assert_quiet(&browser);
}
