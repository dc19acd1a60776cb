// Starts the game. If the wasm cannot be compiled, unsupported.js says so.

// Firefox takes the call to vibrate, and does nothing.
const canVibrate = "vibrate" in navigator && !navigator.userAgent.includes("Firefox/");
document.querySelectorAll("[data-action=vibration]").forEach((toggle) => toggle.toggleAttribute("hidden", !canVibrate));
// Some browsers tell of printing only in this way.
matchMedia("print").addEventListener("change", ({ matches }) => dispatchEvent(new Event(matches ? "beforeprint" : "afterprint")));
// Before Chrome 102, Firefox 112 and Safari 15.5, `inert` does not keep the focus off the game under the settings.
addEventListener("focusin", ({ target }) => {
  if (target instanceof Element && target.closest("[inert]")) {
    /** @type {HTMLElement} */ (document.querySelector("#settings .title button")).focus();
  }
});
// A touch screen hides the switch of the shortcuts, until a key shows that there is a keyboard too.
addEventListener("keydown", (event) => {
  if (!(event.target instanceof HTMLInputElement && event.target.type === "text")) {
    document.querySelectorAll(".switch").forEach((label) => label.toggleAttribute("data-has-keyboard", true));
  }
});

const game = /** @type {HTMLElement} */ (document.getElementById("game"));
const wasmScript = /** @type {HTMLScriptElement} */ (document.getElementById("wasm"));
wasm_bindgen({ module_or_path: moduleOf(wasmScript.text) })
  .then(guarded(startGame))
  // A press that is waiting goes first. Scripts count on the guide's hooks, so it waits no longer than that.
  .then(() => setTimeout(parseGuide));

/** @returns {void} */
function startGame() {
  // The controls are built disabled, and stay so where the game cannot run.
  document.querySelectorAll("[disabled]").forEach((control) => control.removeAttribute("disabled"));
  const { strings = "", puzzles = "", guide = "", figures = "" } = game.dataset;
  wasm_bindgen.start(strings, puzzles, guide, figures, document.documentElement.dataset.course || "", sitePath());
  playEarlyPress();
  // board.css then loads the pictures of the discs.
  setTimeout(() => document.querySelectorAll(".stage").forEach((stage) => stage.toggleAttribute("data-idle", true)), 300);
}

/** @returns {void} */
function playEarlyPress() {
  const column = game.querySelector("[data-pressed]");
  if (column instanceof HTMLElement) {
    column.removeAttribute("data-pressed");
    // A puzzle or a friend's game that has come back was not in sight, and a move there cannot be taken back.
    if (game.dataset.activity === "game") {
      column.click();
    }
  }
}
