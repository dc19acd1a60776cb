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

// To copy the elements is far quicker than to write them out, which can wait until a copy is wanted.
const pristine = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));

/**
 * The wasm calls this.
 * @returns {string}
 */
function pristinePage() {
  // These are the marks of address.js and early.js, which had run.
  pristine.removeAttribute("data-app");
  pristine.querySelectorAll("#game [data-column]").forEach((column) => {
    column.removeAttribute("data-pressed");
    column.setAttribute("disabled", "");
  });
  return `\ufeff<!doctype html>\n${pristine.outerHTML}`;
}
