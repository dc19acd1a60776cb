// Undoes deflate (RFC 1951). The browser's own DecompressionStream needs Safari 16.4 or Firefox 113.

/** The order in which a block gives the lengths of the codes that its other lengths are written in. */
const LENGTH_ORDER = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];

/**
 * A table to look a symbol up by the next bits: sixteen times the symbol, plus the length of its code.
 * @param {Uint8Array} lengths The length of each symbol's code, or 0.
 * @returns {Uint16Array}
 */
function huffmanTable(lengths) {
  const longest = Math.max(...lengths);
  const table = new Uint16Array(1 << longest);
  // Codes come with their first bit lowest, so `code` counts with its bits reversed.
  for (let length = 1, code = 0; length <= longest; length++) {
    const size = 1 << length;
    table.copyWithin(size / 2, 0, size / 2);
    for (let symbol = -1; (symbol = lengths.indexOf(length, symbol + 1)) >= 0; ) {
      table[code] = (symbol << 4) | length;
      const carry = 1 << (31 - Math.clz32(code ^ (size - 1)));
      code = (code & (carry - 1)) | carry;
    }
  }
  return table;
}

/**
 * @param {Uint8Array} input It must go on for three bytes after its end.
 * @param {Uint8Array} output It must be just long enough.
 * @returns {void}
 */
function inflate(input, output) {
  const words = new DataView(input.buffer, input.byteOffset);
  let position = 0;
  /** @type {(count: number) => number} */
  const bits = (count) => (words.getInt32(position >> 3, true) >> ((position += count) - count) % 8) & ((1 << count) - 1);
  for (let written = 0; written < output.length; ) {
    const kind = bits(3) >> 1;
    if (kind === 0) {
      const start = (position + 39) >> 3;
      const size = words.getUint16(start - 4, true);
      output.set(input.subarray(start, start + size), written);
      [written, position] = [written + size, (start + size) * 8];
      continue;
    }
    const lengths = new Uint8Array(320).fill(8).fill(9, 144).fill(7, 256, 280).fill(8, 280).fill(5, 288);
    let [literals, distances] = [288, 32];
    if (kind === 2) {
      [literals, distances] = [bits(5) + 257, bits(5) + 1];
      const ownLengths = new Uint8Array(19);
      LENGTH_ORDER.slice(0, bits(4) + 4).forEach((symbol) => (ownLengths[symbol] = bits(3)));
      const table = huffmanTable(ownLengths);
      for (let at = 0; at < literals + distances; ) {
        const entry = table[(words.getInt32(position >> 3, true) >> position % 8) & (table.length - 1)];
        position += entry & 15;
        const symbol = entry >> 4;
        const count = symbol < 16 ? 1 : symbol < 18 ? 3 + bits(symbol - 14) : 11 + bits(7);
        lengths.fill(symbol < 16 ? symbol : symbol < 17 ? lengths[at - 1] : 0, at, (at += count));
      }
    }
    const tables = [lengths.subarray(0, literals), lengths.subarray(literals, literals + distances)].map(huffmanTable);
    [position, written] = inflateBlock(words, position, tables[0], tables[1], output, written);
  }
}

/**
 * All the time is spent here, so it keeps to plain numbers and calls nothing.
 * @param {DataView} words
 * @param {number} position In bits.
 * @param {Uint16Array} literals
 * @param {Uint16Array} distances
 * @param {Uint8Array} output
 * @param {number} written
 * @returns {number[]} `position` and `written` after the block.
 */
function inflateBlock(words, position, literals, distances, output, written) {
  for (;;) {
    let next = words.getInt32(position >> 3, true) >> (position & 7);
    let entry = literals[next & (literals.length - 1)];
    let symbol = entry >> 4;
    position += entry & 15;
    if (symbol < 256) {
      output[written++] = symbol;
      continue;
    }
    if (symbol === 256) {
      return [position, written];
    }
    // A length and a distance each have a class, whose size doubles after every few, and then their place in it.
    symbol -= 257;
    let extra = symbol < 8 || symbol === 28 ? 0 : (symbol >> 2) - 1;
    const base = symbol < 8 ? symbol : symbol === 28 ? 255 : (4 | (symbol & 3)) << extra;
    const end = written + 3 + base + ((next >> (entry & 15)) & ((1 << extra) - 1));
    position += extra;
    entry = distances[(words.getInt32(position >> 3, true) >> (position & 7)) & (distances.length - 1)];
    symbol = entry >> 4;
    position += entry & 15;
    extra = symbol < 4 ? 0 : (symbol >> 1) - 1;
    next = words.getInt32(position >> 3, true) >> (position & 7);
    position += extra;
    let from = written - 1 - (symbol < 4 ? symbol : (2 | (symbol & 1)) << extra) - (next & ((1 << extra) - 1));
    while (written < end) {
      output[written++] = output[from++];
    }
  }
}
