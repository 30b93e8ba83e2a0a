// Strokes across round buttons: the exact hits, beside those that bounding boxes would add.
import { boundingBox, markHits } from "segcircle";

import { element, say } from "./dom.js";
import { Pen, placeOf } from "./pen.js";

/** @import { Box, Circle } from "segcircle" */
/** @import { View } from "./main.js" */

const longestStroke = 48;
const pauseMilliseconds = 600;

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

/** @type {() => View} */
export function trail() {
  const canvas = element("field", HTMLCanvasElement);
  /** In fractions of the canvas, so that it survives a resize. */
  let stroke = [
    [0.08, 0.82],
    [0.3, 0.42],
    [0.52, 0.68],
    [0.72, 0.3],
    [0.93, 0.16],
  ];
  let lastTime = -Infinity;

  function draw() {
    const { clientWidth: width, clientHeight: height } = canvas;
    const buttons = layOutButtons(width, height);
    const points = stroke.map(([x, y]) => ({ x: x * width, y: y * height }));
    const boxes = points.map((end, i) => boundingBox({ start: points[Math.max(i - 1, 0)], end }));
    const hits = new Uint8Array(buttons.length);
    say("exact-hits", markHits({ points }, buttons, hits));

    const pen = new Pen(canvas);
    for (const { min, max } of boxes) {
      const path = new Path2D();
      path.rect(min.x, min.y, max.x - min.x, max.y - min.y);
      pen.paint(path, "wrong", { width: 1, dash: [4, 5], alpha: 0.6, fill: 0.04 });
    }
    const colours = buttons.map((button, i) => {
      if (hits[i]) return "hit";
      const around = boundingBox(button);
      return boxes.some((box) => overlap(box, around)) ? "wrong" : "miss";
    });
    buttons.forEach(({ center, radius }, i) => {
      const style = colours[i] === "miss" ? { alpha: 0.6, fill: 0.12 } : { width: 2.5, fill: 0.45 };
      pen.circle(center, radius, colours[i], style);
    });
    say("false-hits", colours.filter((colour) => colour === "wrong").length);
    pen.line(points, "text", { width: 2.5 });
    for (const point of points) pen.dot(point, "text", 2.5);
  }

  /** @param {PointerEvent} event */
  function extend(event) {
    if (!event.isPrimary) return;
    const isNew = event.type === "pointerdown" || event.timeStamp - lastTime > pauseMilliseconds;
    const { x, y } = placeOf(event);
    stroke = [
      ...(isNew ? [] : stroke.slice(-longestStroke)),
      [x / canvas.clientWidth, y / canvas.clientHeight],
    ];
    lastTime = event.timeStamp;
    draw();
  }

  canvas.addEventListener("pointerdown", extend);
  canvas.addEventListener("pointermove", extend);
  canvas.addEventListener("pointerleave", () => (lastTime = -Infinity));
  return { draw };
}
