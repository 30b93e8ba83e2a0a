// The compiled library, and its memory.
import spelt from "segcircle.wasm";

import { withFunctionsIn } from "./sorting.js";
import { unspell } from "./spelling.js";

/** @import { World } from "./worlds.js" */

const compiled = new WebAssembly.Module(withFunctionsIn(unspell(spelt), spelt, "original"));
const pageSize = 65536;

/** The library with a memory of its own, which is collected with it. */
export class Instance {
  #exports = new WebAssembly.Instance(compiled).exports;
  #memory = /** @type {WebAssembly.Memory} */ (this.#exports.memory);
  #buffer = this.#memory.buffer;

  wasm = /** @type {Record<string, (...numbers: number[]) => number>} */ (this.#exports);

  /** The address from which memory is free for arrays. */
  arrays = Number(this.#exports.__heap_base);

  /** Where a call's arguments go, and where it leaves its result. */
  numbers = new Float64Array(this.#buffer, this.wasm.address_of_numbers());

  constructor() {
    this.wasm.__wasm_call_ctors();
  }

  /** The memory, grown to at least `size` bytes. */
  reserve(size = 0) {
    if (size > this.#buffer.byteLength) {
      this.#memory.grow(Math.ceil((size - this.#buffer.byteLength) / pageSize));
      this.#buffer = this.#memory.buffer;
      this.numbers = new Float64Array(this.#buffer, this.wasm.address_of_numbers());
    }
    return this.#buffer;
  }

  /**
   * Asks a form of the table, and returns the numbers of its result.
   * @param {World} world
   * @param {number} form
   * @param {number[]} inputs
   */
  ask(world, form, inputs) {
    const { numbers } = this;
    for (let i = 0; i < inputs.length; i++) numbers[i] = inputs[i];
    this.wasm.ask(world.axes.length, form);
    return numbers;
  }
}

/** For every query but a scene's. */
export const shared = new Instance();
