// What only a page on its own site has beside it: the worker, the manifest and the other editions.

const folder = document.documentElement.dataset.folder || "";
const isHosted = /^https?:$/.test(location.protocol) && location.pathname.replace(/index(\.html)?$/, "").endsWith(`/${folder}`);
document.querySelectorAll(".language").forEach((link) => link.toggleAttribute("hidden", !isHosted));
if (isHosted) {
  const root = folder ? "../" : "";
  for (const [rel, href] of [["manifest", "manifest.webmanifest"], ["apple-touch-icon", `${root}icon-apple.png`]]) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
  // Without a worker the game still plays; it only needs the network to open.
  installWorker(`${root}sw.js`).catch(() => {});
}

/**
 * @param {string} address
 * @returns {Promise<void>} Rejects where there are no workers. In a sandboxed frame, even asking throws.
 */
async function installWorker(address) {
  const registration = await navigator.serviceWorker.register(address);
  // Under a long max-age WebKit may show the page without asking the worker, and so never look for a new one.
  await registration.update();
}
