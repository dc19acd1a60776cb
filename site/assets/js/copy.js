// Keeps the page as it was built, for "save a copy". It must run before anything else changes the page.

// A page that the browser has saved opens as it stood. The game repaints its own part, and this is the rest.
const toGame = /** @type {Element} */ (document.querySelector("[data-go]"));
const original = (toGame.getAttribute("href") || "").split("#")[0];
if (original) {
  // Chromium points the links inside a page at the site that it came from.
  document.querySelectorAll("a[href*='#']").forEach((link) => {
    const [address, name] = (link.getAttribute("href") || "").split("#");
    if (address === original) {
      link.setAttribute("href", `#${name}`);
    }
  });
}
document.querySelectorAll("link[rel=manifest], link[rel=apple-touch-icon]").forEach((link) => link.remove());
document.querySelectorAll("#crashed").forEach((message) => message.toggleAttribute("hidden", true));

// The wasm is half the page and never changes, so it is left out until a copy is wanted.
const wasmScript = /** @type {HTMLScriptElement} */ (document.getElementById("wasm"));
const standIn = document.createComment("wasm");
wasmScript.replaceWith(standIn);
const pristine = document.documentElement.outerHTML;
standIn.replaceWith(wasmScript);

/**
 * The wasm calls this.
 * @returns {string}
 */
function pristinePage() {
  // address.js has run by now. To take its mark off the page itself would restyle everything.
  const built = pristine.replace(/ data-app="\w*"/, "").replace(/<!-{2}wasm-{2}>/, () => wasmScript.outerHTML);
  return `\ufeff<!doctype html>\n${built}`;
}
