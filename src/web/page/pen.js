// Drawing on a canvas in CSS pixels, sharp at any density.
import { ink } from "./dom.js";

/** @import { Point } from "segcircle" */
/** @typedef {{ width?: number, dash?: number[], alpha?: number, fill?: number }} Style */

export class Pen {
  /** Clears the canvas. @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.context.scale(devicePixelRatio, devicePixelRatio);
    Object.assign(this.context, {
      font: "600 14px system-ui, sans-serif",
      lineCap: "round",
      lineJoin: "round",
      textAlign: "center",
      textBaseline: "middle",
    });
  }

  /** @type {(path: Path2D, colour: string, style?: Style) => void} */
  paint(path, colour, { width = 1.5, dash = [], alpha = 1, fill = 0 } = {}) {
    const { context } = this;
    context.fillStyle = context.strokeStyle = ink(colour);
    context.globalAlpha = fill;
    context.fill(path);
    context.globalAlpha = alpha;
    context.lineWidth = width;
    context.setLineDash(dash);
    context.stroke(path);
  }

  /** @type {(points: Point[], colour: string, style?: Style) => void} */
  line(points, colour, style) {
    const path = new Path2D();
    for (const { x, y } of points) path.lineTo(x, y);
    this.paint(path, colour, style);
  }

  /** @type {(center: Point, radius: number, colour: string, style?: Style) => void} */
  circle({ x, y }, radius, colour, style) {
    const path = new Path2D();
    path.arc(x, y, radius, 0, 2 * Math.PI);
    this.paint(path, colour, style);
  }

  /** @type {(at: Point, colour: string, radius?: number) => void} */
  dot(at, colour, radius = 3.5) {
    this.circle(at, radius, colour, { fill: 1 });
  }

  /** @type {(from: Point, heading: number, length: number, colour: string) => void} */
  arrow(from, heading, length, colour) {
    const tip = moved(from, heading, length);
    this.line([from, tip], colour, { width: 2 });
    this.line([moved(tip, heading + 2.7, 10), tip, moved(tip, heading - 2.7, 10)], colour, {
      width: 2,
    });
  }

  /** @type {(text: string, at: Point, colour: string) => void} */
  label(text, { x, y }, colour) {
    this.context.globalAlpha = 1;
    this.context.fillStyle = ink(colour);
    this.context.fillText(text, x, y);
  }

  /** Just clear of `at`, and kept on the canvas. @type {(text: string, at: Point, heading: number, colour: string) => void} */
  labelToward(text, at, heading, colour) {
    const { clientWidth, clientHeight } = this.context.canvas;
    const half = this.context.measureText(text).width / 2;
    const x = at.x + (half + 8) * Math.cos(heading);
    const y = at.y + 16 * Math.sin(heading);
    this.label(
      text,
      { x: clamped(x, half + 2, clientWidth - half - 2), y: clamped(y, 9, clientHeight - 9) },
      colour,
    );
  }
}

/** @type {(from: Point, heading: number, length: number) => Point} */
export const moved = ({ x, y }, heading, length) => ({
  x: x + length * Math.cos(heading),
  y: y + length * Math.sin(heading),
});

/** @type {(from: Point, to: Point) => number} */
export const headingOf = (from, to) => Math.atan2(to.y - from.y, to.x - from.x);

/** @type {(value: number, low: number, high: number) => number} */
export const clamped = (value, low, high) => Math.max(low, Math.min(value, high));
