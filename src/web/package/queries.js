// One path and one circle or sphere, through the C interface. Offsets are those of its structs.
import {
  ballNumbers,
  isBall,
  isRay,
  pathNumbers,
  pointNumbers,
  startInsideCode,
  uncheckedBall,
  uncheckedPath,
} from "./arguments.js";
import { doubleAt, integerAt, result, wasm } from "./module.js";
import { hitAt, inPlane, inSpace } from "./worlds.js";

/** @import * as Api from "segcircle" */

const problems = /** @type {const} */ (["none", "notFinite", "negativeRadius"]);
const contacts = /** @type {const} */ (["apart", "touch", "overlap"]);
const sides = /** @type {const} */ (["inside", "on", "outside"]);

/**
 * The types are those of space, but each point has just the axes of `world`.
 * @param {import("./worlds.js").World} world
 * @returns {typeof Api.space}
 */
function queriesIn(world) {
  const { prefix, pointAt } = world;
  const pointSize = 8 * world.axes.length;

  /** @type {(name: string, path: unknown) => (...numbers: number[]) => number} */
  const queryFor = (name, path) => wasm[`${prefix}${name}${isRay(path) ? "_ray" : ""}`];

  /** @type {(name: string, path: unknown, ball: unknown, ...rest: number[]) => number} */
  const ask = (name, path, ball, ...rest) =>
    queryFor(name, path)(...pathNumbers(world, path), ...ballNumbers(world, ball), ...rest);

  return {
    validate(path, ball) {
      const values = [...uncheckedPath(world, path), ...uncheckedBall(world, ball)];
      const numbers = values.map((value) => (typeof value === "number" ? value : NaN));
      return problems[queryFor("validate", path)(...numbers)];
    },

    intersects: (path, ball) => ask("intersects", path, ball) !== 0,

    intersectsOutline: (path, ball) => ask("intersects_outline", path, ball) !== 0,

    classify(path, ball) {
      ask("classify", path, ball, result);
      return {
        contact: contacts[integerAt(0)],
        start: sides[integerAt(4)],
        end: sides[integerAt(8)],
        crossings: integerAt(12),
      };
    },

    findNearest(path, point) {
      const numbers = [...pathNumbers(world, path), ...pointNumbers(world, point)];
      queryFor("find_nearest", path)(...numbers, result);
      return { t: doubleAt(0), point: pointAt(8), distance: doubleAt(8 + pointSize) };
    },

    findCrossings(path, ball) {
      const offsets = [0, 8 + pointSize].slice(0, ask("find_crossings", path, ball, result));
      return offsets.map((at) => ({ t: doubleAt(at), point: pointAt(at + 8) }));
    },

    raycast: (path, ball, startInside = "hit") =>
      ask("raycast", path, ball, startInsideCode(startInside), result) ? hitAt(world, 0) : null,

    incidenceAngle: (path, ball, startInside = "hit") =>
      ask("incidence_angle", path, ball, startInsideCode(startInside), result) ? doubleAt(0) : null,

    /** @returns {any} The kind of path that it was given. */
    bounceOff(path, ball) {
      if (!ask("bounce_off", path, ball, result)) return null;
      return isRay(path)
        ? { origin: pointAt(0), direction: pointAt(pointSize) }
        : { start: pointAt(0), end: pointAt(pointSize) };
    },

    boundingBox(shape) {
      if (isBall(shape)) {
        wasm[`${prefix}bounding_box_${world.ball}`](...ballNumbers(world, shape, "shape"), result);
      } else {
        queryFor("bounding_box", shape)(...pathNumbers(world, shape, "shape"), result);
      }
      return { min: pointAt(0), max: pointAt(pointSize) };
    },
  };
}

export const {
  validate,
  intersects,
  intersectsOutline,
  classify,
  findNearest,
  findCrossings,
  raycast,
  incidenceAngle,
  bounceOff,
  boundingBox,
} = queriesIn(inPlane);

export const space = Object.freeze(queriesIn(inSpace));
