// Turns the page's text back into the wasm. wasm_text.rs writes that text, and says what its parts are.

/**
 * @param {string} text
 * @returns {Uint8Array}
 */
function moduleOf(text) {
  const byteOf = new Uint8Array(512);
  for (let byte = 0; byte < 256; byte++) {
    byteOf[text.charCodeAt(byte)] = byte;
  }
  const starts = [];
  for (let at = 0; (at = text.indexOf("|", at) + 1); ) {
    starts.push(at);
  }
  const [tableStart, ...streamStarts] = starts;
  const dataStart = /** @type {number} */ (streamStarts.pop());
  const nextStream = new Uint8Array(streamStarts.length * 256);
  const codeSize = dataStart - streamStarts[0] - streamStarts.length;
  const module = new Uint8Array(codeSize + text.length - dataStart);
  copyBytes(text, tableStart, byteOf, nextStream);
  joinStreams(text, Int32Array.from(streamStarts), byteOf, nextStream, module.subarray(0, codeSize));
  copyBytes(text, dataStart, byteOf, module.subarray(codeSize));
  return module;
}

/**
 * Fills `bytes` from the characters at `start`.
 * @param {string} text
 * @param {number} start
 * @param {Uint8Array} byteOf
 * @param {Uint8Array} bytes
 * @returns {void}
 */
function copyBytes(text, start, byteOf, bytes) {
  for (let index = 0; index < bytes.length; index++) {
    bytes[index] = byteOf[text.charCodeAt(start + index)];
  }
}

/**
 * Fills `code` from the streams, whose next characters are at `places`.
 * @param {string} text
 * @param {Int32Array} places
 * @param {Uint8Array} byteOf
 * @param {Uint8Array} nextStream
 * @param {Uint8Array} code
 * @returns {void}
 */
function joinStreams(text, places, byteOf, nextStream, code) {
  for (let index = 0, stream = 0; index < code.length; index++) {
    const byte = byteOf[text.charCodeAt(places[stream]++)];
    code[index] = byte;
    stream = nextStream[(stream << 8) | byte];
  }
}
