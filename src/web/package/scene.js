// An index over balls and capsules.
import { aligned, blockOf, choose, freeAddress, list } from "./cache.js";
import { Call, checkNumbers, refuse } from "./call.js";
import { columnsOf, pointsOf } from "./columns.js";
import { isPolyline, kindOfShapeOrPoint, kindOfTraveller } from "./kinds.js";
import { ask, reserve, wasm } from "./module.js";
import { refuseKind } from "./queries.js";
import { planeTable, sceneForm } from "./table.js";

/** @import * as Api from "segcircle" */
/** @import { View } from "./cache.js" */
/** @import { Table } from "./table.js" */

/** A path, or its segments. @typedef {{ kind: string, count: number, at: (i: number) => number[], ballAround?: (first: number, last: number) => number[] | null }} Pieces */

/** @param {Api.StartInside} [startInside] */
export function startInsideCode(startInside) {
  const call = new Call();
  planeTable.packers.startInside(call, startInside, "startInside");
  return call.numbers[0];
}

/** @type {(found: { obstacle: number, hit: Api.Hit }, segment: number) => Api.SceneHit} */
export const sceneHitOf = ({ obstacle, hit }, segment) => ({ circle: obstacle, segment, hit });

/** The numbers of each segment of a trail. One point alone is a segment of no length. @type {(table: Table, call: Call, trail: unknown) => Pieces} */
function segmentsOf({ world }, call, trail) {
  const { values, nameOf } = pointsOf(world, call, trail);
  checkNumbers(values, nameOf);
  const size = world.axes.length;
  const points = values.length / size;
  return {
    kind: "segment",
    count: points > 1 ? points - 1 : points,
    at(i) {
      const numbers = [];
      for (let k = 0; k < 2 * size; k++) numbers.push(values[(size * i + k) % values.length]);
      return numbers;
    },
    // A still mover that holds those segments: see "Along many paths" in docs/error-analysis.md.
    ballAround(first, last) {
      const middle = size * ((first + last) >>> 1);
      const center = world.axes.map((_, k) => values[middle + k]);
      let radius = 0;
      for (let i = first; i <= last; i++) {
        let taxiDistance = 0;
        for (let k = 0; k < size; k++) taxiDistance += Math.abs(values[size * i + k] - center[k]);
        radius = Math.max(radius, taxiDistance);
      }
      return radius < 1e300 ? [...center, ...center, radius * (1 + 2 ** -47)] : null;
    },
  };
}

/** A byte for each obstacle, which is 0 where either mask hides it. @type {(mask: any, size: number, before: Uint8Array) => Uint8Array} */
function narrowedMask(mask, size, before) {
  if (typeof mask !== "object" || !Number.isInteger(mask?.length)) refuse("mask", "an array", mask);
  if (mask.length !== size) refuse("mask.length", `${size}, the number of obstacles`, mask.length);
  const bytes = new Uint8Array(size);
  for (let i = 0; i < size; i++) {
    const flag = mask[i];
    if (typeof flag !== "boolean" && !Number.isInteger(flag))
      refuse(`mask[${i}]`, "a boolean or a whole number", flag);
    bytes[i] = flag && (i >= before.length || before[i]) ? 1 : 0;
  }
  return bytes;
}

/** What a scene is. `only` and `with` pass one to the constructor, in place of the balls. */
class Contents {
  /**
   * @param {View["layers"]} layers
   * @param {View["mask"]} mask
   * @param {number} size
   * @param {Call["height"]} [height]
   */
  constructor(layers = [], mask = blockOf(new Uint8Array()), size = 0, height) {
    this.layers = layers;
    this.mask = mask;
    this.size = size;
    this.height = height;
  }

  /** @param {Uint8Array} mask */
  seeing(mask) {
    return new Contents(this.layers, blockOf(mask), this.size, this.height);
  }

  /** Checks the obstacles, and indexes them as one more layer. @type {(table: Table, balls: unknown, capsules: unknown) => Contents} */
  adding({ world, packers }, balls, capsules) {
    const call = new Call(this.height);
    const columns = columnsOf(world, call, balls);
    for (const { values, nameOf, least } of columns) checkNumbers(values, nameOf, least);
    if (!Array.isArray(capsules)) refuse(`${world.capsule}s`, "an array", capsules);
    for (const [i, capsule] of capsules.entries())
      packers.capsule(call, capsule, `${world.capsule}s[${i}]`);

    const dimension = world.axes.length;
    const count = columns[0].values.length;
    const shapes = freeAddress();
    const layer = aligned(shapes + 8 * (columns.length * count + call.numbers.length));
    const memory = reserve(layer + wasm.room_for_layer(dimension, count, capsules.length));
    const numbers = new Float64Array(memory, shapes);
    columns.forEach(({ values }, column) => {
      for (let i = 0; i < count; i++) numbers[columns.length * i + column] = values[i];
    });
    numbers.set(call.numbers, columns.length * count);
    const used = wasm.build_layer(dimension, layer, shapes, count, capsules.length, this.size);
    const layers = [...this.layers, blockOf(new Uint8Array(memory, layer, used).slice())];
    return new Contents(layers, this.mask, this.size + count + capsules.length, call.height);
  }
}

/** @param {Table} table */
export const sceneClassOf = (table) =>
  class Scene {
    #contents;

    /**
     * @param {unknown} balls
     * @param {unknown} capsules
     */
    constructor(balls, capsules = []) {
      this.#contents =
        balls instanceof Contents ? balls : new Contents().adding(table, balls, capsules);
    }

    get size() {
      return this.#contents.size;
    }

    /** @type {(mask: unknown) => Scene} */
    only(mask) {
      const contents = this.#contents;
      return new Scene(contents.seeing(narrowedMask(mask, contents.size, contents.mask.bytes)));
    }

    /** @type {(balls: unknown, capsules?: unknown) => Scene} */
    with(balls, capsules = []) {
      return new Scene(this.#contents.adding(table, balls, capsules));
    }

    /** @type {(query: string, kind: string, numbers: number[]) => any} */
    #ask(query, kind, numbers) {
      const form = sceneForm(table, query, kind);
      choose(this.#contents);
      return form.unpack(ask(table.world, form.number, numbers));
    }

    /** The same, with room for all that it lists. @type {(query: string, kind: string, numbers: number[]) => any} */
    #askForList(query, kind, numbers) {
      wasm.clear_the_list();
      const result = this.#ask(query, kind, numbers);
      const needed = wasm.bytes_listed();
      if (needed <= list.room) return result;
      choose(this.#contents, 2 * needed);
      return this.#ask(query, kind, numbers);
    }

    /** @type {(kind: string, shape: unknown, name: string) => number[]} */
    #numbersOf(kind, shape, name) {
      const call = new Call(this.#contents.height);
      table.packers[kind](call, shape, name);
      return call.numbers;
    }

    /** @type {(path: unknown) => Pieces} */
    #piecesOf(path) {
      if (isPolyline(table.world, path))
        return segmentsOf(table, new Call(this.#contents.height), path);
      const kind = kindOfTraveller(path);
      const numbers = this.#numbersOf(kind, path, "path");
      return { kind, count: 1, at: () => numbers };
    }

    /** @type {Api.Scene["anyHit"]} */
    anyHit(path) {
      const { kind, count, at } = this.#piecesOf(path);
      for (let i = 0; i < count; i++) if (this.#ask("anyHit", kind, at(i))) return true;
      return false;
    }

    /** @type {Api.Scene["findHits"]} */
    findHits(path) {
      const { kind, count, at, ballAround } = this.#piecesOf(path);
      /** @type {Set<number>} */
      const hits = new Set();
      /** @type {Scene} */
      let rest = this;
      let listed = 0;
      /** A trail is searched by halves. @type {(first: number, last: number) => void} */
      const search = (first, last) => {
        if (last - first > 1) {
          const ball = ballAround?.(first, last);
          if (ball && !rest.#ask("anyHit", "mover", ball)) return;
          const middle = (first + last) >>> 1;
          search(first, middle);
          search(middle, last);
          return;
        }
        const found = rest.#askForList("findHits", kind, at(first));
        if (found > 0) new Uint32Array(reserve(), list.address, found).forEach((n) => hits.add(n));
        if ((listed += found) <= this.size / 16 || last === count) return;
        // The trail may meet the same obstacles again and again, so those that are found are hidden.
        const unmet = new Uint8Array(this.size).fill(1);
        for (const number of hits) unmet[number] = 0;
        [rest, listed] = [this.only(unmet), 0];
      };
      for (let first = 0; first < count; first += 512) search(first, Math.min(first + 512, count));
      return [...hits].sort((a, b) => a - b);
    }

    /** @type {Api.Scene["firstHit"]} */
    firstHit(path, startInside) {
      const code = startInsideCode(startInside);
      const { kind, count, at } = this.#piecesOf(path);
      if (kind === "mover") refuse("path", "a segment, a ray or a trail", path);
      for (let i = 0; i < count; i++) {
        const found = this.#ask("firstHit", kind, [...at(i), code]);
        if (found) return sceneHitOf(found, i);
      }
      return null;
    }

    /** @type {Api.Scene["firstImpact"]} */
    firstImpact(mover) {
      return this.#ask("firstImpact", "mover", this.#numbersOf("mover", mover, "mover"));
    }

    /** @type {Api.Scene["nearest"]} */
    nearest(shape) {
      const kind = kindOfShapeOrPoint(shape);
      if (kind === "mover" || kind === "ray") refuseKind("shape", kind, shape);
      return this.#ask("nearest", kind, this.#numbersOf(kind, shape, "shape"));
    }

    /** @type {Api.Scene["bounce"]} */
    bounce(mover, turns) {
      return this.#move("bounce", mover, turns);
    }

    /** @type {Api.Scene["slide"]} */
    slide(mover, turns) {
      return this.#move("slide", mover, turns);
    }

    /** @type {(query: string, mover: unknown, turns?: Api.Turn[]) => Api.Move} */
    #move(query, mover, turns) {
      const numbers = this.#numbersOf("mover", mover, "mover");
      if (turns === undefined) return this.#ask(query, "mover", numbers);
      if (!Array.isArray(turns)) refuse("turns", "an array", turns);
      const move = this.#askForList(query, "mover", numbers);
      turns.length = 0;
      for (let turn; (turn = this.#ask("listedTurn", "number", [turns.length])); ) turns.push(turn);
      return move;
    }
  };
