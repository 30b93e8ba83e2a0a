// The caller's objects as numbers, or a RangeError that names what is wrong with them.

/** @import { Ray, StartInside } from "segcircle" */
/** @import { World } from "./worlds.js" */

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
export const isBall = (shape) =>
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

/** @type {(world: World, path: any) => number[]} */
export function uncheckedPath({ coordinates }, path) {
  const [from, onward] = isRay(path) ? [path.origin, path.direction] : [path?.start, path?.end];
  return [...coordinates(from), ...coordinates(onward)];
}

/** @type {(world: World, ball: any) => number[]} */
export const uncheckedBall = ({ coordinates }, ball) => [
  ...coordinates(ball?.center),
  ball?.radius,
];

/** A path is thin, so an answer for it would leave out a radius. @type {(path: any, name: string) => void} */
export function checkThin(path, name) {
  if (path?.radius == null || path.radius === 0) return;
  throw new RangeError(
    `segcircle: ${name}.radius is ${path.radius}, but a segment, a ray or a trail has no width. ` +
      "Give each segment as a mover, { path: { start, end }, radius }, to collides, findImpact or a Scene",
  );
}

/** @type {(world: World, path: any, name: string) => void} */
function checkPath({ layer }, path, name) {
  checkThin(path, name);
  for (const part of isRay(path) ? ["origin"] : ["start", "end"])
    layer?.admit(path?.[part]?.z, () => `${name}.${part}.z`);
  const { direction } = path ?? {};
  if (isRay(path)) layer?.admitSlope(direction?.z, `${name}.direction.z`);
}

/** @type {(world: World, path: unknown, name?: string) => number[]} */
export function pathNumbers(world, path, name = "path") {
  const { axes } = world;
  checkPath(world, path, name);
  const numbers = uncheckedPath(world, path);
  checkNumbers(numbers, (i) => {
    const parts = isRay(path) ? ["origin", "direction"] : ["start", "end"];
    return `${name}.${parts[i < axes.length ? 0 : 1]}.${axes[i % axes.length]}`;
  });
  return numbers;
}

/** @type {(numbers: number[], nameOf: (index: number) => string, name: string) => number[]} */
function checkedWithRadius(numbers, nameOf, name) {
  const last = numbers.length - 1;
  checkNumbers(numbers, (i) => `${name}.${i < last ? nameOf(i) : "radius"}`);
  if (numbers[last] < 0) refuse(`${name}.radius`, "at least 0", numbers[last]);
  return numbers;
}

/** A circle or a sphere. @type {(world: World, ball: any, name?: string) => number[]} */
export function ballNumbers(world, ball, name = world.ball) {
  world.layer?.admit(ball?.center?.z, () => `${name}.center.z`);
  return checkedWithRadius(uncheckedBall(world, ball), (i) => `center.${world.axes[i]}`, name);
}

/** A whole segment or ray stays one, whatever its `path`. @type {(shape: any) => boolean} */
export const isMover = (shape) =>
  shape?.path !== undefined && !hasEnds(shape) && !hasHeading(shape);

/**
 * The field that holds a target's place. A whole one wins, and a mover's before a still circle's.
 * @type {(target: any) => "path" | "axis" | "center"}
 */
export function placeOf(target) {
  const fields = /** @type {const} */ (["path", "axis"]);
  const whole = fields.find((field) => hasEnds(target?.[field]));
  if (whole || arePoints(target?.center)) return whole ?? "center";
  return fields.find((field) => target?.[field] !== undefined) ?? "center";
}

/** A mover, or any target. @type {(world: World, shape: any, field: string) => number[]} */
export function uncheckedShape(world, shape, field) {
  if (field === "center") return uncheckedBall(world, shape);
  const { start, end } = shape?.[field] ?? {};
  return [...world.coordinates(start), ...world.coordinates(end), shape?.radius];
}

/** @type {(world: World, shape: any, field: string, name: string) => number[]} */
export function shapeNumbers(world, shape, field, name) {
  if (field === "center") return ballNumbers(world, shape, name);
  const { axes } = world;
  checkPath(world, shape?.[field], `${name}.${field}`);
  return checkedWithRadius(
    uncheckedShape(world, shape, field),
    (i) => `${field}.${i < axes.length ? "start" : "end"}.${axes[i % axes.length]}`,
    name,
  );
}

/** @type {(world: World, point: any) => number[]} */
export function pointNumbers({ axes, coordinates, layer }, point) {
  layer?.admit(point?.z, () => "point.z");
  const numbers = coordinates(point);
  checkNumbers(numbers, (i) => `point.${axes[i]}`);
  return numbers;
}

/** @param {StartInside} startInside */
export function startInsideCode(startInside) {
  const code = ["hit", "exit", "ignore"].indexOf(startInside);
  if (code < 0) throw new RangeError('segcircle: startInside must be "hit", "exit" or "ignore"');
  return code;
}
