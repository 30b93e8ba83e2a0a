// Strokes across round buttons: the exact hits, beside those that bounding boxes would add.
import { boundingBox, markHits } from "segcircle";

import { arrowOf, element, say } from "./dom.js";
import { clamped, Pen } from "./pen.js";
import { change, state } from "./state.js";

/** @import { Box, Circle } from "segcircle" */

const canvas = element("field", HTMLCanvasElement);

/** Rows, each shifted by half a place. @type {(width: number, height: number) => Circle[]} */
function layOutButtons(width, height) {
  const columns = Math.max(5, Math.round(width / 105));
  const pitch = width / (columns + 0.3);
  const rows = Math.max(1, Math.floor(height / (0.87 * pitch) - 0.2));
  const buttons = [];
  for (let row = 0; row < rows; row++) {
    const count = columns - (row % 2);
    for (let i = 0; i < count; i++) {
      const x = width / 2 + (i - (count - 1) / 2) * pitch;
      const y = height / 2 + (row - (rows - 1) / 2) * 0.87 * pitch;
      buttons.push({ center: { x, y }, radius: pitch * (0.2 + 0.05 * ((2 * i + row) % 3)) });
    }
  }
  return buttons;
}

/** @type {(a: Box, b: Box) => boolean} */
const overlap = (a, b) =>
  a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;

/** @param {PointerEvent} event */
const placeOf = ({ offsetX, offsetY }) => ({
  x: offsetX / canvas.clientWidth,
  y: offsetY / canvas.clientHeight,
});

canvas.addEventListener("pointerdown", (event) => {
  if (!event.isPrimary || event.button !== 0) return;
  canvas.setPointerCapture(event.pointerId);
  change({ stroke: [placeOf(event)] });
});
canvas.addEventListener("pointermove", (event) => {
  if (canvas.hasPointerCapture(event.pointerId) && event.isPrimary)
    change({ stroke: [...state.stroke, placeOf(event)] });
});
canvas.addEventListener("keydown", (event) => {
  const [earlier, last] = [state.stroke.slice(0, -1), state.stroke[state.stroke.length - 1]];
  const way = arrowOf(event);
  if (way) {
    const end = { x: clamped(last.x + way.x / 50, 0, 1), y: clamped(last.y - way.y / 50, 0, 1) };
    change({ stroke: [...earlier, end] });
  }
  if (event.key === "Enter") change({ stroke: [...state.stroke, last] });
  if (event.key === "Backspace" || event.key === "Delete") change({ stroke: [last] });
});

export function drawTrail() {
  const { clientWidth: width, clientHeight: height } = canvas;
  const buttons = layOutButtons(width, height);
  const points = state.stroke.map(({ x, y }) => ({ x: x * width, y: y * height }));
  const boxes = points.map((end, i) => boundingBox({ start: points[Math.max(i - 1, 0)], end }));
  const hits = new Uint8Array(buttons.length);
  say("exact-hits", markHits({ points }, buttons, hits));

  const pen = new Pen(canvas);
  const outlines = new Path2D();
  for (const { min, max } of boxes) outlines.rect(min.x, min.y, max.x - min.x, max.y - min.y);
  pen.paint(outlines, "wrong", { width: 1, dash: [4, 5], alpha: 0.6, fill: 0.04 });
  const kinds = buttons.map((button, i) => {
    if (hits[i]) return "hit";
    const around = boundingBox(button);
    return boxes.some((box) => overlap(box, around)) ? "wrong" : "miss";
  });
  buttons.forEach(({ center, radius }, i) => {
    const style =
      kinds[i] === "miss" ? { alpha: 0.6, fill: 0.08, dash: [5, 5] } : { width: 2.5, fill: 0.45 };
    pen.circle(center, radius, kinds[i], style);
    pen.label({ hit: "✓", wrong: "×", miss: "" }[kinds[i]], center, "text");
  });
  say("false-hits", kinds.filter((kind) => kind === "wrong").length);
  pen.line(points, "text", { width: 2.5 });
  pen.dot(points[points.length - 1], "text", 4);
}
