// An index over circles and walls. Each scene has an instance of the module to itself, so that it
// needs no freeing.
import {
  checkNumbers,
  isMover,
  isPolyline,
  isRay,
  refuse,
  shapeNumbers,
  startInsideCode,
} from "./arguments.js";
import { columnsOf, pointsOf } from "./batch.js";
import { adoptResult, arrays, instantiate, integerAt, result } from "./module.js";
import { forOneCall, hitAt, impactAt, inPlane } from "./worlds.js";

/** @import * as Api from "segcircle" */

/** Where the number of the obstacle that is hit goes, behind its result. */
const obstacleOffset = 120;

/** The suffix of a path's queries in C, and the numbers of each of its pieces. @type {(world: import("./worlds.js").World, path: any) => [string, number[][]]} */
function piecesOf(world, path) {
  if (isMover(path) && !isPolyline(path))
    return ["_mover", [shapeNumbers(world, path, "path", "path")]];
  const { values, nameOf } = pointsOf(world, path);
  checkNumbers(values, nameOf);
  const numbers = Array.from(values);
  if (numbers.length === 2) numbers.push(...numbers);
  const pieces = Array.from({ length: numbers.length / 2 - 1 }, (_, i) =>
    numbers.slice(2 * i, 2 * i + 4),
  );
  return [!isPolyline(path) && isRay(path) ? "_ray" : "", pieces];
}

export class Scene {
  #exports = instantiate();
  #wasm = /** @type {Record<string, (...numbers: number[]) => number>} */ (this.#exports);
  #memory = /** @type {WebAssembly.Memory} */ (this.#exports.memory);
  #scene;
  #world = forOneCall(inPlane);
  // The obstacles are loaded at `arrays`. Once they are indexed, lists of hits go there.
  #room;

  /**
   * @param {Api.Circles} circles
   * @param {readonly Api.Wall[]} walls
   */
  constructor(circles, walls = []) {
    const columns = columnsOf(this.#world, circles);
    columns.forEach(({ values, nameOf }, i) =>
      checkNumbers(values, nameOf, i === 2 ? 0 : undefined),
    );
    if (!Array.isArray(walls)) refuse("walls", "an array", walls);
    const count = columns[0].values.length;
    this.#room = count + walls.length;

    const place = arrays + 24 * count + 40 * walls.length;
    const size = place + this.#wasm.scene_size(count, walls.length);
    this.#memory.grow(Math.max(Math.ceil((size - this.#memory.buffer.byteLength) / 65536), 0));
    const numbers = new Float64Array(this.#memory.buffer, arrays);
    columns.forEach(({ values }, column) => {
      for (let i = 0; i < count; i++) numbers[3 * i + column] = values[i];
    });
    for (const [i, wall] of walls.entries())
      numbers.set(shapeNumbers(this.#world, wall, "axis", `walls[${i}]`), 3 * count + 5 * i);
    this.#scene = this.#wasm.scene_in(place, arrays, count, arrays + 24 * count, walls.length);
  }

  #call = () => forOneCall(inPlane, this.#world.layer);

  /** @type {(query: string, ...numbers: number[]) => number} */
  #ask = (query, ...numbers) => this.#wasm[`segcircle_scene_${query}`](this.#scene, ...numbers);

  /** The number of the obstacle, or −1. The rest is left as the result. @type {(query: string, ...numbers: number[]) => number} */
  #askFirst = (query, ...numbers) => {
    if (!this.#ask(query, ...numbers, result + obstacleOffset, result)) return -1;
    adoptResult(this.#memory.buffer);
    return integerAt(obstacleOffset);
  };

  /** @type {Api.Scene["anyHit"]} */
  anyHit(path) {
    const [suffix, pieces] = piecesOf(this.#call(), path);
    return pieces.some((piece) => this.#ask(`any_hit${suffix}`, ...piece));
  }

  /** @type {Api.Scene["findHits"]} */
  findHits(path) {
    const [suffix, pieces] = piecesOf(this.#call(), path);
    const hits = pieces.flatMap((piece) => {
      const count = this.#ask(`find_hits${suffix}`, ...piece, arrays, this.#room);
      return [...new Uint32Array(this.#memory.buffer, arrays, count)];
    });
    return pieces.length > 1 ? [...new Set(hits)].sort((a, b) => a - b) : hits;
  }

  /** @type {Api.Scene["firstHit"]} */
  firstHit(path, startInside = "hit") {
    const code = startInsideCode(startInside);
    const [suffix, pieces] = piecesOf(this.#call(), path);
    if (suffix === "_mover") refuse("path", "a segment, a ray or a trail", path);
    for (const [segment, piece] of pieces.entries()) {
      const circle = this.#askFirst(`first_hit${suffix}`, ...piece, code);
      if (circle >= 0) return { circle, segment, hit: hitAt(inPlane, 0) };
    }
    return null;
  }

  /** @type {Api.Scene["firstImpact"]} */
  firstImpact(mover) {
    const obstacle = this.#askFirst(
      "first_impact",
      ...shapeNumbers(this.#call(), mover, "path", "mover"),
    );
    return obstacle < 0 ? null : { obstacle, impact: impactAt(inPlane) };
  }
}
