// Starts the game. If the wasm cannot be compiled, unsupported.js says so.

document.querySelectorAll("[data-action=vibration]").forEach((toggle) => toggle.toggleAttribute("hidden", !navigator.vibrate));

const game = /** @type {HTMLElement} */ (document.getElementById("game"));
const text = /** @type {HTMLScriptElement} */ (document.getElementById("wasm")).text;
// The reverse of wasm_text.rs. The array keeps the low 8 bits.
const bytes = new Uint8Array(text.length);
for (let index = 0; index < text.length; index++) {
  bytes[index] = text.charCodeAt(index) - 40;
}
wasm_bindgen({ module_or_path: bytes }).then(guarded(() => wasm_bindgen.start(game.dataset.strings || "", game.dataset.puzzles || "")));
