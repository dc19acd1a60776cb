// Keeps the one page for offline use. The build fills in the hash, so each deployment is a new worker.
const BUILD = "BUILD_HASH";
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
// Other sites, and other copies of this one, share the origin's caches.
const PREFIX = `four-in-a-row ${SCOPE} `;
const CACHE = PREFIX + BUILD;
const ADDRESSES = [SCOPE, `${SCOPE}index.html`];

/**
 * Fetches this build's page past the HTTP cache, and stores it.
 * @returns {Promise<void>} Rejects while the host has another build, or only part of this one.
 */
async function keepPage() {
  for (const address of ADDRESSES) {
    const page = await (await fetch(address, { cache: "reload" })).text();
    if (page.includes(`<!-- build ${BUILD} -->`)) {
      // A fresh response: one that came through a redirect cannot answer a navigation.
      const response = new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
      return (await caches.open(CACHE)).put(SCOPE, response);
    }
  }
  throw new Error(`the host does not have build ${BUILD}`);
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
  const kept = await caches.match(SCOPE, { cacheName: CACHE }).catch(() => undefined);
  if (kept) {
    return kept;
  }
  event.waitUntil(keepPage().catch(() => {}));
  return fetch(event.request);
}

// An open page needs nothing more from its worker, so a new one can take over at once.
worker.addEventListener("install", (event) => event.waitUntil(keepPage().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds().then(() => worker.clients.claim())));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && ADDRESSES.includes(event.request.url.split(/[?#]/)[0])) {
    event.respondWith(answer(event));
  }
});
