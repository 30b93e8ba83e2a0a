// The compiled library, and its memory.
import spelt from "segcircle.wasm";

import { unspell } from "./spelling.js";

const compiled = new WebAssembly.Module(unspell(spelt));

/** An instance has a memory of its own, which is collected with it. */
export const instantiate = () => new WebAssembly.Instance(compiled).exports;

const exports = instantiate();
const memory = /** @type {WebAssembly.Memory} */ (exports.memory);

export const wasm = /** @type {Record<string, (...numbers: number[]) => number>} */ (exports);

/** The address where a query writes its result. */
export const result = Number(exports.__heap_base);

/** The address from which memory is free for arrays. */
export const arrays = result + 128;

let view = new DataView(memory.buffer);

/** The memory, grown to at least `size` bytes. @param {number} size */
export function reserve(size) {
  if (size > view.byteLength) {
    memory.grow(Math.ceil((size - view.byteLength) / 65536));
    view = new DataView(memory.buffer);
  }
  return view.buffer;
}

reserve(arrays);

/** Takes another instance's result for this one's. @param {ArrayBuffer} buffer */
export function adoptResult(buffer) {
  new Uint8Array(view.buffer).set(new Uint8Array(buffer, result, arrays - result), result);
}

// These read the result, at an offset in bytes.

/** @param {number} offset */
export const integerAt = (offset) => view.getInt32(result + offset, true);

/** @param {number} offset */
export const doubleAt = (offset) => view.getFloat64(result + offset, true);

/** @param {number} offset */
export const flagAt = (offset) => view.getUint8(result + offset) !== 0;
