//! The game's page, by its hooks.

use fantoccini::Locator;
use game::{Computer, LONGEST_PUZZLE, Level, Solver};
use serde_json::Value;

use crate::{Browser, Engine, Shared, built, wait_until};

impl Browser {
    /// A shared Chromium with the built file open and ready.
    pub fn with_game() -> Shared {
        let browser = Self::shared(Engine::Chromium);
        browser.open(&built().address());
        browser
    }

    /// Loads `address`, and waits until the game is ready.
    #[track_caller]
    pub fn open(&self, address: &str) {
        self.visit(address);
        self.await_game();
    }

    /// Waits until a JavaScript expression is true. The page watches it, which is far cheaper than asking again and again.
    #[track_caller]
    pub fn await_true(&self, expression: &str) {
        let watch = format!(
            "(async () => {{
                for (let tries = 50; tries && !({expression}); tries--) await new Promise(done => setTimeout(done, 20));
                return !!({expression});
            }})()"
        );
        wait_until(expression, || self.eval(&watch) == true);
    }

    /// Waits until the game is ready, and from then on notes its faults.
    #[track_caller]
    pub(crate) fn await_game(&self) {
        wait_until("the game to start", || self.count("#game[data-status]") == 1);
        self.eval(
            "void (window.faults ||= [], window.noteFault ||= event => faults.push(`${event.type} ${event.message || event.reason || event.blockedURI}`),
                ['error', 'unhandledrejection', 'securitypolicyviolation'].forEach(kind => addEventListener(kind, noteFault)))",
        );
    }

    /// Exceptions and breaches of the security policy: in Chromium all that its console has had, failed
    /// requests too, and elsewhere those since the game was opened.
    pub fn faults(&self) -> Value {
        if self.engine == Engine::Chromium { self.log("browser").into() } else { self.eval("faults") }
    }

    /// Waits until the element is there, while the page may be loading anew.
    #[track_caller]
    pub fn await_across_loads(&self, selector: &str) {
        wait_until(selector, || self.runtime.block_on(self.client.find(Locator::Css(selector))).is_ok());
    }

    /// The string that a JavaScript expression gives.
    #[track_caller]
    pub fn string(&self, expression: &str) -> String {
        serde_json::from_value(self.eval(expression)).expect(expression)
    }

    /// The element's text, trimmed.
    pub fn text(&self, selector: &str) -> String {
        self.string(&format!("$({selector:?}).textContent.trim()"))
    }

    /// How many elements match.
    pub fn count(&self, selector: &str) -> u64 {
        self.eval(&format!("$$({selector:?}).length")).as_u64().unwrap()
    }

    /// The element's left, top, right and bottom in the viewport.
    pub fn bounds(&self, selector: &str) -> [f64; 4] {
        let edges =
            format!("(b => [b.left, b.top, b.right, b.bottom])($({selector:?}).getBoundingClientRect())");
        serde_json::from_value(self.eval(&edges)).unwrap()
    }

    /// The x and y of the element's middle in the viewport.
    pub(crate) fn middle(&self, selector: &str) -> (f64, f64) {
        let [left, top, right, bottom] = self.bounds(selector);
        ((left + right) / 2.0, (top + bottom) / 2.0)
    }

    /// Whether the element, which must exist, can be seen.
    #[track_caller]
    pub fn shows(&self, selector: &str) -> bool {
        self.eval(&format!("$({selector:?}).checkVisibility({{ visibilityProperty: true }})")) == true
    }

    /// `data-status`.
    pub fn status(&self) -> String {
        self.string("$('#game').dataset.status")
    }

    /// `data-moves`.
    pub fn moves(&self) -> String {
        self.string("$('#game').dataset.moves")
    }

    /// The values of red, yellow, draw and fastest, with commas between them.
    pub fn scores(&self) -> String {
        self.string(
            "['red', 'yellow', 'draw', 'fastest'].map(n => $(`[data-score=${n}]`).dataset.value).join()",
        )
    }

    /// Opens the settings, clicks a radio, and closes them.
    #[track_caller]
    pub fn choose(&self, name: &str, value: &str) {
        self.click(&format!("input[name={name}][value={value}]"));
        self.close_settings();
    }

    /// Goes to a `data-action` button, and clicks it.
    #[track_caller]
    pub fn act(&self, action: &str) {
        self.click(&format!("button[data-action={action}]"));
    }

    /// Waits until a worker is active and has the page. WebKit's can stall if the page is left before that.
    #[track_caller]
    pub fn await_worker(&self) {
        self.await_true("navigator.serviceWorker.controller?.state == 'activated'");
    }

    /// Waits until the computer has moved.
    #[track_caller]
    pub fn await_reply(&self) {
        self.await_true("$('#game').dataset.status != 'thinking'");
    }

    /// Waits until the hint is finished.
    #[track_caller]
    pub fn await_hint(&self) {
        self.await_true("$('#hint[data-best]')");
    }

    /// Waits until every move of the review is judged.
    #[track_caller]
    pub fn await_review(&self) {
        self.await_true("!$('#review').hidden && $('#review-progress').hidden");
    }

    /// Plays the game to its end as well as `level` does, making each move with `drop`.
    pub fn play_out(&self, level: Level, seed: u64, mut drop: impl FnMut(u8)) {
        let mut adviser = Computer::new(seed);
        loop {
            self.await_reply();
            let before = self.moves();
            let Some(column) = adviser.choose(level, &before.parse().unwrap()) else { return };
            drop(column.number());
            wait_until("the disc to drop", || self.moves() != before);
            assert!(
                self.moves().starts_with(&format!("{before}{}", column.number())),
                "the wrong column took it"
            );
        }
    }

    /// The column that begins the quickest win on the board.
    pub fn winning_column(&self) -> u8 {
        Solver::new().quickest_win(&self.moves().parse().unwrap(), LONGEST_PUZZLE).unwrap().1[0].number()
    }

    /// Another column that has room.
    pub fn wrong_column(&self) -> u8 {
        let (right, moves) = (self.winning_column(), self.moves());
        (1..=7).find(|&column| column != right && moves.matches(&column.to_string()).count() < 6).unwrap()
    }

    /// Plays the open puzzle to its end, by keyboard.
    pub fn solve_puzzle(&self) {
        while self.status() == "playing" {
            self.key(&self.winning_column().to_string());
            self.await_reply();
        }
    }

    /// Waits until the animations that have an end have reached it.
    pub fn settle(&self) {
        self.await_true(
            "document.getAnimations().every(a => a.effect.getComputedTiming().endTime == Infinity)",
        );
    }
}
