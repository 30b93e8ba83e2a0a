// A WebAssembly module's functions, sorted by length for the download. The instances of a template
// are alike and about as long, and gzip finds a repeat only if it is near.

/**
 * @typedef {object} Layout
 * @property {number} start Of the first function, in bytes.
 * @property {number[]} lengths Of each function, in the module's order.
 */

/** @type {(bytes: Uint8Array) => Layout} */
export function layoutOf(bytes) {
  const codeSection = 10;
  let at = 8;
  /** The format's numbers have seven bits to a byte, the lowest first. @returns {number} */
  const readNumber = () => (bytes[at] < 128 ? bytes[at++] : bytes[at++] - 128 + 128 * readNumber());
  /** A section or a function starts with its size. Returns all that it takes up. */
  function skip() {
    const from = at;
    const size = readNumber();
    at += size;
    return at - from;
  }
  while (bytes[at++] !== codeSection) skip();
  readNumber();
  const count = readNumber();
  return { start: at, lengths: Array.from({ length: count }, skip) };
}

/**
 * A copy with the functions moved.
 * @param {Uint8Array} bytes
 * @param {Layout} layout
 * @param {"sorted" | "original"} order
 */
export function withFunctionsIn(bytes, { start, lengths }, order) {
  let at = start;
  const functions = lengths.map((length) => ({ length, original: (at += length) - length }));
  const moved = bytes.slice();
  let sorted = start;
  for (const { length, original } of functions.sort((a, b) => a.length - b.length)) {
    const [from, to] = order === "sorted" ? [original, sorted] : [sorted, original];
    moved.set(bytes.subarray(from, from + length), to);
    sorted += length;
  }
  return moved;
}
