// The part of the plane that a canvas shows, with y upward. Sums are of halves, so none overflows.

/** @import { Point } from "segcircle" */
/** @import { Case } from "./case.js" */

/** @param {number} value */
const finite = (value) => Math.max(-Number.MAX_VALUE, Math.min(value, Number.MAX_VALUE));

/** @param {number[]} values */
function spanOf(...values) {
  const low = finite(Math.min(...values)) / 2;
  const high = finite(Math.max(...values)) / 2;
  return { middle: low + high, half: high - low };
}

export class Frame {
  /** Holds the whole case. @param {HTMLCanvasElement} canvas @param {Case} numbers */
  constructor({ clientWidth: width, clientHeight: height }, [x1, y1, x2, y2, cx, cy, r]) {
    const x = spanOf(x1, x2, cx - r, cx + r);
    const y = spanOf(y1, y2, cy - r, cy + r);
    this.width = width;
    this.height = height;
    this.middle = { x: x.middle, y: y.middle };
    /** The length of a pixel. */
    this.unit =
      Math.max(x.half / (0.39 * width), y.half / (0.34 * height)) ||
      (x.half || y.half || r ? Number.MIN_VALUE : 0.02);
  }

  /** @type {(point: Point) => Point} */
  toScreen({ x, y }) {
    return {
      x: this.width / 2 + 2 * ((x / 2 - this.middle.x / 2) / this.unit),
      y: this.height / 2 - 2 * ((y / 2 - this.middle.y / 2) / this.unit),
    };
  }

  /** @type {(place: Point) => Point} */
  toPlane({ x, y }) {
    return {
      x: this.tidy(this.middle.x + (x - this.width / 2) * this.unit),
      y: this.tidy(this.middle.y - (y - this.height / 2) * this.unit),
    };
  }

  /** Without the digits that are finer than a pixel. @param {number} value */
  tidy(value) {
    const exponent = Math.floor(Math.log10(this.unit));
    const steps = Math.round(value / 10 ** exponent);
    return finite(Number.isSafeInteger(steps) ? Number(`${steps}e${exponent}`) : value);
  }
}
