// The memory of a scene, and of those that `only` and `with` make from it. It is an instance of the
// module, so it needs no freeing.
//
// The first layer stays in that memory. What a later scene adds lives in arrays of its own, which
// are collected with it, and are copied in when it takes its turn to be asked.
import { Instance } from "./module.js";

/** @import { World } from "./worlds.js" */

/**
 * @typedef {object} Shapes
 * @property {ArrayLike<number>[]} columns Of the balls: each axis, and then the radii.
 * @property {number[]} capsules The numbers of one after another.
 * @property {number} capsuleCount
 */

/**
 * @typedef {object} View
 * @property {Uint8Array[]} layers After the first.
 * @property {Uint8Array} mask An obstacle whose byte is 0 is hidden. Those beyond it are seen.
 */

/** As a layer must be. @param {number} address */
const aligned = (address) => Math.ceil(address / 64) * 64;

export class Store {
  /**
   * @param {World} world
   * @param {Shapes} shapes
   */
  constructor(world, shapes) {
    this.world = world;
    this.instance = new Instance();
    this.first = aligned(this.instance.arrays);
    /** The address after the first layer. */
    this.free = this.first;
    /** Whose arrays are in memory. @type {View | null} */
    this.view = null;
    /** Where a query lists its hits or turns, and the bytes that it has. */
    this.list = 0;
    this.room = 4096;
    this.free += aligned(this.build(shapes, 0));
  }

  /** Writes a layer into the free memory, and returns its bytes. @type {(shapes: Shapes, firstNumber: number) => number} */
  build({ columns, capsules, capsuleCount }, firstNumber) {
    const { wasm } = this.instance;
    const dimension = this.world.axes.length;
    const count = columns[0].length;
    const address = aligned(this.free + wasm.room_for_layer(dimension, count, capsuleCount));
    const end = address + 8 * (columns.length * count + capsules.length);
    this.view = null;
    const numbers = new Float64Array(this.instance.reserve(end), address);
    columns.forEach((values, column) => {
      for (let i = 0; i < count; i++) numbers[columns.length * i + column] = values[i];
    });
    numbers.set(capsules, columns.length * count);
    return wasm.build_layer(dimension, this.free, address, count, capsuleCount, firstNumber);
  }

  /** @type {(shapes: Shapes, firstNumber: number) => Uint8Array} */
  layerOf(shapes, firstNumber) {
    const size = this.build(shapes, firstNumber);
    return new Uint8Array(this.instance.reserve(), this.free, size).slice();
  }

  /** @param {View} view */
  choose(view) {
    let next = this.free;
    /** @param {Uint8Array} bytes */
    const copy = (bytes) => {
      const address = next;
      next = aligned(address + bytes.length);
      new Uint8Array(this.instance.reserve(next + this.room)).set(bytes, address);
      return address;
    };
    const addresses = Uint32Array.of(this.first, ...view.layers.map(copy));
    const layers = copy(new Uint8Array(addresses.buffer));
    const mask = copy(view.mask);
    this.list = next;
    this.instance.wasm.choose_scene(
      layers,
      addresses.length,
      mask,
      view.mask.length,
      next,
      this.room,
    );
    this.view = view;
  }

  /** Returns the numbers of the result. @type {(view: View, form: number, inputs: number[]) => Float64Array} */
  ask(view, form, inputs) {
    if (this.view !== view) this.choose(view);
    return this.instance.ask(this.world, form, inputs);
  }

  /** The same, with room for all that it lists. @type {(view: View, form: number, inputs: number[]) => Float64Array} */
  askForList(view, form, inputs) {
    this.instance.wasm.clear_the_list();
    const result = this.ask(view, form, inputs);
    const needed = this.instance.wasm.bytes_listed();
    if (needed <= this.room) return result;
    this.room = 2 * needed;
    this.view = null;
    return this.ask(view, form, inputs);
  }

  /** @param {number} count */
  listedNumbers(count) {
    return [...new Uint32Array(this.instance.reserve(), this.list, count)];
  }
}
