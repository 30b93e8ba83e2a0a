// One path and many circles. The arrays are copied into the module's memory.
import {
  checkNumbers,
  checkThin,
  isPolyline,
  isRay,
  pathNumbers,
  refuse,
  startInsideCode,
} from "./arguments.js";
import { arrays, integerAt, reserve, result, wasm } from "./module.js";
import { forOneCall, hitAt, inPlane } from "./worlds.js";

/** @import * as Api from "segcircle" */
/** @import { World } from "./worlds.js" */
/** @typedef {{ values: ArrayLike<number>, nameOf: (i: number) => string }} Column */

/** @type {(values: any, name: string) => Column} */
function columnOf(values, name) {
  if (typeof values !== "object" || !Number.isInteger(values?.length))
    refuse(name, "an array", values);
  return { values, nameOf: (i) => `${name}[${i}]` };
}

/** @type {(world: World, path: any) => Column} */
export function pointsOf(world, path) {
  if (!isPolyline(path)) return columnOf(pathNumbers(world, path), "path");
  checkThin(path, "path");
  const { points } = path;
  if (Array.isArray(points) && typeof points[0] === "object") {
    points.forEach((point, i) => world.layer?.admit(point?.z, () => `path.points[${i}].z`));
    const values = Array.from(points).flatMap((point) => [point?.x, point?.y]);
    return { values, nameOf: (i) => `path.points[${i >> 1}].${"xy"[i % 2]}` };
  }
  const column = columnOf(points, "path.points");
  if (points.length % 2 !== 0) refuse("path.points.length", "even", points.length);
  return column;
}

/** @type {(world: World, circles: any) => Column[]} */
export function columnsOf({ layer }, circles) {
  if (Array.isArray(circles)) {
    circles.forEach((c, i) => layer?.admit(c?.center?.z, () => `circles[${i}].center.z`));
    return [
      { values: circles.map((c) => c?.center?.x), nameOf: (i) => `circles[${i}].center.x` },
      { values: circles.map((c) => c?.center?.y), nameOf: (i) => `circles[${i}].center.y` },
      { values: circles.map((c) => c?.radius), nameOf: (i) => `circles[${i}].radius` },
    ];
  }
  const heights = typeof circles?.z === "object" ? (circles.z ?? []) : [circles?.z];
  for (let i = 0; i < heights.length; i++) layer?.admit(heights[i], () => `circles.z[${i}]`);
  return ["x", "y", "radius"].map((name) => {
    const column = columnOf(circles?.[name], `circles.${name}`);
    checkLength(`circles.${name}`, column.values, circles.x.length);
    return column;
  });
}

/** @type {(name: string, values: ArrayLike<number>, count: number) => void} */
function checkLength(name, { length }, count) {
  if (length !== count) refuse(`${name}.length`, `${count}, the number of circles`, length);
}

/** Returns the address after the copy. @type {(column: Column, address: number, least?: number) => number} */
function copy({ values, nameOf }, address, least = -Number.MAX_VALUE) {
  const isTyped = values instanceof Float64Array || values instanceof Float32Array;
  if (!isTyped) checkNumbers(values, nameOf, least);
  const end = address + 8 * values.length;
  new Float64Array(reserve(end), address, values.length).set(values);
  if (isTyped && !wasm.all_from(least, address, values.length)) checkNumbers(values, nameOf, least);
  return end;
}

/**
 * Gives the leading arguments of a scene query, the number of circles, and a free address.
 * @param {Api.Segment | Api.Ray | Api.Polyline} path
 * @param {Api.Circles} circles
 */
function load(path, circles) {
  const call = forOneCall(inPlane);
  const points = pointsOf(call, path);
  const [x, y, radius] = columnsOf(call, circles);
  const columns = copy(points, arrays);
  const end = copy(radius, copy(y, copy(x, columns)), 0);
  const count = x.values.length;
  return {
    scene: [
      arrays,
      !isPolyline(path) && isRay(path) ? -1 : points.values.length / 2,
      columns,
      count,
    ],
    count,
    end,
  };
}

/** @type {typeof Api.markHits} */
export function markHits(path, circles, hits) {
  if (!(ArrayBuffer.isView(hits) && hits.BYTES_PER_ELEMENT === 1))
    refuse("hits", "a Uint8Array", hits);
  const { scene, count, end } = load(path, circles);
  checkLength("hits", hits, count);
  const marks = new Uint8Array(reserve(end + count), end, count);
  const marked = wasm.batch_mark_hits(...scene, end);
  hits.set(marks);
  return marked;
}

/** @type {typeof Api.anyHit} */
export const anyHit = (path, circles) => wasm.batch_any_hit(...load(path, circles).scene) !== 0;

/** @type {typeof Api.firstHit} */
export function firstHit(path, circles, startInside = "hit") {
  const code = startInsideCode(startInside);
  if (!wasm.batch_first_hit(...load(path, circles).scene, code, result)) return null;
  return { circle: integerAt(0), segment: integerAt(4), hit: hitAt(inPlane, 8) };
}
