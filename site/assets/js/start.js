// Follows wasm-bindgen's glue in one module script. If it fails, unsupported.js says so.

// A saved or renamed file has no worker and no other editions beside it.
const folder = document.documentElement.dataset.folder || "";
const isHosted = /^https?:$/.test(location.protocol) && location.pathname.replace(/index(\.html)?$/, "").endsWith(`/${folder}`);
if (isHosted && navigator.serviceWorker) {
  // Without a worker the game still plays; it only needs the network to open.
  navigator.serviceWorker.register(folder ? "../sw.js" : "sw.js").catch(() => {});
}
document.querySelectorAll(".language").forEach((link) => link.toggleAttribute("hidden", !isHosted));

const game = /** @type {HTMLElement} */ (document.getElementById("game"));
const text = /** @type {HTMLScriptElement} */ (document.getElementById("wasm")).text;
// The reverse of wasm_text.rs. The array keeps the low 8 bits.
const bytes = new Uint8Array(text.length);
for (let index = 0; index < text.length; index++) {
  bytes[index] = text.charCodeAt(index) - 40;
}
wasm_bindgen({ module_or_path: bytes }).then(() => wasm_bindgen.start(game.dataset.strings || "", game.dataset.puzzles || ""));
