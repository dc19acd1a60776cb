// The only script that touches the address and the history. The wasm decides what they mean (route.rs).
// It runs in the head, so that the page is never drawn as the one long document that it is without scripts.

// An address may name any screen, so none is drawn until the game has read it.
document.documentElement.dataset.app = location.hash ? "waiting" : "";
// The browser would scroll before the screen is there.
history.scrollRestoration = "manual";

/** How far each page of the guide was read. @type {Map<Element, number>} */
const pageScrolls = new Map();
let scrollTimer = 0;
addEventListener("scroll", () => {
  clearTimeout(scrollTimer);
  scrollTimer = setTimeout(rememberPlace, 150);
});

/** @returns {string} */
function currentAddress() {
  return location.hash;
}

/** @returns {string} Empty for an entry that the browser has just made. */
function currentBoard() {
  return String((history.state && history.state.board) || "");
}

/** @returns {string | undefined} Without the query, which may say where this visitor came from. */
function publicAddress() {
  const published = /** @type {HTMLLinkElement | null} */ (document.querySelector("link[rel=canonical]"));
  return /^https?:$/.test(location.protocol) ? location.href.split(/[?#]/)[0] : published ? published.href : undefined;
}

/** @returns {HTMLAnchorElement[]} One for each other edition that can be reached. */
function editionLinks() {
  return Array.from(document.querySelectorAll(".bar .language:not([hidden])"));
}

/** @returns {string} */
function editions() {
  return [document.documentElement.lang, ...editionLinks().map((link) => link.hreflang)].join(" ");
}

/**
 * @param {string} code
 * @param {string} address
 * @returns {void}
 */
function openEdition(code, address) {
  editionLinks().filter((link) => link.hreflang === code).forEach((link) => location.replace(link.href.split("#")[0] + address));
}

/**
 * @param {Element[]} figures
 * @returns {Element}
 */
function nearestTheMiddle(figures) {
  const distances = figures.map((figure) => {
    const { top, bottom } = figure.getBoundingClientRect();
    return Math.abs(top + bottom - innerHeight);
  });
  return figures[distances.indexOf(Math.min(...distances))];
}

/** @returns {string | undefined} The id of the figure to put on the big board, once the one there is out of full view. */
function reachedFigure() {
  const shown = document.querySelector("[data-on-board]");
  const box = shown && shown.getBoundingClientRect();
  if (!box || (box.top >= 0 && box.bottom <= innerHeight)) {
    return undefined;
  }
  const nearest = nearestTheMiddle(Array.from(document.querySelectorAll("article[data-open] figure")));
  return nearest === shown ? undefined : nearest.id;
}

// From a lesson, a language's link names the figure that is being read and its step, as guide.rs reads them.
addEventListener("click", ({ target }) => {
  const page = document.querySelector("[data-screen=learn] article[data-open]");
  if (page && target instanceof HTMLAnchorElement && target.matches(".language")) {
    const figures = Array.from(page.querySelectorAll("[data-script]"));
    const index = figures.indexOf(nearestTheMiddle(figures));
    const step = (figures[index] && figures[index].getAttribute("data-step")) || "0";
    target.hash = index >= 0 && (scrollY > 0 || step !== "0") ? `${page.id}/${index}/${step}` : page.id;
  }
});

/**
 * @param {object} state
 * @param {string} address
 * @param {boolean} isNew
 * @returns {void}
 */
function writeState(state, address, isNew) {
  try {
    history[isNew ? "pushState" : "replaceState"](state, "", location.href.split("#")[0] + address);
  } catch {
    // A sandboxed frame refuses, and so does Safari after many quick calls. The screens work without it.
  }
}

/**
 * @param {string} address
 * @param {string} board
 * @param {boolean} isNew
 * @returns {void}
 */
function writeEntry(address, board, isNew) {
  writeState(isNew ? { board } : { ...history.state, board }, address, isNew);
}

/** @returns {void} */
function rememberPlace() {
  const page = document.querySelector("article[data-open]");
  if (page && page.clientHeight) {
    pageScrolls.set(page, scrollY);
  }
  const figure = document.activeElement && document.activeElement.closest("figure");
  if (currentBoard()) {
    writeState({ board: currentBoard(), scroll: scrollY, figure: figure && figure.id }, location.hash, false);
  }
}

/**
 * Scrolls to a screen or a place in the guide that has just been shown, and gives it the focus.
 * @param {string} id
 * @param {"link" | "bar" | "history"} arrival
 * @returns {void}
 */
function enterPlace(id, arrival) {
  const left = (arrival === "history" && history.state) || {};
  const place = /** @type {HTMLElement} */ (document.getElementById(id));
  const heading = id === "game" ? null : place.querySelector("h2");
  const target = document.getElementById(left.figure) || heading || place;
  for (let fold = target.closest("details:not([open])"); fold; fold = fold.closest("details:not([open])")) {
    fold.setAttribute("open", "");
  }
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
  // The chooser scrolls by itself on a phone.
  place.scrollTop = 0;

  const scroll = arrival === "bar" ? pageScrolls.get(place) : left.scroll;
  if (scroll !== undefined) {
    scrollTo(0, scroll);
    // After Back, WebKit goes on to scroll to the address's fragment.
    setTimeout(() => scrollTo(0, scroll));
  } else if (getComputedStyle(place).position !== "fixed") {
    place.scrollIntoView();
  }
}

/**
 * @param {string} address Empty to come back to the same place.
 * @returns {void}
 */
function reloadAt(address) {
  if (address) {
    location.hash = address;
  }
  location.reload();
}
