// The caller's objects as numbers, or a RangeError that names what is wrong with them.

/** @import { Ray, StartInside } from "segcircle" */

/** @type {(name: string, expected: string, value: unknown) => never} */
export function refuse(name, expected, value) {
  const shown = typeof value === "number" || value == null ? value : `of type ${typeof value}`;
  throw new RangeError(`segcircle: ${name} must be ${expected}, but is ${shown}`);
}

/**
 * @param {ArrayLike<unknown>} values
 * @param {(index: number) => string} nameOf
 */
export function checkNumbers(values, nameOf, least = -Number.MAX_VALUE) {
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (!Number.isFinite(value)) refuse(nameOf(i), "a finite number", value);
    if (Number(value) < least) refuse(nameOf(i), `at least ${least}`, value);
  }
}

// A caller's object may have other fields, so a shape that is whole wins over one that is not. With
// none whole, the leading field chooses, for the sake of the error message.

/** @type {(...points: any[]) => boolean} */
const arePoints = (...points) => points.every((point) => point?.x !== undefined);

/** @type {(path: any) => boolean} */
const hasEnds = (path) => arePoints(path?.start, path?.end);

/** @type {(path: any) => boolean} */
const hasHeading = (path) => arePoints(path?.origin, path?.direction);

/** @type {(path: any) => path is Ray} */
export const isRay = (path) => path?.origin !== undefined && (hasHeading(path) || !hasEnds(path));

/** @type {(shape: any) => boolean} */
export const isCircle = (shape) =>
  (arePoints(shape?.center) && shape.radius !== undefined) ||
  (shape?.center !== undefined && !hasEnds(shape) && !hasHeading(shape));

/** A trail may name its own two ends. @type {(path: any) => boolean} */
function runsFromStartToEnd({ points, start, end }) {
  /** @type {(i: number) => any} */
  const flatPoint = (i) => ({ x: points?.[i], y: points?.[i + 1] });
  const [first, last] = arePoints(points?.[0])
    ? [points[0], points[points.length - 1]]
    : [flatPoint(0), flatPoint(points?.length - 2)];
  return first.x === start.x && first.y === start.y && last?.x === end.x && last.y === end.y;
}

/** @type {(path: any) => boolean} */
export const isPolyline = (path) =>
  path?.points !== undefined && (hasEnds(path) ? runsFromStartToEnd(path) : !hasHeading(path));

/** @type {(path: any) => number[]} */
export function uncheckedPath(path) {
  const [from, onward] = isRay(path) ? [path.origin, path.direction] : [path?.start, path?.end];
  return [from?.x, from?.y, onward?.x, onward?.y];
}

/** @type {(circle: any) => number[]} */
export const uncheckedCircle = (circle) => [circle?.center?.x, circle?.center?.y, circle?.radius];

/** @param {unknown} path */
export function pathNumbers(path, name = "path") {
  const numbers = uncheckedPath(path);
  checkNumbers(numbers, (i) => {
    const parts = isRay(path) ? ["origin", "direction"] : ["start", "end"];
    return `${name}.${parts[i >> 1]}.${"xy"[i % 2]}`;
  });
  return numbers;
}

/** @param {unknown} circle */
export function circleNumbers(circle, name = "circle") {
  const numbers = uncheckedCircle(circle);
  checkNumbers(numbers, (i) => `${name}.${["center.x", "center.y", "radius"][i]}`);
  if (numbers[2] < 0) refuse(`${name}.radius`, "at least 0", numbers[2]);
  return numbers;
}

/** @param {any} point */
export function pointNumbers(point) {
  const numbers = [point?.x, point?.y];
  checkNumbers(numbers, (i) => `point.${"xy"[i]}`);
  return numbers;
}

/** @param {StartInside} startInside */
export function startInsideCode(startInside) {
  const code = ["hit", "exit", "ignore"].indexOf(startInside);
  if (code < 0) throw new RangeError('segcircle: startInside must be "hit", "exit" or "ignore"');
  return code;
}
