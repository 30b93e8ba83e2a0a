// An index over balls and capsules.
import { Call, checkNumbers, refuse } from "./call.js";
import { columnsOf, pointsOf } from "./columns.js";
import { isPolyline, kindOfShapeOrPoint, kindOfTraveller } from "./kinds.js";
import { refuseKind } from "./queries.js";
import { Store } from "./store.js";
import { planeTable, sceneForm } from "./table.js";

/** @import * as Api from "segcircle" */
/** @import { Shapes, View } from "./store.js" */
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

/** @type {(table: Table, call: Call, balls: unknown, capsules: unknown) => Shapes} */
function checkedShapes({ world, packers }, call, balls, capsules) {
  const columns = columnsOf(world, call, balls);
  for (const { values, nameOf, least } of columns) checkNumbers(values, nameOf, least);
  if (!Array.isArray(capsules)) refuse(`${world.capsule}s`, "an array", capsules);
  for (const [i, capsule] of capsules.entries())
    packers.capsule(call, capsule, `${world.capsule}s[${i}]`);
  return {
    columns: columns.map(({ values }) => values),
    capsules: call.numbers,
    capsuleCount: capsules.length,
  };
}

/** @param {Shapes} shapes */
const countOf = ({ columns, capsuleCount }) => columns[0].length + capsuleCount;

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
   * @param {Store} store
   * @param {View} view
   * @param {number} size
   * @param {Call["height"]} height
   */
  constructor(store, view, size, height) {
    this.store = store;
    this.view = view;
    this.size = size;
    this.height = height;
  }
}

/** @type {(table: Table, balls: unknown, capsules: unknown) => Contents} */
function newContents(table, balls, capsules) {
  const call = new Call();
  const shapes = checkedShapes(table, call, balls, capsules);
  const view = { layers: [], mask: new Uint8Array() };
  return new Contents(new Store(table.world, shapes), view, countOf(shapes), call.height);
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
      this.#contents = balls instanceof Contents ? balls : newContents(table, balls, capsules);
    }

    get size() {
      return this.#contents.size;
    }

    /** @type {(mask: unknown) => Scene} */
    only(mask) {
      const { store, view, size, height } = this.#contents;
      const narrowed = { ...view, mask: narrowedMask(mask, size, view.mask) };
      return new Scene(new Contents(store, narrowed, size, height));
    }

    /** @type {(balls: unknown, capsules?: unknown) => Scene} */
    with(balls, capsules = []) {
      const { store, view, size, height } = this.#contents;
      const call = new Call(height);
      const shapes = checkedShapes(table, call, balls, capsules);
      const wider = { ...view, layers: [...view.layers, store.layerOf(shapes, size)] };
      return new Scene(new Contents(store, wider, size + countOf(shapes), call.height));
    }

    /** @type {(query: string, kind: string, numbers: number[], how?: "ask" | "askForList") => any} */
    #ask(query, kind, numbers, how = "ask") {
      const { store, view } = this.#contents;
      const form = sceneForm(table, query, kind);
      return form.unpack(store[how](view, form.number, numbers));
    }

    /** @type {(kind: string, shape: unknown, name: string) => number[]} */
    #numbersOf(kind, shape, name) {
      const call = new Call(this.#contents.height);
      table.packers[kind](call, shape, name);
      return call.numbers;
    }

    /** The kind of a path's pieces, and the numbers of each. @type {(path: unknown) => [string, number[][]]} */
    #piecesOf(path) {
      if (isPolyline(table.world, path))
        return ["segment", segmentsOf(table, new Call(this.#contents.height), path)];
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
      const hits = pieces.flatMap((piece) =>
        this.#contents.store.listedNumbers(this.#ask("findHits", kind, piece, "askForList")),
      );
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
      const move = this.#ask(query, "mover", numbers, "askForList");
      turns.length = 0;
      for (let turn; (turn = this.#ask("listedTurn", "number", [turns.length])); ) turns.push(turn);
      return move;
    }
  };
