// Turns the page's text back into the wasm, with the small module that pack.rs has put before it.

/**
 * @param {string} text
 * @returns {Uint8Array}
 */
function moduleOf(text) {
  const characters = atob(text);
  /** @type {(start: number, end?: number) => Uint8Array<ArrayBuffer>} */
  const bytes = (start, end) => Uint8Array.from(characters.slice(start, end), (character) => character.charCodeAt(0));
  // A module begins with a zero, and a packed one does not.
  if (characters[0] === "\0") {
    return bytes(0);
  }
  const [unpackerSize, streamsSize, size] = [1, 5, 9].map((at) => new DataView(bytes(at, at + 4).buffer).getUint32(0));
  const unpacker = new WebAssembly.Instance(new WebAssembly.Module(bytes(13, 13 + unpackerSize)));
  const { memory, run } = /** @type {{ memory: WebAssembly.Memory, run: (...numbers: number[]) => void }} */ (unpacker.exports);
  const packed = new TextEncoder().encode(characters.slice(13 + unpackerSize));
  const start = 65536 * memory.grow(Math.ceil((packed.length + 2 * streamsSize) / 65536));
  new Uint8Array(memory.buffer).set(packed, start);
  run(start, packed.length, streamsSize);
  return new Uint8Array(memory.buffer, start + packed.length + streamsSize, size);
}
