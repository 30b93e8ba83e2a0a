// The derivation of one case: its steps, from the library, and their picture.
import { classify, findCrossings, findNearest, incidenceAngle, raycast } from "segcircle";

import { shapesOf } from "./case.js";
import { distance, headingOf, moved, Pen } from "./pen.js";

/** @import { Hit, Point, Vector } from "segcircle" */
/** @import { Case } from "./case.js" */
/** @import { Frame } from "./frame.js" */

/** @param {Case} numbers */
export function derive(numbers) {
  const { segment, circle } = shapesOf(numbers);
  const { start, end } = segment;
  const relation = classify(segment, circle);
  const startInside = relation.start === "inside" ? "exit" : "hit";
  // The whole line is two rays. The direction is rounded, which no picture shows.
  const [ahead, behind] = [0.5, -0.5].map((scale) => {
    const direction = { x: scale * end.x - scale * start.x, y: scale * end.y - scale * start.y };
    const { t, point } = findNearest({ origin: start, direction }, circle.center);
    return { t: t * scale, point };
  });
  return {
    segment,
    circle,
    relation,
    projection: behind.t < 0 ? behind : ahead,
    nearest: findNearest(segment, circle.center),
    crossings: findCrossings(segment, circle),
    hit: raycast(segment, circle, startInside),
    angle: incidenceAngle(segment, circle, startInside) ?? 0,
  };
}

/** @typedef {ReturnType<typeof derive>} Derivation */

/** @param {number} radians */
export const degrees = (radians) => `${((radians * 180) / Math.PI).toFixed(1)}°`;

/** @type {(pen: Pen, frame: Frame) => void} */
function drawGrid(pen, frame) {
  const step = 10 ** Math.ceil(Math.log10(frame.unit * 16));
  const spacing = step / frame.unit;
  if (!(spacing >= 8 && spacing < 200)) return;
  const left = (frame.width / 2 - (frame.middle.x % step) / frame.unit) % spacing;
  const top = (frame.height / 2 + (frame.middle.y % step) / frame.unit) % spacing;
  const path = new Path2D();
  for (let x = left; x < frame.width; x += spacing) path.rect(x, 0, 0, frame.height);
  for (let y = top; y < frame.height; y += spacing) path.rect(0, y, frame.width, 0);
  pen.paint(path, "rule", { width: 1, alpha: 0.5 });
}

/** @type {(pen: Pen, frame: Frame, derivation: Derivation) => void} */
function drawNearest(pen, frame, { segment, circle, projection, nearest }) {
  const [a, b, c, foot, n] = [
    segment.start,
    segment.end,
    circle.center,
    projection.point,
    nearest.point,
  ].map((point) => frame.toScreen(point));
  const along = headingOf(a, b);
  if (distance(a, b) > 0) {
    pen.line([moved(a, along, -4000), moved(a, along, 4000)], "quiet", {
      dash: [2, 6],
      alpha: 0.6,
    });
    pen.line([c, foot], "quiet", { dash: [5, 5] });
    pen.circle(foot, 4.5, "quiet");
  }
  if (distance(a, b) > 0 && distance(c, foot) > 16) {
    const side = moved(foot, headingOf(foot, c), 10);
    pen.line([side, moved(side, along, 10), moved(foot, along, 10)], "quiet");
  }
  pen.line([c, n], "nearest", { width: 2 });
}

/** @type {(pen: Pen, at: Point, hit: Hit, angle: number, length: number) => void} */
function drawBounce(pen, at, { normal, reflected, startedInside }, angle, length) {
  /** @param {Vector} vector */
  const headingOnScreen = ({ x, y }) => Math.atan2(-y, x);
  if (normal.x === 0 && normal.y === 0) return;
  pen.arrow(at, headingOnScreen(normal), 0.7 * length, "normal");
  if (reflected.x === 0 && reflected.y === 0) return;
  pen.arrow(at, headingOnScreen(reflected), length, "reflected");

  const facing = headingOnScreen(normal) + (startedInside ? Math.PI : 0);
  const arc = new Path2D();
  arc.moveTo(at.x, at.y);
  arc.arc(at.x, at.y, 0.3 * length, facing - angle, facing + angle);
  pen.paint(arc, "reflected", { alpha: 0, fill: 0.2 });
  const side = Math.sin(headingOnScreen(reflected) - facing) < 0 ? -1 : 1;
  const beside = facing + side * (angle > 0.6 ? angle / 2 : angle + 0.45);
  pen.label(degrees(angle), moved(at, beside, 0.3 * length + 26), "reflected");
}

/** @type {(canvas: HTMLCanvasElement, frame: Frame, derivation: Derivation) => void} */
export function drawFigure(canvas, frame, derivation) {
  const { segment, circle, relation, nearest, crossings, hit, angle } = derivation;
  const [a, b, c, n] = [segment.start, segment.end, circle.center, nearest.point].map((point) =>
    frame.toScreen(point),
  );
  const pen = new Pen(canvas);
  drawGrid(pen, frame);
  const verdict = relation.contact === "apart" ? "miss" : "hit";
  pen.circle(c, Math.max(circle.radius / frame.unit, 9), verdict, { width: 3, fill: 0.38 });
  drawNearest(pen, frame, derivation);
  pen.line([a, b], "text", { width: 3 });
  if (hit) drawBounce(pen, frame.toScreen(hit.point), hit, angle, Math.min(150, frame.height / 4));
  for (const { point } of crossings) pen.dot(frame.toScreen(point), "hit", 5);

  for (const [name, at] of Object.entries({ A: a, B: b, C: c })) {
    pen.circle(at, 6, "text", { width: 2, fill: 0.25 });
    pen.label(
      name,
      moved(at, at === c ? headingOf(n, c) : headingOf(at === a ? b : a, at) + 0.8, 19),
      "text",
    );
  }
  pen.dot(n, "nearest");
}
