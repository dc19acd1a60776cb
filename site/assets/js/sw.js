// Keeps each edition's page for when the host cannot be reached. The build fills in the hash, so each deployment is a new worker.
const BUILD = "BUILD_HASH";
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
// Other sites, and other copies of this one, share the origin's caches.
const PREFIX = `four-in-a-row ${SCOPE} `;
const CACHE = PREFIX + BUILD;
// The folder of each edition. The first is the scope itself.
const EDITIONS = "EDITION_FOLDERS".split(" ").map((folder) => SCOPE + folder);
// The manifests and the icons. The game plays without them.
const EXTRAS = "EXTRA_FILES".split(" ").map((path) => SCOPE + path);
const ANY_BUILD = "<!-- build ";
// A host that has not sent the whole page by then is taken to have stalled.
const PATIENCE_MS = 3000;

/**
 * Some hosts answer any address with the main page.
 * @param {string} page
 * @param {string} edition
 * @returns {boolean}
 */
function beginsEdition(page, edition) {
  return page.includes(` data-folder="${edition.slice(SCOPE.length)}"`);
}

/**
 * @param {string} edition
 * @param {string} page
 * @returns {Promise<void>}
 */
async function store(edition, page) {
  // A fresh response: one that came through a redirect cannot answer a navigation.
  const response = new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  return (await caches.open(CACHE)).put(edition, response);
}

/**
 * Fetches an edition's page past the HTTP cache, and stores it if it carries `stamp`, which ends a whole page.
 * @param {string} edition
 * @param {string} stamp
 * @param {RequestCache} mode
 * @returns {Promise<void>} Rejects if the host has no such page.
 */
async function keepPage(edition, stamp, mode) {
  for (const address of [edition, `${edition}index.html`]) {
    const page = await (await fetch(address, { cache: mode })).text();
    if (page.includes(stamp) && beginsEdition(page, edition)) {
      return store(edition, page);
    }
  }
  throw new Error(`the host has no page with ${stamp}`);
}

/**
 * Only the main page must be there: another edition may be on its way, or left out on purpose.
 * @returns {Promise<void>}
 */
async function install() {
  await keepPage(SCOPE, `${ANY_BUILD}${BUILD} -->`, "reload");
  const cache = await caches.open(CACHE);
  for (const edition of EDITIONS.slice(1)) {
    const keepOlder = () => caches.match(edition).then((older) => older && cache.put(edition, older));
    await keepPage(edition, ANY_BUILD, "reload").catch(keepOlder);
  }
  await Promise.all(EXTRAS.map((address) => cache.add(address).catch(() => {})));
}

/** @returns {Promise<void>} */
async function dropOlderBuilds() {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/**
 * What the host says of the page: the game, that it is gone or has moved, or something else in its place.
 * @param {Request} request
 * @param {string} edition
 * @returns {Promise<{ response: Response, isFailure: boolean }>} Rejects if the host cannot be reached.
 */
async function askHost(request, edition) {
  const response = await fetch(request.url, { cache: "no-cache", redirect: request.redirect });
  if (!response.ok) {
    return { response, isFailure: response.status >= 500 || [408, 429].includes(response.status) };
  }
  const page = await response.clone().text();
  const isGame = beginsEdition(page, edition);
  if (isGame && page.includes(ANY_BUILD)) {
    // Any whole build will do: the browser is slow to look for a new worker, and a page may be uploaded without one.
    await store(edition, page).catch(() => {});
    return { response, isFailure: false };
  }
  // An upload that is under way has the start of the game, or nothing.
  return { response, isFailure: isGame || !page };
}

/**
 * @param {FetchEvent} event
 * @param {string} edition
 * @returns {Promise<Response>}
 */
async function answer(event, edition) {
  const asked = askHost(event.request, edition);
  const outcome = asked.catch(() => undefined);
  // A page that comes too late for this visit is kept for the next.
  event.waitUntil(outcome);
  /** @type {Promise<undefined>} */
  const patience = new Promise((done) => setTimeout(done, PATIENCE_MS));
  const inTime = await Promise.race([outcome, patience]);
  if (inTime && !inTime.isFailure) {
    return inTime.response;
  }
  const kept = await caches.match(edition, { cacheName: CACHE }).catch(() => undefined);
  return kept || (await asked).response;
}

// An open page needs nothing more from its worker, so a new one can take over at once.
worker.addEventListener("install", (event) => event.waitUntil(install().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds().then(() => worker.clients.claim())));
worker.addEventListener("fetch", (event) => {
  // A folder may be asked for by its page, or with no final slash.
  const edition = event.request.url.split(/[?#]/)[0].replace(/\/(index(\.html)?)?$/, "") + "/";
  if (event.request.method === "GET" && EDITIONS.includes(edition)) {
    event.respondWith(answer(event, edition));
  } else if (EXTRAS.includes(event.request.url)) {
    const kept = () => caches.match(event.request, { cacheName: CACHE }).then((file) => file || Response.error());
    event.respondWith(fetch(event.request).catch(kept));
  }
});
