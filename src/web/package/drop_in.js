// The function that people paste, made exact.
import { wasm } from "./module.js";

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
