// The function that everyone pastes, to compare with, and why it goes wrong.

/** @import { Answer } from "./answer.js" */
/** @import { Case } from "./case.js" */

/** Project, clamp, measure. @param {number[]} numbers */
function measure([x1, y1, x2, y2, cx, cy, r]) {
  const dx = x2 - x1;
  const dy = y2 - y1;
  const L = dx * dx + dy * dy;
  const p = (cx - x1) * dx + (cy - y1) * dy;
  const t = Math.max(0, Math.min(1, p / L));
  const ex = cx - (x1 + t * dx);
  const ey = cy - (y1 + t * dy);
  return { isPoint: dx === 0 && dy === 0, L, p, distance2: ex * ex + ey * ey, r2: r * r };
}

/** A pair is one segment and one circle, and a wall is four. @param {Case} c */
function measuresOf({ geometry, x1, y1, x2, y2, r1, cx, cy, x4, y4, r }) {
  return {
    circle: [[x1, y1, x2, y2, cx, cy, r]],
    moving_circle: [[x1, y1, x2 - (x4 - cx), y2 - (y4 - cy), cx, cy, r1 + r]],
    wall: [
      [x1, y1, x2, y2, cx, cy, r1 + r],
      [x1, y1, x2, y2, x4, y4, r1 + r],
      [cx, cy, x4, y4, x1, y1, r1 + r],
      [cx, cy, x4, y4, x2, y2, r1 + r],
    ],
  }[geometry].map(measure);
}

/** @param {Case} c */
function crossesTheAxis({ x1, y1, x2, y2, cx, cy, x4, y4 }) {
  const k = (x2 - x1) * (y4 - cy) - (y2 - y1) * (x4 - cx);
  const heights = [
    (cx - x1) * (y4 - cy) - (cy - y1) * (x4 - cx),
    (cx - x1) * (y2 - y1) - (cy - y1) * (x2 - x1),
  ];
  return heights.every((height) => height / k > 0 && height / k < 1);
}

/** @param {Case} c */
export const textbookHits = (c) =>
  measuresOf(c).some(({ distance2, r2 }) => distance2 <= r2) ||
  (c.geometry === "wall" && crossesTheAxis(c));

/** For a case that it gets wrong. @type {(c: Case, answer: Answer) => string} */
export function whyWrong(c, { gap, symbols: { r } }) {
  const measures = measuresOf(c);
  if (measures.some(({ isPoint }) => isPoint)) {
    return "0/0: a segment has no length, so t = 0 / 0 is NaN, and every comparison with NaN is false.";
  }
  if (
    measures.some(
      ({ L, p, distance2, r2 }) =>
        [L, p, r2].some((x) => !Number.isFinite(x)) || distance2 === Infinity,
    )
  ) {
    return "Overflow: a square is too large for a double, and becomes Infinity.";
  }
  if (
    measures.some(
      ({ L, distance2, r2 }) =>
        L < 2 ** -1022 || (distance2 + r2 < 2 ** -1022 && gap.sign !== 0 && gap.scale < -500),
    )
  ) {
    return "Underflow: a square is too small for a double, and loses its digits or becomes 0.";
  }
  const computed = Math.min(...measures.map(({ distance2, r2 }) => distance2 - r2));
  const truth = gap.times(gap.plus(r).plus(r));
  return `Cancellation: it subtracts nearly equal numbers that it has already rounded, and gets D² − r² = ${computed.toPrecision(3)}, which is really ${truth}.`;
}
