// One path and many circles. The arrays are copied into the module's memory.
import { freeAddress } from "./cache.js";
import { Call, checkNumbers, refuse } from "./call.js";
import { checkLength, columnsOf, pointsOf } from "./columns.js";
import { isPolyline, kindOfPath } from "./kinds.js";
import { numbers, reserve, wasm } from "./module.js";
import { sceneHitOf, startInsideCode } from "./scene.js";
import { planeTable, sceneForm } from "./table.js";
import { inPlane } from "./worlds.js";

/** @import * as Api from "segcircle" */
/** @import { Column } from "./columns.js" */

/** Returns the address after the copy. @type {(column: Column, address: number) => number} */
function copy({ values, nameOf, least = -Number.MAX_VALUE }, address) {
  const isTyped = values instanceof Float64Array || values instanceof Float32Array;
  if (!isTyped) checkNumbers(values, nameOf, least);
  const end = address + 8 * values.length;
  new Float64Array(reserve(end), address, values.length).set(values);
  if (isTyped && !wasm.all_from(least, address, values.length)) checkNumbers(values, nameOf, least);
  return end;
}

/** A path's points, and how many there are, or −1 for a ray. @type {(call: Call, path: unknown) => [Column, number]} */
function pointsAlong(call, path) {
  if (isPolyline(inPlane, path)) {
    const points = pointsOf(inPlane, call, path);
    return [points, points.values.length / 2];
  }
  const kind = kindOfPath(path);
  planeTable.packers[kind](call, path, "path");
  return [{ values: call.numbers, nameOf: () => "path" }, kind === "ray" ? -1 : 2];
}

/**
 * Gives the leading arguments of a batch query, the number of circles, and a free address.
 * @param {Api.Segment | Api.Ray | Api.Polyline} path
 * @param {Api.Circles} circles
 */
function load(path, circles) {
  const call = new Call();
  const [points, pointCount] = pointsAlong(call, path);
  const [x, y, radius] = columnsOf(inPlane, call, circles);
  const arrays = freeAddress();
  const columns = copy(points, arrays);
  const end = copy(radius, copy(y, copy(x, columns)));
  const count = x.values.length;
  return { leading: [arrays, pointCount, columns, count], count, end };
}

/** @type {typeof Api.markHits} */
export function markHits(path, circles, hits) {
  if (!(ArrayBuffer.isView(hits) && hits.BYTES_PER_ELEMENT === 1))
    refuse("hits", "a Uint8Array", hits);
  const { leading, count, end } = load(path, circles);
  checkLength(inPlane, "hits", hits, count);
  const marks = new Uint8Array(reserve(end + count), end, count);
  const marked = wasm.batch_mark_hits(...leading, end);
  hits.set(marks);
  return marked;
}

/** @type {typeof Api.anyHit} */
export const anyHit = (path, circles) => wasm.batch_any_hit(...load(path, circles).leading) !== 0;

/** @type {typeof Api.firstHit} */
export function firstHit(path, circles, startInside) {
  const code = startInsideCode(startInside);
  const segment = wasm.batch_first_hit(...load(path, circles).leading, code);
  if (segment < 0) return null;
  return sceneHitOf(sceneForm(planeTable, "firstHit", "segment").unpack(numbers), segment);
}
