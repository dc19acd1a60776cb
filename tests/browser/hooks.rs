//! The released hooks and anchors work from every screen, and what the page says or does is in view.

use std::cell::Cell;
use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;
use tests::{Browser, Engine, Source, Visit, built, wait_until};

use crate::screens::{
    DIAGRAM, PAGES, await_in_view, diagram_moves, screen, script_act, script_choose, script_click,
    script_drop,
};
use crate::{assert_quiet, chromium, phone};

const TIPS: [&str; 5] = ["centre", "double-threat", "under-a-threat", "rows", "block-early"];
const OTHER_SCREENS: [&str; 3] = ["#rows", "#/puzzles", "#/progress"];
const BOARD: &str = "#game .board";
const SCORES: &str = "four-in-a-row 4\nred 3\nyellow 4\nfastest.medium 9\n";

/// A small phone, on which each hook is clicked by a script while another screen is shown.
struct Elsewhere {
    browser: Visit,
    /// How often the board has been left.
    departures: Cell<usize>,
}

impl Elsewhere {
    fn new() -> Self {
        let browser = phone();
        browser.keep_still();
        browser.resize(360, 560);
        browser.open_with_stored(&browser.home, SCORES);
        Self { browser, departures: Cell::new(0) }
    }

    /// Goes to each of the other screens in turn by a link, which leaves the board as it is.
    fn leave(&self) -> &Browser {
        let turn = self.departures.replace(self.departures.get() + 1);
        self.browser.eval(&format!(
            "(link => (link.href = {:?}, document.body.append(link), link.click(), link.remove()))(document.createElement('a'))",
            OTHER_SCREENS[turn % OTHER_SCREENS.len()]
        ));
        &self.browser
    }

    /// Clicks the button, and waits until `result` is in view.
    #[track_caller]
    fn act(&self, action: &str, result: &str) {
        script_act(self.leave(), action);
        await_in_view(&self.browser, result);
    }

    /// Clicks the button, and checks that the board is in view with `moves` on it.
    #[track_caller]
    fn act_on_board(&self, action: &str, moves: &str) {
        self.act(action, BOARD);
        assert_eq!(self.browser.moves(), moves, "after {action}");
    }
}

#[test]
fn every_released_hook_works_and_shows_its_result() {
    let page = Elsewhere::new();
    check_settings(&page);
    check_playing(&page);
    check_review(&page);
    check_side_activities(&page);
    check_scores_and_files(&page);
    assert_quiet(&page.browser);
}

fn check_settings(page: &Elsewhere) {
    let browser = &page.browser;
    for (name, value) in
        [("level", "easy"), ("color", "yellow"), ("level", "medium"), ("mode", "two-players")]
    {
        script_choose(page.leave(), name, value);
        await_in_view(browser, BOARD);
        assert_eq!(browser.string(&format!("$('[name={name}]:checked').value")), value);
        browser.await_reply();
        assert_eq!(browser.moves().len(), usize::from(["yellow", "medium"].contains(&value)));
    }
    assert_eq!(browser.count("[name=level]:disabled, [name=color]:disabled"), 6);
    for moves in ["", "3"] {
        script_click(page.leave(), "[name=shortcuts]");
        browser.go("play");
        browser.key("3");
        assert_eq!(browser.moves(), moves);
    }
    for switch in ["sound", "vibration", "alternate"] {
        for is_pressed in [1, 0] {
            script_act(page.leave(), switch);
            assert_eq!(browser.count(&format!("[data-action={switch}][aria-pressed=true]")), is_pressed);
        }
    }
}

fn check_playing(page: &Elsewhere) {
    let browser = &page.browser;
    for number in ["3", "4", "4", "5", "2"] {
        script_drop(page.leave(), number);
        await_in_view(browser, BOARD);
    }
    assert_eq!(browser.count("#game [data-cell='2,1'][data-disc=yellow]"), 1);
    page.act_on_board("undo", "33445");
    page.act_on_board("redo", "334452");
    page.act_on_board("new-game", "");
    await_in_view(browser, "[data-action=restore]");
    page.act_on_board("restore", "334452");

    for (switch, mark) in [
        ("threats", "[data-cell='6,1'][data-threat=red]"),
        ("verdicts", "[data-column='6'][data-verdict=win]"),
    ] {
        page.act(switch, BOARD);
        wait_until(mark, || browser.count(&format!("#game {mark}")) == 1);
        page.act(switch, BOARD);
        assert_eq!(browser.count(&format!("#game {mark}")), 0);
    }
    page.act("hint", BOARD);
    browser.await_hint();
    await_in_view(browser, "#hint[data-best='6'][data-reason]");
    await_in_view(browser, "#game [data-column='6']");
    assert_eq!(browser.count("#game [data-cell='6,1'][data-mark=best]"), 1);
    page.act("share", "#outgoing-text:focus");
    assert_eq!(browser.string("$('#outgoing-text').value"), "334452");
    script_act(browser, "close-sharing");
    assert!(!browser.shows("#outgoing-text"));
}

fn check_review(page: &Elsewhere) {
    let browser = &page.browser;
    script_drop(page.leave(), "6");
    assert_eq!((browser.status().as_str(), browser.count("#game [data-winning]")), ("red", 4));
    page.act("review", "#review ol");
    browser.await_review();
    assert_eq!(browser.count("#review [data-ply][data-before][data-after]"), 7);
    page.act_on_board("review-back", "334");
    page.act_on_board("review-forward", "3344");
    page.act_on_board("review-next-mistake", "3");
    page.act_on_board("review-close", "3344526");
    page.act("review", "#review ol");
    browser.await_review();
    page.act_on_board("review-retry", "334");
}

fn check_side_activities(page: &Elsewhere) {
    let browser = &page.browser;
    page.act("paste", "[name=pasted]:focus");
    browser.eval("$('[name=pasted]').value = '48'");
    page.act("open-pasted", "#paste-error");
    browser.eval("$('[name=pasted]').value = '1234'");
    page.act_on_board("open-pasted", "1234");
    page.act_on_board("restore", "334");
    let start = diagram_moves(browser);
    page.act_on_board(&format!("play-from][value='{start}'"), &start);
    page.act_on_board("restore", "334");

    let start = || browser.string("$('#puzzle[data-win-in][data-state=open]').dataset.moves");
    page.act("daily-puzzle", BOARD);
    assert_eq!(browser.moves(), start());
    page.act("puzzle][value='2'", BOARD);
    let first = start();
    assert_eq!((&browser.moves(), browser.count("#puzzle[data-win-in='2']")), (&first, 1));
    script_drop(page.leave(), &browser.wrong_column().to_string());
    wait_until("the slip", || browser.count("#puzzle[data-state=slipped]") == 1);
    page.act_on_board("retry-puzzle", &first);
    page.act("next-puzzle", BOARD);
    assert!(browser.moves() == start() && start() != first);
    page.act_on_board("restore", "334");
}

fn check_scores_and_files(page: &Elsewhere) {
    let (browser, folder) = (&page.browser, TempDir::new().unwrap());
    // Only a game against the computer shows a record.
    script_choose(browser, "mode", "computer");
    script_choose(browser, "color", "red");
    // On a phone the offer of the game that this has discarded would stand in the tally's place.
    script_act(browser, "dismiss");
    assert_eq!(browser.text("[data-score=fastest]"), "9 أقراص");
    for (action, left) in [("reset-tally", "0,0,0,9"), ("clear-records", "4,4,0,")] {
        page.act(action, "[data-action=restore]");
        assert_eq!(browser.scores(), left);
        script_act(page.leave(), "restore");
        assert_eq!(browser.scores(), "4,4,0,9");
        await_in_view(browser, if screen(browser) == "play" { "#game .tally" } else { ".progress .tally" });
    }

    browser.eval("void (window.saved = [], HTMLAnchorElement.prototype.click = (click => function () {
        this.download ? saved.push(this.download.split('.').pop()) : click.call(this); })(HTMLAnchorElement.prototype.click))");
    page.act("export-scores", "#file-note:not([data-error])");
    page.act("save-copy", "#file-note:not([data-error])");
    assert_eq!(browser.eval("saved"), json!(["txt", "html"]));

    browser.eval("void ($('[name=scores]').onclick = () => (window.isAsked = true, false))");
    script_act(page.leave(), "import-scores");
    assert_eq!(browser.eval("window.isAsked"), true);
    let field =
        browser.cdp("Runtime.evaluate", json!({ "expression": "document.querySelector('[name=scores]')" }));
    for (text, note) in [
        ("?", "#file-note[data-error]"),
        ("four-in-a-row-scores 1\ndraw 12\nend\n", "#file-note:not([data-error])"),
    ] {
        let file = folder.path().join(format!("{}.txt", text.len()));
        fs::write(&file, text).unwrap();
        page.leave().cdp(
            "DOM.setFileInputFiles",
            json!({ "files": [file], "objectId": field["result"]["objectId"] }),
        );
        wait_until(note, || browser.count(&format!("{note}:not([hidden])")) == 1);
        await_in_view(browser, note);
    }
    assert_eq!(browser.scores(), "4,4,12,9");
}

#[test]
fn every_released_anchor_lands_on_its_subject_in_both_languages() {
    let browser = chromium();
    let pages = PAGES.map(|page| (page, format!("#{page} h2")));
    let subjects: Vec<_> =
        pages.into_iter().chain(TIPS.map(|tip| (tip, format!("#{tip} > h2, #{tip}:not(article)")))).collect();
    for (edition, width, height) in
        [("index.html", 360, 560), ("en/index.html", 360, 560), ("index.html", 1280, 800)]
    {
        browser.resize(width, height);
        let assert_at = |subject: &str| {
            await_in_view(&browser, subject);
            assert!(browser.bounds(subject)[1] < f64::from(height) / 2.0, "{subject} in {edition}");
        };
        // The first page and the last tip, on a page that is new.
        for (anchor, subject) in [&subjects[0], &subjects[subjects.len() - 1]] {
            browser.open(&format!("{}#{anchor}", built().address_of(edition)));
            assert_at(subject);
        }
        for (anchor, subject) in &subjects {
            browser.follow(&format!("#{anchor}"));
            assert_at(subject);
        }
    }
    assert_quiet(&browser);
}

#[test]
fn no_key_drops_a_disc_unseen_or_unmeant() {
    let browser = phone();
    for name in ["learn", "puzzles", "progress"] {
        browser.go(name);
        browser.type_keys("1n ");
        assert_eq!((screen(&browser).as_str(), browser.moves().as_str()), (name, ""));
    }
    // Space has begun a smooth scroll, which would move the button from under the pointer.
    browser.await_true(
        "await (was => new Promise(done => setTimeout(() => done(scrollY == was), 150)))(scrollY)",
    );
    browser.emulate_screen(1280, 800);
    browser.follow("#block-early");
    browser.click_here(DIAGRAM);
    browser.key(" ");
    browser.key("Enter");
    assert_eq!(browser.moves(), diagram_moves(&browser));
    browser.key("5");
    assert!(
        browser.moves().starts_with(&(diagram_moves(&browser) + "5")),
        "a board in view takes its shortcuts: {}",
        browser.moves()
    );
}

#[test]
fn the_shortcuts_switch_shows_only_where_there_is_a_keyboard() {
    let browser = chromium();
    let shows_switch = || {
        browser.open(&format!("{}#settings", built().address()));
        browser.click_here("#settings summary");
        assert!(browser.shows("[data-action=threats]"));
        browser.shows("[name=shortcuts]")
    };
    assert!(shows_switch());
    browser.emulate_screen(360, 640);
    assert!(!shows_switch());
    browser.key("Tab");
    assert!(browser.shows("[name=shortcuts]"));
}

#[test]
fn the_cause_of_a_bad_link_or_of_damaged_data_is_in_view() {
    let browser = phone();
    browser.resize(360, 560);
    browser.play_two("3344526");
    script_act(&browser, "review");
    browser.await_review();
    browser.follow("#play=449");
    await_in_view(&browser, "#link-error");
    assert!(browser.text("#link-error").contains('9') && browser.shows("#review"));

    for address in ["", "#rows", "#/progress", "#settings"] {
        browser.open_with_stored(&format!("{}{address}", browser.home), "four-in-a-row 4\nred 3\nyellow ?\n");
        await_in_view(&browser, "#link-error");
        assert_eq!(browser.scores(), "3,0,0,");
    }
}

#[test]
fn a_share_that_is_refused_is_copied_and_one_that_the_player_closes_is_not() {
    let browser = Visit::new(Engine::Chromium, Source::Http);
    browser.as_phone();
    let link = format!("{}#play=-", browser.home);
    let mut advice = Vec::new();
    for (error, copied) in [("NotAllowedError", json!([link])), ("AbortError", Value::Array(Vec::new()))] {
        browser.reopen();
        browser.eval(&format!(
            "void (window.copied = [], navigator.clipboard.writeText = async text => {{ copied.push(text); }},
                navigator.share = async () => {{ window.wasOffered = true; throw new DOMException('', {error:?}); }})"
        ));
        browser.click_here("#rival");
        browser.settle();
        browser.click("#settings summary");
        browser.click("[data-action=share]");
        await_in_view(&browser, "#outgoing-text");
        let selected = "(it => it.value.slice(it.selectionStart, it.selectionEnd))(document.activeElement)";
        assert_eq!(
            browser.eval(&format!("[window.wasOffered, copied, {selected}]")),
            json!([true, copied, link])
        );
        advice.push(browser.text("#outgoing-advice"));
    }
    assert_ne!(advice[0], advice[1], "only the first says that the link was copied");
}
