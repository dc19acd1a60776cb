// Turns the page's text back into the wasm. xtask/wasm/src/pack.rs packs it, and says what its parts are.

/**
 * @param {string} text
 * @returns {Uint8Array}
 */
function moduleOf(text) {
  const packed = bytesOf(atob(text));
  const streams = packed[0];
  const places = new Int32Array(packed.slice(1, 9 + 4 * streams).buffer);
  const parts = new Uint8Array(places[streams + 1]);
  inflate(packed.subarray(9 + 4 * streams), parts);
  // What follows the code is in its place already, if the module is taken to begin where the first stream does.
  const module = parts.slice(places[0]);
  joinStreams(parts, places, module, places[streams] - places[0]);
  return module;
}

/**
 * A browser compiles a busy loop sooner if its function is small.
 * @param {string} characters
 * @returns {Uint8Array} With three bytes to spare, for `inflate`.
 */
function bytesOf(characters) {
  const bytes = new Uint8Array(characters.length + 3);
  for (let index = 0; index < characters.length; index++) {
    bytes[index] = characters.charCodeAt(index);
  }
  return bytes;
}

/**
 * @param {Uint8Array} parts They begin with the table that says which stream holds the next byte.
 * @param {Int32Array} places Where the next byte of each stream is.
 * @param {Uint8Array} module
 * @param {number} codeSize
 * @returns {void}
 */
function joinStreams(parts, places, module, codeSize) {
  for (let index = 0, stream = 0; index < codeSize; index++) {
    const byte = parts[places[stream]++];
    module[index] = byte;
    stream = parts[(stream << 8) | byte];
  }
}
