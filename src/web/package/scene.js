// An index over balls and capsules. Each scene has an instance of the module to itself, so that it
// needs no freeing.
import { Call, checkNumbers, refuse } from "./call.js";
import { columnsOf, pointsOf } from "./columns.js";
import { isPolyline, kindOfShapeOrPoint, kindOfTraveller } from "./kinds.js";
import { Instance } from "./module.js";
import { refuseKind } from "./queries.js";
import { planeTable, sceneForm } from "./table.js";

/** @import * as Api from "segcircle" */
/** @import { Table } from "./table.js" */

/** @param {Api.StartInside} [startInside] */
export function startInsideCode(startInside) {
  const call = new Call();
  planeTable.packers.startInside(call, startInside, "startInside");
  return call.numbers[0];
}

/** @type {(found: { obstacle: number, hit: Api.Hit }, segment: number) => Api.SceneHit} */
export const sceneHitOf = ({ obstacle, hit }, segment) => ({ circle: obstacle, segment, hit });

/** The numbers of each segment of a trail. One point alone is a segment of no length. @type {(table: Table, call: Call, trail: unknown) => number[][]} */
function segmentsOf({ world }, call, trail) {
  const { values, nameOf } = pointsOf(world, call, trail);
  checkNumbers(values, nameOf);
  const numbers = Array.from(values);
  const size = world.axes.length;
  if (numbers.length === size) numbers.push(...numbers);
  return Array.from({ length: numbers.length / size - 1 }, (_, i) =>
    numbers.slice(size * i, size * (i + 2)),
  );
}

/** Checks the obstacles, and indexes them in a new instance. @type {(table: Table, call: Call, balls: unknown, capsules: unknown) => Instance} */
function indexed({ world, packers }, call, balls, capsules) {
  const columns = columnsOf(world, call, balls);
  for (const { values, nameOf, least } of columns) checkNumbers(values, nameOf, least);
  if (!Array.isArray(capsules)) refuse(`${world.capsule}s`, "an array", capsules);
  for (const [i, capsule] of capsules.entries())
    packers.capsule(call, capsule, `${world.capsule}s[${i}]`);

  const instance = new Instance();
  const { wasm, arrays } = instance;
  const dimension = world.axes.length;
  const count = columns[0].values.length;
  const end = arrays + 8 * (columns.length * count + call.numbers.length);
  const size = end + wasm.room_for_scene(dimension, count, capsules.length);
  const shapes = new Float64Array(instance.reserve(size), arrays);
  columns.forEach(({ values }, column) => {
    for (let i = 0; i < count; i++) shapes[columns.length * i + column] = values[i];
  });
  shapes.set(call.numbers, columns.length * count);
  wasm.build_scene(dimension, arrays, count, capsules.length, end);
  return instance;
}

/** @param {Table} table */
export const sceneClassOf = (table) =>
  class Scene {
    #instance;
    #height;

    /**
     * @param {unknown} balls
     * @param {unknown} capsules
     */
    constructor(balls, capsules = []) {
      const call = new Call();
      this.#instance = indexed(table, call, balls, capsules);
      this.#height = call.height;
    }

    /** @type {(query: string, kind: string, numbers: number[]) => any} */
    #ask(query, kind, numbers) {
      const form = sceneForm(table, query, kind);
      return form.unpack(this.#instance.ask(table.world, form.number, numbers));
    }

    /** @type {(kind: string, shape: unknown, name: string) => number[]} */
    #numbersOf(kind, shape, name) {
      const call = new Call(this.#height);
      table.packers[kind](call, shape, name);
      return call.numbers;
    }

    /** The kind of a path's pieces, and the numbers of each. @type {(path: unknown) => [string, number[][]]} */
    #piecesOf(path) {
      if (isPolyline(table.world, path))
        return ["segment", segmentsOf(table, new Call(this.#height), path)];
      const kind = kindOfTraveller(path);
      return [kind, [this.#numbersOf(kind, path, "path")]];
    }

    /** @type {Api.Scene["anyHit"]} */
    anyHit(path) {
      const [kind, pieces] = this.#piecesOf(path);
      return pieces.some((piece) => this.#ask("anyHit", kind, piece));
    }

    /** @type {Api.Scene["findHits"]} */
    findHits(path) {
      const [kind, pieces] = this.#piecesOf(path);
      const hits = pieces.flatMap((piece) => {
        const count = this.#ask("findHits", kind, piece);
        return [...new Uint32Array(this.#instance.reserve(), this.#instance.arrays, count)];
      });
      return pieces.length > 1 ? [...new Set(hits)].sort((a, b) => a - b) : hits;
    }

    /** @type {Api.Scene["firstHit"]} */
    firstHit(path, startInside) {
      const code = startInsideCode(startInside);
      const [kind, pieces] = this.#piecesOf(path);
      if (kind === "mover") refuse("path", "a segment, a ray or a trail", path);
      for (const [segment, piece] of pieces.entries()) {
        const found = this.#ask("firstHit", kind, [...piece, code]);
        if (found) return sceneHitOf(found, segment);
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
  };
