// The formulas that everyone pastes, as the program's audit has them, and why they go wrong.
import { hasArc, inputsOf, largestIn, numbersOf, withNumbers } from "./case.js";
import { call } from "./compiled.js";

/** @import { Answer } from "./answer.js" */
/** @import { Case } from "./case.js" */

/** @param {Case} c */
export const hasTextbook = (c) => c.geometry !== "ray";

/** @param {Case} c */
export const textbookHits = (c) => call(`textbook_${c.geometry}`, numbersOf(c)).returned !== 0;

/** With its largest length near 2^`exponent`, or nothing if that would round. @type {(c: Case, exponent: number) => Case | undefined} */
function rescaled(c, exponent) {
  const half = 2 ** Math.round((exponent - Math.log2(largestIn(c))) / 2);
  const scaled = numbersOf(c).map((number) => number * half * half);
  const isExact = scaled.every((number, i) => number / half / half === numbersOf(c)[i]);
  return isExact ? { ...withNumbers(c, c.geometry, scaled), bulge: c.bulge } : undefined;
}

/** The greatest of its radii and its differences of coordinates. @param {Case} c */
function extentOf(c) {
  const valuesOf = (/** @type {RegExp} */ pattern) =>
    inputsOf(c.geometry).flatMap(([name, key]) => (pattern.test(name) ? c[key] : []));
  const spans = [/x/, /y/].map(valuesOf).map((values) => Math.max(...values) - Math.min(...values));
  return Math.max(...spans, ...valuesOf(/^r/));
}

/** An arc's formula has products of four lengths, and the others of two. @param {Case} c */
const overflows = (c) => extentOf(c) ** (hasArc(c.geometry) ? 4 : 2) === Infinity;

const ofOverflow = "Overflow: a product is too large for a double, and becomes Infinity.";

/** For a case that it gets wrong. @type {(c: Case, answer: Answer) => string} */
export function whyWrong(c, answer) {
  const isHit = answer.contact !== "apart";
  // Its formulas for movers turn NaN into 0, which is right. The others let it through, as a miss.
  if (isHit && (c.geometry === "circle" || hasArc(c.geometry)) && c.x1 === c.x2 && c.y1 === c.y2)
    return "0/0: the segment has no length, so t = 0 / 0 is NaN, and every comparison with NaN is false.";
  if (answer.isArc && answer.bow.turn === 0)
    return "Division by zero: it finds the centre from how the arc turns between its three points, and here it does not.";
  if (overflows(c)) return ofOverflow;
  // A power of two changes no rounding. So if it changes the verdict, the doubles ran out of range.
  for (const exponent of [0, 200, 500]) {
    const other = rescaled(c, exponent);
    if (!other || textbookHits(other) !== isHit || overflows(other)) continue;
    return largestIn(other) > largestIn(c)
      ? "Underflow: a product is too small for a double, and loses its digits or becomes 0."
      : ofOverflow;
  }
  if (answer.isArc)
    return "Cancellation: it rounds the arc's centre and radius, and then subtracts nearly equal numbers.";
  const lost =
    answer.gap.sign === 0
      ? "an exact touch"
      : `the ${isHit ? "overlap" : "gap"} of ${answer.gap.abs()}`;
  return `Cancellation: it subtracts nearly equal numbers that it has already rounded, and that loses ${lost}.`;
}
