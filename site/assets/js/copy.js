// Keeps the page as it was built, for "save a copy". It must run before anything else changes the page.

// A page that the browser has saved opens as it stood. The game repaints its own part, and this is the rest.
const toGuide = /** @type {Element} */ (document.querySelector(".to-guide"));
const original = (toGuide.getAttribute("href") || "").split("#")[0];
if (original) {
  // Chromium points the links inside a page at the site that it came from.
  document.querySelectorAll("a[href*='#']").forEach((link) => {
    const [address, name] = (link.getAttribute("href") || "").split("#");
    if (address === original) {
      link.setAttribute("href", `#${name}`);
    }
  });
}
toGuide.setAttribute("href", "#guide");
document.querySelectorAll("link[rel=manifest], link[rel=apple-touch-icon]").forEach((link) => link.remove());
document.querySelectorAll("#crashed").forEach((message) => message.toggleAttribute("hidden", true));

const pristine = document.documentElement.outerHTML;

/**
 * The wasm calls this.
 * @returns {string}
 */
function pristinePage() {
  return `<!doctype html>\n${pristine}`;
}
