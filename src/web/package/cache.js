// A scene's index and mask live in arrays of its own, which are collected with it, so it needs no
// freeing. The module's memory only caches them. When that is full, it is emptied.
import { heapStart, reserve, wasm } from "./module.js";

/** Some bytes, and where their copy lies if `era` is the cache's. @typedef {{ bytes: Uint8Array, address: number, era: number }} Block */

/**
 * What the module must know of a scene.
 * @typedef {object} View
 * @property {Block[]} layers
 * @property {Block} mask An obstacle whose byte is 0 is hidden. Those beyond it are seen.
 */

/** As a layer must be. @param {number} address */
export const aligned = (address) => Math.ceil(address / 64) * 64;

/** @type {(bytes: Uint8Array) => Block} */
export const blockOf = (bytes) => ({ bytes, address: 0, era: 0 });

const start = aligned(heapStart);
let [end, era, capacity] = [start, 1, 2 ** 22];

/** Bytes that were copied in again in this era, and so are in use for long. */
let copiedAgain = 0;

/** The scene that the module asks now. @type {View | null} */
let chosen = null;

/** Where a query lists its hits or turns, and the bytes that it has. */
export const list = { address: 0, room: 4096 };

/** From here on, memory is free for one call. */
export function freeAddress() {
  chosen = null;
  return end;
}

/** @param {Block[]} blocks */
function load(blocks) {
  /** @param {Block[]} some */
  const sizeOf = (some) => some.reduce((sum, { bytes }) => sum + aligned(bytes.length), 0);
  const missing = () => blocks.filter((block) => block.era !== era);
  if (end + sizeOf(missing()) > start + capacity) {
    // It grows to hold all the scenes that take turns, but not those that were used only once.
    const again = copiedAgain + sizeOf(missing().filter((block) => block.era > 0));
    capacity = Math.max(capacity, Math.min(2 * again, 2 ** 31), sizeOf(blocks) + 2 ** 22);
    [end, era, copiedAgain] = [start, era + 1, 0];
  }
  for (const block of missing()) {
    const size = sizeOf([block]);
    new Uint8Array(reserve(end + size)).set(block.bytes, end);
    if (block.era > 0) copiedAgain += size;
    [block.address, block.era] = [end, era];
    end += size;
  }
}

/** Makes it the scene that the module asks, and gives its list at least `room` bytes. @param {View} view */
export function choose(view, room = 0) {
  if (view === chosen && room <= list.room) return;
  const { layers, mask } = view;
  load([...layers, mask]);
  list.address = aligned(end + 4 * layers.length);
  list.room = Math.max(list.room, room);
  new Uint32Array(reserve(list.address + list.room), end).set(layers.map(({ address }) => address));
  wasm.choose_scene(end, layers.length, mask.address, mask.bytes.length, list.address, list.room);
  chosen = view;
}
