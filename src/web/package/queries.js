// One path and one circle, through the C interface. Offsets are those of its structs.
import {
  circleNumbers,
  isCircle,
  isRay,
  pathNumbers,
  pointNumbers,
  startInsideCode,
  uncheckedCircle,
  uncheckedPath,
} from "./arguments.js";
import { doubleAt, hitAt, integerAt, pointAt, result, wasm } from "./module.js";

/** @import * as Api from "segcircle" */

const { meets_disk: meetsDisk } = wasm;

/** Arithmetic would take null or a blank field for 0. @param {unknown} value */
function converted(value) {
  const isBlank = value === null || (typeof value === "string" && value.trim() === "");
  return isBlank || typeof value === "symbol" ? NaN : Number(value);
}

/** @param {unknown} value */
const asNumber = (value) => (typeof value === "number" ? value : converted(value));

/** @type {typeof Api.isSegmentIntersectingCircle} */
export function isSegmentIntersectingCircle(x1, y1, x2, y2, cx, cy, radius) {
  return (
    meetsDisk(
      asNumber(x1),
      asNumber(y1),
      asNumber(x2),
      asNumber(y2),
      asNumber(cx),
      asNumber(cy),
      asNumber(radius),
    ) !== 0
  );
}

/** @type {(name: string, path: Api.Segment | Api.Ray) => (...numbers: number[]) => number} */
const queryFor = (name, path) => wasm[`segcircle_${name}${isRay(path) ? "_ray" : ""}`];

/**
 * @param {string} name
 * @param {Api.Segment | Api.Ray} path
 * @param {Api.Circle} circle
 * @param {number[]} rest
 */
const ask = (name, path, circle, ...rest) =>
  queryFor(name, path)(...pathNumbers(path), ...circleNumbers(circle), ...rest);

/** @type {typeof Api.validate} */
export function validate(path, circle) {
  const numbers = [...uncheckedPath(path), ...uncheckedCircle(circle)];
  const code = queryFor("validate", path)(...numbers.map((n) => (typeof n === "number" ? n : NaN)));
  return /** @type {const} */ (["none", "notFinite", "negativeRadius"])[code];
}

/** @type {typeof Api.intersects} */
export const intersects = (path, circle) => ask("intersects", path, circle) !== 0;

/** @type {typeof Api.intersectsOutline} */
export const intersectsOutline = (path, circle) => ask("intersects_outline", path, circle) !== 0;

const contacts = /** @type {const} */ (["apart", "touch", "overlap"]);
const sides = /** @type {const} */ (["inside", "on", "outside"]);

/** @type {typeof Api.classify} */
export function classify(path, circle) {
  ask("classify", path, circle, result);
  return {
    contact: contacts[integerAt(0)],
    start: sides[integerAt(4)],
    end: sides[integerAt(8)],
    crossings: integerAt(12),
  };
}

/** @type {typeof Api.findNearest} */
export function findNearest(path, point) {
  queryFor("find_nearest", path)(...pathNumbers(path), ...pointNumbers(point), result);
  return { t: doubleAt(0), point: pointAt(8), distance: doubleAt(24) };
}

/** @type {typeof Api.findCrossings} */
export function findCrossings(path, circle) {
  const count = ask("find_crossings", path, circle, result);
  return [0, 24].slice(0, count).map((at) => ({ t: doubleAt(at), point: pointAt(at + 8) }));
}

/** @type {typeof Api.raycast} */
export const raycast = (path, circle, startInside = "hit") =>
  ask("raycast", path, circle, startInsideCode(startInside), result) ? hitAt(0) : null;

/** @type {typeof Api.incidenceAngle} */
export const incidenceAngle = (path, circle, startInside = "hit") =>
  ask("incidence_angle", path, circle, startInsideCode(startInside), result) ? doubleAt(0) : null;

/** @type {(path: Api.Segment | Api.Ray, circle: Api.Circle) => Api.Segment | Api.Ray | null} */
export function bounceOff(path, circle) {
  if (!ask("bounce_off", path, circle, result)) return null;
  return isRay(path)
    ? { origin: pointAt(0), direction: pointAt(16) }
    : { start: pointAt(0), end: pointAt(16) };
}

/** @type {typeof Api.boundingBox} */
export function boundingBox(shape) {
  if (isCircle(shape)) {
    wasm.segcircle_bounding_box_circle(...circleNumbers(shape, "shape"), result);
  } else {
    const path = /** @type {Api.Segment | Api.Ray} */ (shape);
    queryFor("bounding_box", path)(...pathNumbers(path, "shape"), result);
  }
  return { min: pointAt(0), max: pointAt(16) };
}
