// The picture of a case. A hit is solid and filled, and a miss dashed and nearly empty.
import { degrees } from "./answer.js";
import { Exact, exact, one, vec } from "./exact.js";
import { moved } from "./pen.js";
import { Plotter } from "./plotter.js";
import { exactTimeOf, sidesOf } from "./steps.js";

/** @import { Hit, Point, Vector } from "segcircle" */
/** @import { Answer } from "./answer.js" */
/** @import { Frame } from "./frame.js" */

/** @param {Vector} vector */
const headingOnScreen = ({ x, y }) => Math.atan2(-y, x);

/** @type {(pen: Plotter, at: Point, hit: Omit<Hit, "startedInside">, angle?: number) => void} */
function drawBounce(pen, at, { normal, reflected }, angle) {
  const length = Math.min(150, pen.half.y / 2);
  if (Math.hypot(at.x, at.y) > 4 * pen.reach || (normal.x === 0 && normal.y === 0)) return;
  pen.arrow(at, headingOnScreen(normal), 0.7 * length, "normal");
  if (reflected.x === 0 && reflected.y === 0) return;
  pen.arrow(at, headingOnScreen(reflected), length, "reflected");
  if (angle === undefined) return;
  pen.label(degrees(angle), moved(at, headingOnScreen(reflected), length + 24), "reflected");
}

/** The shapes at time `t`, and the shortest way between them. @type {(pen: Plotter, answer: Answer, t: Exact) => void} */
function drawShapes(pen, { geometry, symbols, relation }, t) {
  const { A, B, C, end, r1, r2, isWall } = symbols;
  const { mover, target } = symbols.at(t);
  const [colour, style] =
    relation.contact === "apart"
      ? ["miss", { width: 2, fill: 0.14, dash: [7, 5] }]
      : ["hit", { width: 2, fill: 0.42 }];
  pen.capsule(isWall ? C : target, isWall ? end : target, r2, colour, style);
  pen.segment(mover, target, "nearest");
  if (geometry !== "circle") {
    pen.segment(C, end, "quiet");
    pen.capsule(mover, mover, r1, "text", { width: 2, fill: 0.2 });
  }
  pen.segment(A, B, "text", { width: 2 });
  pen.dot(pen.placeOf(mover), "nearest", 3);
}

/** A bar whose length is a power of ten. @param {Plotter} pen */
function drawScale(pen) {
  const { unit } = pen.frame;
  const tens = Math.floor((unit.scale + 7) * Math.log10(2));
  const power = new Exact(10n ** BigInt(Math.abs(tens)));
  const length = tens < 0 ? one.over(power) : power;
  const [y, right] = [2 * pen.half.y - 12, 14 + length.over(unit).toNumber()];
  pen.line(
    [
      { x: 14, y },
      { x: right, y },
    ],
    "quiet",
  );
  pen.label(String(length), { x: Math.max((14 + right) / 2, 30), y: y - 12 }, "quiet");
}

/** The moment to show, unless one is chosen. @param {Answer} answer */
export const momentOf = ({ impact, closest }) => (impact ? exact(impact.t) : closest.t);

/** @type {(canvas: HTMLCanvasElement, frame: Frame, answer: Answer, time?: number) => void} */
export function drawFigure(canvas, frame, answer, time) {
  const { geometry, symbols, hit, impact, angle } = answer;
  const pen = new Plotter(canvas, frame);
  const most = Number.MAX_VALUE;
  pen.segment(vec(-most, 0), vec(most, 0), "rule");
  pen.segment(vec(0, -most), vec(0, most), "rule");
  const isChosen = time !== undefined && geometry !== "circle";
  drawShapes(pen, answer, isChosen ? exact(time) : momentOf(answer));

  const crossings = sidesOf(answer).map((side) =>
    pen.placeOf(symbols.at(exactTimeOf(answer, side)).mover),
  );
  for (const place of crossings) pen.dot(place, "hit", 4);
  if (hit && crossings.length > 0) drawBounce(pen, crossings[0], hit, angle);
  if (impact) {
    const { mover } = symbols.at(exact(impact.t));
    if (isChosen) pen.capsule(mover, mover, symbols.r1, "quiet", { dash: [3, 5] });
    drawBounce(pen, pen.placeOf(mover), impact);
  }

  drawScale(pen);
}

/** @type {(canvas: HTMLCanvasElement, frame: Frame, answer: Answer) => void} */
export function drawCloseUp(canvas, frame, answer) {
  drawShapes(new Plotter(canvas, frame), answer, answer.closest.t);
}
