// Starts the game. If the wasm cannot be compiled, unsupported.js says so.

document.querySelectorAll("[data-action=vibration]").forEach((toggle) => toggle.toggleAttribute("hidden", !navigator.vibrate));

const game = /** @type {HTMLElement} */ (document.getElementById("game"));
wasm_bindgen({ module_or_path: decoded(wasmScript.text) })
  .then(guarded(startGame))
  .finally(() => setTimeout(openGuide, 50));

/**
 * The reverse of wasm_text.rs. The array keeps the low 8 bits.
 * @param {string} text
 * @returns {Uint8Array}
 */
function decoded(text) {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < bytes.length; index++) {
    bytes[index] = text.charCodeAt(index) - 40;
  }
  return bytes;
}

/** @returns {void} */
function startGame() {
  // The controls are built disabled, and stay so where the game cannot run.
  document.querySelectorAll("[disabled]").forEach((control) => control.removeAttribute("disabled"));
  wasm_bindgen.start(game.dataset.strings || "", game.dataset.puzzles || "");
}

/**
 * Has the guide laid out, a page in each task. Until then a screen reader cannot list its headings.
 * @returns {void}
 */
function openGuide() {
  const page = document.querySelector("[data-opening] article:not([data-open])");
  if (page) {
    page.setAttribute("data-open", "");
    // Asking for its size lays it out now, and not with all the others at the next frame.
    page.getBoundingClientRect();
    setTimeout(openGuide);
  }
}
