// One path or mover, and one target, through the C interface. Offsets are those of its structs.
import {
  ballNumbers,
  isBall,
  isMover,
  isRay,
  pathNumbers,
  placeOf,
  pointNumbers,
  refuse,
  shapeNumbers,
  startInsideCode,
  uncheckedBall,
  uncheckedPath,
  uncheckedShape,
} from "./arguments.js";
import { doubleAt, integerAt, result, wasm } from "./module.js";
import { forOneCall, hitAt, impactAt, inPlane, inSpace } from "./worlds.js";

/** @import * as Api from "segcircle" */

const problems = /** @type {const} */ (["none", "notFinite", "negativeRadius"]);
const contacts = /** @type {const} */ (["apart", "touch", "overlap"]);
const targetSuffixes = { center: "", path: "_moving", axis: "_wall" };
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
  function ask(name, path, ball, ...rest) {
    const call = forOneCall(world);
    return queryFor(name, path)(...pathNumbers(call, path), ...ballNumbers(call, ball), ...rest);
  }

  /** @type {(name: string, target: unknown) => (...numbers: number[]) => number} */
  function moverQueryFor(name, target) {
    const field = placeOf(target);
    const query = wasm[`${prefix}${name}${targetSuffixes[field]}`];
    if (query) return query;
    const expected = field === "path" ? "standing still" : "a sphere, as space has no walls";
    return refuse("target", expected, target);
  }

  /** @type {(name: string, mover: unknown, target: unknown, ...rest: number[]) => number} */
  function askMover(name, mover, target, ...rest) {
    const call = forOneCall(world);
    return moverQueryFor(name, target)(
      ...shapeNumbers(call, mover, "path", "mover"),
      ...shapeNumbers(call, target, placeOf(target), "target"),
      ...rest,
    );
  }

  return {
    /** @type {(path: unknown, ball: unknown) => Api.Problem} */
    validate(path, ball) {
      const [query, values] = isMover(path)
        ? [
            moverQueryFor("validate_mover", ball),
            [...uncheckedShape(world, path, "path"), ...uncheckedShape(world, ball, placeOf(ball))],
          ]
        : [
            queryFor("validate", path),
            [...uncheckedPath(world, path), ...uncheckedBall(world, ball)],
          ];
      return problems[query(...values.map((value) => (typeof value === "number" ? value : NaN)))];
    },

    collides: (mover, target) => askMover("collides", mover, target) !== 0,

    findImpact: (mover, target) =>
      askMover("find_impact", mover, target, result) ? impactAt(world) : null,

    intersects: (path, ball) => ask("intersects", path, ball) !== 0,

    intersectsOutline: (path, ball) => ask("intersects_outline", path, ball) !== 0,

    /** @type {(path: unknown, ball: unknown) => Api.Relation} */
    classify(path, ball) {
      if (isMover(path)) askMover("classify_mover", path, ball, result);
      else ask("classify", path, ball, result);
      return {
        contact: contacts[integerAt(0)],
        start: sides[integerAt(4)],
        end: sides[integerAt(8)],
        crossings: integerAt(12),
      };
    },

    findNearest(path, point) {
      const call = forOneCall(world);
      const numbers = [...pathNumbers(call, path), ...pointNumbers(call, point)];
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

    /** It returns the kind of thing that it was given. @type {(path: any, ball: unknown) => any} */
    bounceOff(path, ball) {
      if (isMover(path)) {
        if (!askMover("bounce_off_mover", path, ball, result)) return null;
        return { path: { start: pointAt(0), end: pointAt(pointSize) }, radius: path.radius };
      }
      if (!ask("bounce_off", path, ball, result)) return null;
      return isRay(path)
        ? { origin: pointAt(0), direction: pointAt(pointSize) }
        : { start: pointAt(0), end: pointAt(pointSize) };
    },

    boundingBox(shape) {
      if (isBall(shape)) {
        wasm[`${prefix}bounding_box_${world.ball}`](...ballNumbers(world, shape, "shape"), result);
      } else {
        queryFor("bounding_box", shape)(...pathNumbers(forOneCall(world), shape, "shape"), result);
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
  collides,
  findImpact,
} = /** @type {typeof Api} */ (/** @type {unknown} */ (queriesIn(inPlane)));

export const space = Object.freeze(queriesIn(inSpace));
