// The parts of the program that the page runs. wasm/page.cpp lists them.
import encoded from "page.wasm";

/** @import { Point, Vector } from "segcircle" */

/** Those of the last call. @type {{ center: Point, normal: Vector }[]} */
let turns = [];

/** @type {(x: number, y: number, normalX: number, normalY: number) => number} */
const turn = (x, y, normalX, normalY) =>
  turns.push({ center: { x, y }, normal: { x: normalX, y: normalY } });

const bytes = Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0));
const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes), { env: { turn } });
const functions = /** @type {Record<string, () => number>} */ (exports);
functions.__wasm_call_ctors();
const { buffer } = /** @type {WebAssembly.Memory} */ (exports.memory);
const numbers = new Float64Array(buffer, functions.address_of_numbers(), 32);

/** `numbers` holds the result's fields, until the next call. @param {string} name @param {number[]} inputs */
export function call(name, inputs) {
  numbers.set(inputs);
  turns = [];
  return { returned: functions[name](), numbers, turns };
}
