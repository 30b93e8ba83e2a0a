// A case, as seven numbers, and as the text of the form and the address.

/** @import { Circle, Segment } from "segcircle" */
/** @typedef {[x1: number, y1: number, x2: number, y2: number, cx: number, cy: number, r: number]} Case */

export const names = ["x1", "y1", "x2", "y2", "cx", "cy", "r"];

/** @type {(numbers: Case) => { segment: Segment, circle: Circle }} */
export const shapesOf = ([x1, y1, x2, y2, cx, cy, radius]) => ({
  segment: { start: { x: x1, y: y1 }, end: { x: x2, y: y2 } },
  circle: { center: { x: cx, y: cy }, radius },
});

/** @type {(texts: string[]) => { numbers: Case } | { index: number, problem: string }} */
export function parseCase(texts) {
  const numbers = names.map((_, i) =>
    texts[i]?.trim() ? Number(texts[i].replace("−", "-")) : NaN,
  );
  const index = numbers.findIndex((number) => !Number.isFinite(number));
  if (index >= 0)
    return { index, problem: `${names[index]} must be a finite number, such as -1.5 or 2e9.` };
  if (numbers[6] < 0) return { index: 6, problem: "r must not be negative." };
  return { numbers: /** @type {Case} */ (numbers) };
}
