// Starts the game. If the wasm cannot be compiled, unsupported.js says so.

document.querySelectorAll("[data-action=vibration]").forEach((toggle) => toggle.toggleAttribute("hidden", !navigator.vibrate));
// A touch screen hides the switch of the shortcuts, until a key shows that there is a keyboard too.
addEventListener("keydown", (event) => {
  if (!(event.target instanceof HTMLInputElement && event.target.type === "text")) {
    document.querySelectorAll(".switch").forEach((label) => label.toggleAttribute("data-has-keyboard", true));
  }
});

const game = /** @type {HTMLElement} */ (document.getElementById("game"));
wasm_bindgen({ module_or_path: moduleOf(wasmScript.text) }).then(guarded(startGame));

/** @returns {void} */
function startGame() {
  // The controls are built disabled, and stay so where the game cannot run.
  document.querySelectorAll("[disabled]").forEach((control) => control.removeAttribute("disabled"));
  const figures = Array.from(document.querySelectorAll("[data-script]"), (figure) =>
    [/** @type {Element} */ (figure.closest("article")).id, figure.id, figure.getAttribute("data-script")].join(" "));
  const { strings = "", puzzles = "", guide = "" } = game.dataset;
  wasm_bindgen.start(strings, puzzles, guide, figures.join("\n"), document.documentElement.dataset.course || "", sitePath());
  // board.css then loads the pictures of the discs.
  setTimeout(() => document.querySelectorAll(".stage").forEach((stage) => stage.toggleAttribute("data-idle", true)), 300);
}
