// Which kind of shape a caller's object is, by the table's names for them.
//
// An object may have other fields, so a shape that is whole wins over one that is not. With none
// whole, the leading field chooses, for the sake of the error message.

/** @typedef {(shape: any) => boolean} Test */
/** @typedef {(shape: any) => string} KindOf */
/** @import { World } from "./worlds.js" */

/** @type {Test} */
const isPoint = (point) => point?.x !== undefined;

/** @type {Test} */
const hasEnds = (path) => isPoint(path?.start) && isPoint(path.end);

/** @type {Test} */
const hasHeading = (path) => isPoint(path?.origin) && isPoint(path.direction);

/** @type {Test} */
const isWholePath = (path) => hasEnds(path) || hasHeading(path);

/** Any object counts, so that a malformed point is refused. @type {Test} */
export const hasMiddle = (shape) => shape.middle !== null && typeof shape.middle === "object";

/** It has a segment's two ends, and must never be taken for one. @type {Test} */
export const isArc = (shape) =>
  shape?.start !== undefined && (shape.bulge != null || hasMiddle(shape));

/** Whether it has a radius other than zero. @type {Test} */
export const hasWidth = (shape) => shape?.radius != null && shape.radius !== 0;

/** A trail may name its own two ends. @type {(world: World, path: any) => boolean} */
function runsFromStartToEnd({ axes }, { points, start, end }) {
  const isFlat = !isPoint(points?.[0]);
  const last = points?.length - (isFlat ? axes.length : 1);
  /** @type {(i: number, point: any) => boolean} */
  const isAt = (i, point) =>
    axes.every((axis, k) => (isFlat ? points?.[i + k] : points[i]?.[axis]) === point[axis]);
  return isAt(0, start) && isAt(last, end);
}

/** @type {(world: World, path: any) => boolean} */
export const isPolyline = (world, path) =>
  path?.points !== undefined &&
  (hasEnds(path) ? runsFromStartToEnd(world, path) : !hasHeading(path));

/** Whether it has a segment's ends, but is a trail with points between them. @type {(world: World, path: any) => boolean} */
export const isBent = (world, path) =>
  isPolyline(world, path) &&
  hasEnds(path) &&
  path.points.length > (isPoint(path.points[0]) ? 2 : 2 * world.axes.length);

/** A segment or a ray. @type {KindOf} */
export const kindOfPath = (path) =>
  path?.origin !== undefined && (hasHeading(path) || !hasEnds(path)) ? "ray" : "segment";

/** A path or a mover. A whole path stays one, whatever its field `path`. @type {KindOf} */
export const kindOfTraveller = (shape) =>
  shape?.path !== undefined && !isWholePath(shape) ? "mover" : kindOfPath(shape);

/** What a path meets. A ball wins over a capsule. @type {KindOf} */
export function kindOfObstacle(shape) {
  if (isPoint(shape?.center) || shape?.axis === undefined) return "ball";
  return hasEnds(shape.axis) || shape.center === undefined ? "capsule" : "ball";
}

/** What a mover meets. A mover wins over a capsule, and that over a ball. @type {KindOf} */
export function kindOfTarget(shape) {
  if (hasEnds(shape?.path)) return "mover";
  if (hasEnds(shape?.axis)) return "capsule";
  if (isPoint(shape?.center)) return "ball";
  if (shape?.path !== undefined) return "mover";
  return shape?.axis !== undefined ? "capsule" : "ball";
}

/** Any shape but a point. A ball wins over a path, and that over the rest. @type {KindOf} */
export function kindOfShape(shape) {
  if (isPoint(shape?.center) && shape.radius !== undefined) return "ball";
  const mayBeTarget = [shape?.center, shape?.path, shape?.axis].some((part) => part !== undefined);
  return mayBeTarget && !isWholePath(shape) ? kindOfTarget(shape) : kindOfPath(shape);
}

/** Any shape. With a radius, a point is a ball that lacks its `center`. @type {KindOf} */
export function kindOfShapeOrPoint(shape) {
  const kind = kindOfShape(shape);
  const isWhole =
    isWholePath(shape) || isPoint(shape?.center) || [shape?.path, shape?.axis].some(hasEnds);
  if (isWhole || !isPoint(shape)) return kind;
  return hasWidth(shape) ? "ball" : "point";
}
