// The picture of one loop's game.
import { Pen } from "../pen.js";
import { outlines, pegs, radius, size } from "./level.js";
import { plus } from "./vectors.js";

/** @import { Point } from "segcircle" */
/** @import { Play } from "./play.js" */

/** Between the level and a canvas that holds all of it. @param {HTMLCanvasElement} canvas */
export function mappingOf({ clientWidth: width, clientHeight: height }) {
  const scale = Math.min(width / (size.x + 1.2), height / (size.y + 1.2));
  return {
    scale,
    /** @param {Point} point */
    toCanvas: ({ x, y }) => ({
      x: width / 2 + (x - size.x / 2) * scale,
      y: height / 2 - (y - size.y / 2) * scale,
    }),
    /** @param {Point} place */
    toLevel: ({ x, y }) => ({
      x: size.x / 2 + (x - width / 2) / scale,
      y: size.y / 2 - (y - height / 2) / scale,
    }),
  };
}

/** @type {(canvas: HTMLCanvasElement, play: Play, target?: Point) => void} */
export function drawPlay(canvas, { ball, shots, faults }, target) {
  const pen = new Pen(canvas);
  const { scale, toCanvas } = mappingOf(canvas);
  outlines.forEach((corners, i) => {
    const places = corners.map(toCanvas);
    pen.line([...places, places[0]], "quiet", { fill: i === 0 ? 0.06 : 0.3 });
    for (const place of places) pen.dot(place, "quiet", 1.5);
  });
  for (const peg of pegs)
    pen.circle(toCanvas(peg.center), peg.radius * scale, "quiet", { fill: 0.3 });
  if (target) pen.line([ball.place, target].map(toCanvas), "quiet", { width: 1, dash: [2, 5] });

  for (const isLost of [false, true]) {
    const streaks = new Path2D();
    for (const { place, velocity } of shots.filter((shot) => !!shot.isLost === isLost)) {
      const [head, tail] = [place, isLost ? plus(place, velocity, -1.5) : place].map(toCanvas);
      streaks.moveTo(tail.x, tail.y);
      streaks.lineTo(head.x + 0.01, head.y);
    }
    pen.paint(streaks, isLost ? "hit" : "nearest", { width: 3 });
  }
  pen.circle(toCanvas(ball.place), radius * scale, "text", { width: 1, fill: 0.85 });

  const [leaks, snags] = [new Path2D(), new Path2D()];
  for (const { kind, place } of faults) {
    const { x, y } = toCanvas(place);
    if (kind === "leak") leaks.addPath(new Path2D(`M${x - 5} ${y - 5}l10 10m0 -10l-10 10`));
    else snags.addPath(new Path2D(`M${x} ${y - 7}l6.5 11h-13z`));
  }
  pen.paint(leaks, "hit", { width: 2.5 });
  pen.paint(snags, "wrong", { fill: 0.8 });
}
