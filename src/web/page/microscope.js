// The verdicts in the last places around a case, textbook beside exact.
import { replaceCase } from "./address.js";
import { answerOf, hits } from "./answer.js";
import { doublesBack, hasArc, inputsOf, isImpact, largestIn } from "./case.js";
import { arrowOf, element, say } from "./dom.js";
import { exact } from "./exact.js";
import { clamped, Pen } from "./pen.js";
import { change, state } from "./state.js";
import { hasTextbook, textbookHits, whyWrong } from "./textbook.js";

/** @import { Point } from "segcircle" */
/** @import { Answer } from "./answer.js" */
/** @import { Case } from "./case.js" */

const zoom = element("zoom", HTMLInputElement);
const offer = element("to-tangent", HTMLButtonElement);
const maps = ["textbook-map", "exact-map"].map((id) => element(id, HTMLCanvasElement));

/** Cells from the middle to an edge. A small map has few, so that a finger can choose one. */
function reachNow() {
  const width = maps[1].clientWidth;
  return width >= 250 ? 24 : Math.max(Math.floor(width / 28 - 0.5), 3);
}

function cellsNow() {
  const reach = reachNow();
  const side = 2 * reach + 1;
  return Array.from({ length: side * side }, (_, i) => ({
    x: (i % side) - reach,
    y: reach - Math.floor(i / side),
  }));
}

/** The nearest on the map. @type {(cell?: Point) => Point} */
function chosenCell({ x, y } = state.cell) {
  const [across, up] = [x, y].map((step) => clamped(Math.round(step), -reachNow(), reachNow()) + 0);
  return { x: across, y: up };
}

/** Doubles that are not negative are in the order of these. @param {number} magnitude */
const bitsOf = (magnitude) => new BigUint64Array(Float64Array.of(magnitude).buffer)[0];

/** @param {bigint} bits */
const doubleOf = (bits) => new Float64Array(BigUint64Array.of(bits).buffer)[0];

/** That of its largest number, as in the audit. @param {Case} c */
const ulpOf = (c) => 2 ** (Math.max(Number(bitsOf(largestIn(c)) >> 52n), 1) - 1075);

/** The length of a cell. @param {Case} c */
const stepOf = (c) => ulpOf(c) * 2 ** state.zoom;

/** The target moves whole. That may leave no valid case. @type {(c: Case, cell: Point) => Case | undefined} */
function caseAt(c, cell) {
  const [moved, step] = [{ ...c }, stepOf(c)];
  // The first four inputs are the path's.
  for (const [name, key] of inputsOf(c.geometry).slice(4)) {
    if (/[xy]/.test(name)) moved[key] += step * (name.includes("x") ? cell.x : cell.y);
    if (!Number.isFinite(moved[key])) return undefined;
  }
  return doublesBack(moved) ? undefined : moved;
}

/** The least radius that hits, by bisection. If the target needs none, the mover's. @param {Case} c */
function nearestTangent(c) {
  const key = isImpact(c.geometry) && hits({ ...c, r: 0 }) ? "r1" : "r";
  const rest = key === "r" ? c : { ...c, r: 0 };
  let [misses, reaches] = [-1n, bitsOf(Number.MAX_VALUE)];
  while (reaches - misses > 1n) {
    const middle = (misses + reaches) / 2n;
    if (hits({ ...rest, [key]: doubleOf(middle) })) reaches = middle;
    else misses = middle;
  }
  return { ...rest, [key]: doubleOf(reaches) };
}

/** @type {(canvas: HTMLCanvasElement, cells: Point[], kinds: string[]) => void} */
function drawMap(canvas, cells, kinds) {
  const pen = new Pen(canvas);
  const reach = reachNow();
  const size = canvas.clientWidth / (2 * reach + 1);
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
  pen.circle(middleOf(chosenCell()), Math.max(0.8 * size, 6), "text", { width: 2 });
}

/** @type {(c: Case, answer: Answer) => string} */
function judged(c, answer) {
  const [truth, other] = answer.contact === "apart" ? ["miss", "hit"] : ["hit", "miss"];
  if (!hasTextbook(c)) return `It is a ${truth}. The textbook has no formula for a ray.`;
  if (textbookHits(c) === (truth === "hit")) return `It is a ${truth}, and the textbook agrees.`;
  return `It is a ${truth}, but the textbook says ${other}. ${whyWrong(c, answer)}`;
}

/** @param {Point} cell */
function choose(cell) {
  change({ cell: chosenCell(cell) });
  element("reading", HTMLElement).scrollIntoView({ block: "nearest" });
}

/** Opens the chosen cell's case. Back returns to the map. */
export function exploreTheCell() {
  const { x, y } = chosenCell();
  const chosen = (x !== 0 || y !== 0) && !state.problem && caseAt(state.case, { x, y });
  if (!chosen) return change({ view: "explore" });
  replaceCase(chosen, {
    view: "explore",
    origin: { notice: `This is the case of the microscope's cell (${x}, ${y}).` },
  });
}

for (const map of maps) {
  map.addEventListener("click", ({ offsetX, offsetY }) => {
    const size = map.clientWidth / (2 * reachNow() + 1);
    choose({
      x: (offsetX - map.clientWidth / 2) / size,
      y: (map.clientHeight / 2 - offsetY) / size,
    });
  });
  map.addEventListener("keydown", (event) => {
    const way = arrowOf(event);
    if (way) choose({ x: chosenCell().x + way.x, y: chosenCell().y + way.y });
    if (event.key === "Enter") exploreTheCell();
  });
}
element("explore-cell", HTMLButtonElement).addEventListener("click", exploreTheCell);
zoom.addEventListener("input", () => change({ zoom: zoom.valueAsNumber }));
offer.addEventListener("click", () => replaceCase(nearestTangent(state.case), { zoom: 0 }));

/** For a map that has one verdict all over. @type {(c: Case, answer: Answer) => string} */
function whyAlike(c, { gap }) {
  const ulps = gap.abs().over(exact(ulpOf(c)));
  const size =
    gap.sign === 0
      ? ""
      : ` The ${gap.sign > 0 ? "gap" : "overlap"} is ${gap.abs()}, which is ${ulps} ulps.`;
  return `Every cell of this map has the same verdict.${size}`;
}

/** @param {Answer} answer */
export function drawMicroscope(answer) {
  const c = state.case;
  element("textbook-figure", HTMLElement).hidden = !hasTextbook(c);
  const cells = cellsNow();
  const cases = cells.map((cell) => caseAt(c, cell));
  const truths = cases.map((other) => (other ? (hits(other) ? "hit" : "miss") : "rule"));
  const pasted = cases.map((other, i) => {
    if (!other || !hasTextbook(c) || textbookHits(other) === (truths[i] === "hit"))
      return truths[i];
    return truths[i] === "hit" ? "lost" : "wrong";
  });
  drawMap(maps[0], cells, pasted);
  drawMap(maps[1], cells, truths);
  for (const label of document.querySelectorAll(".maps [data-sign]"))
    label.textContent = `${label.getAttribute("data-sign")}${reachNow()}`;

  const count = (/** @type {string} */ kind) => truths.filter((other) => other === kind).length;
  const wrong = cells.filter((_, i) => pasted[i] !== truths[i]);
  say("wrong-count", `${wrong.length} of ${cells.length - count("rule")} wrong`);
  say("hit-count", `${count("hit")} hit`);
  element("beyond", HTMLElement).hidden = count("rule") === 0;
  zoom.valueAsNumber = state.zoom;
  say(
    "step",
    `${state.zoom === 0 ? "1 ulp" : `2^${state.zoom} ulps`}: ${stepOf(c).toExponential(1)}`,
  );

  const [nearby] = wrong.sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));
  const beside = nearby && (nearby.x !== 0 || nearby.y !== 0) ? caseAt(c, nearby) : undefined;
  const warning = beside
    ? ` It fails at cell (${nearby.x}, ${nearby.y}). ${whyWrong(beside, answerOf(beside))}`
    : "";
  say("diagnosis", judged(c, answer) + warning);
  element("far", HTMLElement).hidden = count("hit") > 0 && count("miss") > 0;
  say("alike", whyAlike(c, answer));
  offer.hidden = hasArc(c.geometry) || answer.contact === "touch";

  const cell = chosenCell();
  const chosen = caseAt(c, cell);
  const place =
    chosen &&
    (hasArc(c.geometry)
      ? `a at (${chosen.ax}, ${chosen.ay})`
      : `C at (${chosen.cx}, ${chosen.cy})`);
  const reading = chosen
    ? `has ${place}. ${judged(chosen, answerOf(chosen))}`
    : "has no valid case.";
  say("cell", `Cell (${cell.x}, ${cell.y}) ${reading}`);
  element("explore-cell", HTMLButtonElement).disabled = !chosen;
}
