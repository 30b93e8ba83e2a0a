// The verdicts in the last places around a case, textbook beside exact.
import { collides } from "segcircle";

import { replaceCase } from "./address.js";
import { answerOf } from "./answer.js";
import { shapesOf } from "./case.js";
import { arrowOf, element, say } from "./dom.js";
import { Pen } from "./pen.js";
import { change, state } from "./state.js";
import { textbookHits, whyWrong } from "./textbook.js";

/** @import { Point } from "segcircle" */
/** @import { Answer } from "./answer.js" */
/** @import { Case } from "./case.js" */

const reach = 24;
const side = 2 * reach + 1;
const cells = Array.from({ length: side * side }, (_, i) => ({
  x: (i % side) - reach,
  y: reach - Math.floor(i / side),
}));

const zoom = element("zoom", HTMLInputElement);
const offer = element("to-tangent", HTMLButtonElement);
const maps = ["textbook-map", "exact-map"].map((id) => element(id, HTMLCanvasElement));

/** Doubles that are not negative are in the order of these. @param {number} magnitude */
const bitsOf = (magnitude) => new BigUint64Array(Float64Array.of(magnitude).buffer)[0];

/** @param {bigint} bits */
const doubleOf = (bits) => new Float64Array(BigUint64Array.of(bits).buffer)[0];

/** The length of a cell. @param {Case} c */
function stepOf({ geometry, cx, cy, r, r1 }) {
  const largest = Math.max(Math.abs(cx), Math.abs(cy), r, geometry === "circle" ? 0 : r1);
  return 2 ** (Math.max(Number(bitsOf(largest) >> 52n), 1) - 1075 + state.zoom);
}

/** The target moves whole. Beyond the largest double there is no case. @type {(c: Case, cell: Point) => Case | undefined} */
function caseAt(c, { x, y }) {
  const [right, up] = [x * stepOf(c), y * stepOf(c)];
  const end = c.geometry === "circle" ? {} : { x4: c.x4 + right, y4: c.y4 + up };
  const moved = { cx: c.cx + right, cy: c.cy + up, ...end };
  return Object.values(moved).every(Number.isFinite) ? { ...c, ...moved } : undefined;
}

/** @param {Case} c */
function hits(c) {
  const { mover, target } = shapesOf(c);
  return collides(mover, target);
}

/** The least radius that hits, by bisection. If the target needs none, the mover's. @param {Case} c */
function nearestTangent(c) {
  const key = c.geometry !== "circle" && hits({ ...c, r: 0 }) ? "r1" : "r";
  const rest = key === "r" ? c : { ...c, r: 0 };
  let [misses, reaches] = [-1n, bitsOf(Number.MAX_VALUE)];
  while (reaches - misses > 1n) {
    const middle = (misses + reaches) / 2n;
    if (hits({ ...rest, [key]: doubleOf(middle) })) reaches = middle;
    else misses = middle;
  }
  return { ...rest, [key]: doubleOf(reaches) };
}

/** @type {(canvas: HTMLCanvasElement, kinds: string[]) => void} */
function drawMap(canvas, kinds) {
  const pen = new Pen(canvas);
  const size = canvas.clientWidth / side;
  const middleOf = (/** @type {Point} */ { x, y }) => ({
    x: (reach + x + 0.5) * size,
    y: (reach - y + 0.5) * size,
  });
  for (const [kind, fill] of Object.entries({ miss: 0.2, hit: 0.8, wrong: 1, lost: 1, rule: 1 })) {
    const [squares, marks] = [new Path2D(), new Path2D()];
    for (const { x, y } of cells.filter((_, i) => kinds[i] === kind).map(middleOf)) {
      squares.rect(x - size / 2, y - size / 2, size - 0.5, size - 0.5);
      if (kind === "hit") marks.rect(x - size / 10, y - size / 10, size / 5, size / 5);
      if (kind === "wrong") marks.rect(x - size / 10, y - size / 3, size / 5, size / 1.5);
      if (kind === "wrong" || kind === "lost")
        marks.rect(x - size / 3, y - size / 10, size / 1.5, size / 5);
    }
    pen.paint(squares, kind, { alpha: 0, fill });
    pen.paint(marks, "page", { alpha: 0, fill: 1 });
  }
  pen.circle(middleOf(state.cell), Math.max(size, 6), "text", { width: 2 });
}

/** @type {(c: Case, answer: Answer) => string} */
function judged(c, answer) {
  const [truth, other] = answer.relation.contact === "apart" ? ["miss", "hit"] : ["hit", "miss"];
  if (textbookHits(c) === (truth === "hit")) return `It is a ${truth}, and the textbook agrees.`;
  return `It is a ${truth}, but the textbook says ${other}. ${whyWrong(c, answer)}`;
}

/** @param {Point} cell */
function choose({ x, y }) {
  const [across, up] = [x, y].map((step) => Math.max(-reach, Math.min(Math.round(step), reach)));
  if (across !== state.cell.x || up !== state.cell.y) change({ cell: { x: across, y: up } });
}

for (const map of maps) {
  map.addEventListener("click", ({ offsetX, offsetY }) => {
    const size = map.clientWidth / side;
    choose({ x: offsetX / size - reach - 0.5, y: reach + 0.5 - offsetY / size });
  });
  map.addEventListener("keydown", (event) => {
    const way = arrowOf(event);
    if (way) choose({ x: state.cell.x + way.x, y: state.cell.y + way.y });
  });
}
zoom.addEventListener("input", () => change({ zoom: zoom.valueAsNumber }));
offer.addEventListener("click", () => replaceCase(nearestTangent(state.case), 0));

/** @param {Answer} answer */
export function drawMicroscope(answer) {
  const cases = cells.map((cell) => caseAt(state.case, cell));
  const exact = cases.map((c) => (c ? (hits(c) ? "hit" : "miss") : "rule"));
  const pasted = cases.map((c, i) => {
    if (!c || textbookHits(c) === (exact[i] === "hit")) return exact[i];
    return exact[i] === "hit" ? "lost" : "wrong";
  });
  drawMap(maps[0], pasted);
  drawMap(maps[1], exact);

  const count = (/** @type {string} */ kind) => exact.filter((other) => other === kind).length;
  const wrong = cells.filter((_, i) => pasted[i] !== exact[i]);
  say("wrong-count", `${wrong.length} of ${cells.length - count("rule")} wrong`);
  say("hit-count", `${count("hit")} hit`);
  element("beyond", HTMLElement).hidden = count("rule") === 0;
  zoom.valueAsNumber = state.zoom;
  say(
    "step",
    `${state.zoom === 0 ? "1 ulp" : `2^${state.zoom} ulps`}: ${stepOf(state.case).toExponential(1)}`,
  );

  const [nearby] = wrong.sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));
  const beside =
    nearby && (nearby.x !== 0 || nearby.y !== 0) ? caseAt(state.case, nearby) : undefined;
  const warning = beside
    ? ` But it fails at cell (${nearby.x}, ${nearby.y}). ${whyWrong(beside, answerOf(beside))}`
    : "";
  say("diagnosis", judged(state.case, answer) + warning);
  element("far", HTMLElement).hidden =
    answer.relation.contact === "touch" || (count("hit") > 0 && count("miss") > 0);

  const chosen = caseAt(state.case, state.cell);
  const reading = chosen
    ? `has C at (${chosen.cx}, ${chosen.cy}). ${judged(chosen, answerOf(chosen))}`
    : "lies beyond the largest double.";
  say("cell", `Cell (${state.cell.x}, ${state.cell.y}) ${reading}`);
}
