// What the wasm needs of the browser's storage, beside the calls that it makes itself.

/**
 * wasm-bindgen would copy the text a character at a time, which is slow for a long history.
 * @param {string} key
 * @returns {Uint8Array | undefined} In UTF-8.
 */
function storedBytes(key) {
  const text = localStorage.getItem(key);
  return text === null ? undefined : new TextEncoder().encode(text);
}

/** @returns {number} */
function tabPlayer() {
  try {
    return Number(sessionStorage.getItem("four-in-a-row:player"));
  } catch {
    // Where storage is switched off, no other player is kept either.
    return 0;
  }
}

/**
 * @param {number} number
 * @returns {void}
 */
function setTabPlayer(number) {
  try {
    sessionStorage.setItem("four-in-a-row:player", String(number));
  } catch {
    // The tab then opens with whoever played last.
  }
}
