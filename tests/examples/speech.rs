//! Plays with real keys while Orca listens, prints what it says, and fails if a sentence is missing, doubled or out
//! of order. `cargo xtask orca` gives it a display and a message bus. Orca's log is `target/orca.log`.
//! (Orca would take a program that is named after it for another copy of itself.)

use std::path::PathBuf;
use std::process::{Child, Command, ExitCode, Stdio};
use std::thread::sleep;
use std::time::Duration;
use std::{env, fs};

use tempfile::TempDir;
use tests::{Browser, EDITIONS, GRADES_OF, Server, built, wait_until, words};

/// Orca has finished once it has said nothing for this long.
const SILENCE: Duration = Duration::from_millis(1500);
/// Orca's own `--debug-file` is written only in large blocks, and its synthesiser hangs without a sound card.
const LOGGING: &str = "import orca.debug, orca.speech, os
orca.speech.init = lambda: None
orca.debug.debugLevel = orca.debug.LEVEL_INFO
orca.debug.debugFile = open(os.environ['ORCA_LOG'], 'w', buffering=1)
";

struct Listener {
    orca: Child,
    log: PathBuf,
    /// How many utterances have been printed.
    heard: usize,
    faults: Vec<String>,
}

impl Listener {
    fn start(folder: &TempDir) -> Self {
        let settings = folder.path().join("orca");
        let log = PathBuf::from(concat!(env!("CARGO_MANIFEST_DIR"), "/../target/orca.log"));
        fs::write(&log, "").unwrap();
        fs::create_dir(&settings).unwrap();
        fs::write(settings.join("orca-customizations.py"), LOGGING).unwrap();
        let mut orca = Command::new(env::var("ORCA").unwrap_or("orca".to_owned()));
        orca.env("XDG_DATA_HOME", folder.path()).env("ORCA_LOG", &log).env("GSETTINGS_BACKEND", "memory");
        let listener =
            Self { orca: orca.stderr(Stdio::null()).spawn().unwrap(), log, heard: 0, faults: Vec::new() };
        wait_until("Orca to start", || !listener.utterances().is_empty());
        listener
    }

    fn utterances(&self) -> Vec<String> {
        let log = fs::read_to_string(&self.log).unwrap_or_default();
        let spoken = log.lines().filter_map(|line| line.split_once("SPEECH OUTPUT: '")?.1.split_once("'{"));
        spoken
            .map(|(words, _)| words.replace('\u{a0}', " ").trim().to_owned())
            .filter(|it| !it.is_empty())
            .collect()
    }

    /// What has been said since this was last asked.
    fn listen(&mut self) -> Vec<String> {
        let mut said = Vec::new();
        loop {
            sleep(SILENCE);
            let new = self.utterances().split_off(self.heard);
            if new.is_empty() {
                return said;
            }
            self.heard += new.len();
            said.extend(new);
        }
    }

    /// Presses `key`, by its X name. Then each of `expected` must be said once, in that order.
    fn press(&mut self, key: &str, expected: &dyn Fn() -> Vec<String>) {
        xdotool(&["key", key]);
        let said = self.listen();
        println!("[{key}] {}", said.join(" | "));
        let (said, mut from) = (said.join(" "), 0);
        for sentence in expected() {
            let sentence = sentence.trim().trim_end_matches('.');
            match said.match_indices(sentence).collect::<Vec<_>>()[..] {
                [(at, _)] if at >= from => from = at,
                ref found => self
                    .faults
                    .push(format!("[{key}] {sentence:?} is out of order, or said {} times", found.len())),
            }
        }
    }

    /// Gives the element the focus, as Tab would.
    fn focus(&mut self, browser: &Browser, selector: &str) {
        browser.eval(&format!("$({selector:?}).focus()"));
        println!("[{selector}] {}", self.listen().join(" | "));
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        self.orca.kill().and_then(|()| self.orca.wait()).unwrap();
    }
}

fn xdotool(arguments: &[&str]) {
    let status = Command::new(env::var("XDOTOOL").unwrap_or("xdotool".to_owned())).args(arguments).status();
    assert!(status.unwrap().success(), "xdotool {arguments:?}");
}

fn play(orca: &mut Listener, browser: &Browser, language: &str) {
    let live = || serde_json::from_value(browser.eval("$$('#spoken p').map(it => it.textContent)")).unwrap();
    let text = |selector: &str| vec![browser.text(selector)];
    let focused = || vec![browser.string("document.activeElement.getAttribute('aria-label')")];

    println!("a game");
    orca.focus(browser, "#game [data-column='4']");
    orca.press("Left", &focused);
    orca.press("Return", &live);
    orca.press("1", &live);
    println!("a hint");
    orca.focus(browser, "[data-action=nudge]");
    for _ in 0..3 {
        orca.press("Return", &|| text("#hint"));
    }
    println!("a loss and its review");
    // A game from an old tab takes the board only if that is free.
    browser.eval("['new-game', 'dismiss'].forEach(action => $(`[data-action=${action}]`).click())");
    browser.eval("void (localStorage['four-in-a-row'] = 'four-in-a-row 4\\ngame 41615 5 computer medium yellow 0\\n', dispatchEvent(new Event('focus')))");
    orca.focus(browser, "#game [data-column='1']");
    orca.press("Return", &live);
    orca.focus(browser, "[data-action=review]");
    orca.press("Return", &|| text("#review-result"));
    orca.press("Home", &|| text("#review-played"));
    println!("a change of screen");
    orca.focus(browser, "[data-go=progress]");
    orca.press("Return", &|| text(".progress h2"));
    orca.focus(browser, ".next-opponent");
    orca.press("Return", &live);
    println!("an exercise");
    browser.eval("void (location.hash = 'block')");
    orca.listen();
    let column = |grades| {
        browser.string(&format!("String({GRADES_OF}($('#block [data-exercise]')).search(/{grades}/) + 1)"))
    };
    orca.focus(browser, &format!("#block [data-try='{}']", column("[^sx]")));
    orca.press("Return", &live);
    orca.press(&column("s"), &|| {
        vec![words(language, "exercise.correct"), browser.text("#block [data-exercise] details p")]
    });
    println!("a friend");
    browser.eval("void (location.hash = 'settings')");
    orca.focus(browser, "[data-action=invite]");
    orca.press("Return", &live);
    orca.focus(browser, "#game [data-column='4']");
    orca.press("Return", &live);
    println!("the chooser");
    orca.focus(browser, "#rival");
    orca.press("Return", &|| text("#settings h2"));
    orca.focus(browser, ".ladder [value='3']");
    orca.press("Return", &live);
    println!("a change of player");
    browser.eval("void (location.hash = 'settings', $('#settings .more').open = true, $('[name=player-name]').value = 'Omar')");
    orca.focus(browser, "[data-action=add-player]");
    orca.press("Return", &live);
    browser.eval("void (location.hash = 'settings')");
    orca.focus(browser, "[data-action=switch-player]");
    orca.press("Return", &live);
}

fn main() -> ExitCode {
    let (server, folder) = (Server::start("/", built()), TempDir::new().unwrap());
    let mut orca = Listener::start(&folder);
    for (language, page) in EDITIONS {
        println!("\n{language}");
        let browser = Browser::launch_on_screen();
        browser.open(&server.address(&format!("/{page}")));
        // There is no window manager to make the window the active one.
        xdotool(&["search", "--sync", "--onlyvisible", "--class", "chromium", "windowfocus", "--sync"]);
        orca.listen();
        play(&mut orca, &browser, language);
    }
    orca.faults.iter().for_each(|fault| eprintln!("{fault}"));
    if orca.faults.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
