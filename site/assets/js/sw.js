// Keeps the one page for offline use. The build fills in the hash, so each deployment is a new worker.
const BUILD = "BUILD_HASH";
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
// Other sites, and other copies of this one, share the origin's caches.
const PREFIX = `four-in-a-row ${SCOPE} `;
const CACHE = PREFIX + BUILD;
const ADDRESSES = [SCOPE, `${SCOPE}index.html`];

/**
 * Fetches the page past the HTTP cache, and stores it if it carries `stamp`, which ends a whole page.
 * @param {string} stamp
 * @param {RequestCache} mode
 * @returns {Promise<void>} Rejects if the host has no such page.
 */
async function keepPage(stamp, mode) {
  const cache = await caches.open(CACHE);
  for (const address of ADDRESSES) {
    const page = await (await fetch(address, { cache: mode })).text();
    if (page.includes(stamp)) {
      // A fresh response: one that came through a redirect cannot answer a navigation.
      return cache.put(SCOPE, new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
    }
  }
  throw new Error(`the host has no page with ${stamp}`);
}

/** @returns {Promise<void>} */
async function dropOlderBuilds() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/**
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
async function answer(event) {
  // Any whole build will do for the next visit: the browser is slow to look for a new worker, and
  // someone may upload the page without one. Offline this fails, and what is kept stays.
  event.waitUntil(keepPage("<!-- build ", "no-cache").catch(() => {}));
  const kept = await caches.match(SCOPE, { cacheName: CACHE }).catch(() => undefined);
  return kept || fetch(event.request);
}

// An open page needs nothing more from its worker, so a new one can take over at once.
worker.addEventListener("install", (event) => {
  event.waitUntil(keepPage(`<!-- build ${BUILD} -->`, "reload").then(() => worker.skipWaiting()));
});
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds().then(() => worker.clients.claim())));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && ADDRESSES.includes(event.request.url.split(/[?#]/)[0])) {
    event.respondWith(answer(event));
  }
});
