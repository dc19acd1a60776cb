// What only a page on its own site has beside it: the worker, the manifest and the other editions.

const folder = document.documentElement.dataset.folder || "";
const siteRoot = folder ? "../" : "";
const languageLinks = /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll(".language"));
languageLinks.forEach((link) => link.toggleAttribute("hidden", true));
if (/^https?:$/.test(location.protocol)) {
  const path = location.pathname.replace(/\/index(\.html)?$/, "/");
  if (path.endsWith(`/${folder}`)) {
    joinSite();
  } else if (`${path}/`.endsWith(`/${folder}`) && !/\.html?$/i.test(path)) {
    joinSiteIfFolder(`${location.origin}${path}/`);
  }
}

/**
 * Some hosts answer `/game` with `/game/index.html`, and others with a lone `/game.html`. Only a folder has our icon.
 * @param {string} address The page's own, with a final slash.
 * @returns {void}
 */
function joinSiteIfFolder(address) {
  languageLinks.forEach((link) => {
    link.href = new URL(link.getAttribute("href") || "", address).href;
  });
  const icon = new Image();
  icon.onload = () => {
    // A worker can answer only under its folder, so this is the address to reload, bookmark and share.
    history.replaceState(history.state, "", address + location.search + location.hash);
    joinSite();
  };
  icon.src = `${address}${siteRoot}icon-apple.png`;
}

/** @returns {string} The same in each language of a site. A page that stands alone gives its own path. */
function sitePath() {
  const path = location.pathname.replace(/\/(index(\.html)?)?$/, "");
  return `${path}/`.endsWith(`/${folder}`) ? `${path}/`.slice(0, path.length + 1 - folder.length) : path;
}

/** @returns {void} */
function joinSite() {
  languageLinks.forEach((link) => link.removeAttribute("hidden"));
  for (const [rel, href] of [["manifest", "manifest.webmanifest"], ["apple-touch-icon", `${siteRoot}icon-apple.png`]]) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
  // The game plays without either: it only needs the network to open, and the browser may drop its data.
  installWorker().catch(() => {});
  askToKeepData().catch(() => {});
}

/** @returns {Promise<void>} Rejects where there are no workers. In a sandboxed frame, even asking throws. */
async function installWorker() {
  const registration = await navigator.serviceWorker.register(`${siteRoot}sw.js`);
  // Under a long max-age WebKit may show the page without asking the worker, and so never look for a new one.
  await registration.update();
}

/** @returns {Promise<void>} Rejects where the browser cannot be asked. */
async function askToKeepData() {
  // Safari and Chromium, which both give this name, decide in silence. Firefox would ask the player.
  if (navigator.userAgent.includes("AppleWebKit")) {
    await navigator.storage.persist();
  }
}
