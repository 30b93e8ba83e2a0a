// The compiled library, and its memory. There is one instance, since each would reserve gigabytes of
// addresses.
import spelt from "segcircle.wasm";

import { unspell } from "./spelling.js";
import { merge } from "./streams.js";

/** @import { World } from "./worlds.js" */

const { exports } = new WebAssembly.Instance(new WebAssembly.Module(merge(spelt.map(unspell))));
const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
const pageSize = 65536;
let buffer = memory.buffer;

export const wasm = /** @type {Record<string, (...numbers: number[]) => number>} */ (exports);
wasm.__wasm_call_ctors();

/** The address from which memory is the caller's. */
export const heapStart = Number(exports.__heap_base);

/** Where a call's arguments go, and where it leaves its result. */
export let numbers = new Float64Array(buffer, wasm.address_of_numbers());

/** The memory, grown to at least `size` bytes. */
export function reserve(size = 0) {
  if (size > buffer.byteLength) {
    // Growing is slow, so it takes a little more than it must.
    memory.grow(Math.ceil((size + Math.min(size / 4, 2 ** 24) - buffer.byteLength) / pageSize));
    buffer = memory.buffer;
    numbers = new Float64Array(buffer, wasm.address_of_numbers());
  }
  return buffer;
}

/** Asks a form of the table, and returns the numbers of its result. @type {(world: World, form: number, inputs: number[]) => Float64Array} */
export function ask(world, form, inputs) {
  for (let i = 0; i < inputs.length; i++) numbers[i] = inputs[i];
  wasm.ask(world.axes.length, form);
  return numbers;
}
