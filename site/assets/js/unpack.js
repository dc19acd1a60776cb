// Turns the page's text back into the wasm. wasm_text.rs writes that text.

/**
 * @param {string} text The characters that stand for the bytes 0 to 255, and then one for each byte of the module.
 * @returns {Uint8Array}
 */
function moduleOf(text) {
  const byteOf = new Uint8Array(512);
  for (let byte = 0; byte < 256; byte++) {
    byteOf[text.charCodeAt(byte)] = byte;
  }
  const module = new Uint8Array(text.length - 256);
  for (let index = 0; index < module.length; index++) {
    module[index] = byteOf[text.charCodeAt(256 + index)];
  }
  return module;
}
