// The part of the plane that a canvas shows. Pixels count from its middle, with y upward.
import { exact, greatest, least, one, Vec, vec } from "./exact.js";

/** @import { Answer } from "./answer.js" */
/** @import { Exact } from "./exact.js" */

export class Frame {
  /** @param {Vec} middle @param {Exact} unit The length of a pixel. */
  constructor(middle, unit) {
    this.middle = middle;
    this.unit = unit;
  }

  /** Holds the whole case. @type {(answer: Answer, canvas: HTMLCanvasElement) => Frame} */
  static fitting({ symbols: { A, B, C, end, r1, r2 } }, { clientWidth, clientHeight }) {
    const [x, y] = /** @type {const} */ (["x", "y"]).map((axis) => {
      const edges = [A, B, C, end].flatMap((point, i) => {
        const radius = i < 2 ? r1 : r2;
        return [point[axis].minus(radius), point[axis].plus(radius)];
      });
      const [low, high] = [least(...edges), greatest(...edges)];
      return { middle: low.plus(high).times(exact(0.5)), span: high.minus(low) };
    });
    const unit = greatest(
      x.span.over(exact(0.76 * clientWidth + 1)),
      y.span.over(exact(0.52 * clientHeight + 1)),
    );
    const centred = new Frame(new Vec(x.middle, y.middle), unit.sign > 0 ? unit : exact(0.02));
    // The close-up takes the foot of the canvas.
    return centred.panned(0, -0.08 * clientHeight);
  }

  /** Where the two come nearest, with the gap a quarter of the canvas. @type {(answer: Answer, canvas: HTMLCanvasElement) => Frame} */
  static closeUp(
    { closest: { mover, target }, gap, symbols: { r, r1, r2, own } },
    { clientHeight },
  ) {
    const outward = mover.minus(target).unit();
    const middle = target.plus(outward, r2.plus(gap.times(exact(0.5))));
    const span = [gap.abs(), r2, r1, own.length()].find((length) => length.sign > 0) ?? one;
    const floor = r.times(exact(2 ** -1000)).times(exact(2 ** -1000));
    return new Frame(middle, greatest(span, floor).over(exact(clientHeight / 4 + 1)));
  }

  /** @param {Vec} point */
  toPixels(point) {
    return point.minus(this.middle).over(this.unit);
  }

  /** @type {(x: number, y: number) => Vec} */
  toPlane(x, y) {
    return this.middle.plus(vec(x, y), this.unit);
  }

  /** @type {(x: number, y: number) => Frame} */
  panned(x, y) {
    return new Frame(this.toPlane(x, y), this.unit);
  }

  /** About a point that stays where it is. @type {(factor: number, about: Vec) => Frame} */
  zoomed(factor, about) {
    const unit = this.unit.over(exact(factor));
    if (unit.scale < -1200 || unit.scale > 1040) return this;
    return new Frame(about.plus(this.toPixels(about), exact(-1).times(unit)), unit);
  }

  /** A double, without the digits that are finer than a pixel. @param {Exact} length */
  tidy(length) {
    const value = Math.max(-Number.MAX_VALUE, Math.min(length.toNumber(), Number.MAX_VALUE));
    const exponent = Math.floor(Math.log10(this.unit.toNumber()));
    const tidied = Number(`${Math.round(value / 10 ** exponent)}e${exponent}`);
    return Number.isFinite(tidied) ? tidied : value;
  }
}
