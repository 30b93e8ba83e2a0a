// The part of the plane that a canvas shows. Pixels count from its middle, with y upward.
import { exact, greatest, least, Vec, vec } from "./exact.js";
import { clamped } from "./pen.js";

/** @import { Exact } from "./exact.js" */
/** @import { Figure } from "./figure.js" */
/** @typedef {{ center: Vec, radius: Exact }} Disk */

export class Frame {
  /** @param {Vec} middle @param {Exact} unit The length of a pixel. */
  constructor(middle, unit) {
    this.middle = middle;
    this.unit = unit;
  }

  /** Holds the whole case. @type {(figure: Figure, canvas: HTMLCanvasElement) => Frame} */
  static fitting({ disks }, { clientWidth, clientHeight }) {
    const [x, y] = /** @type {const} */ (["x", "y"]).map((axis) => {
      const edges = disks.flatMap(({ center, radius }) => [
        center[axis].minus(radius),
        center[axis].plus(radius),
      ]);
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

  /** On the figure's focus, with its span a quarter of the canvas. @type {(figure: Figure, canvas: HTMLCanvasElement) => Frame} */
  static closeUp({ focus, span, disks }, { clientHeight }) {
    // Below this, the last bits of a root would show.
    const floor = greatest(...disks.map(({ radius }) => radius))
      .times(exact(2 ** -1000))
      .times(exact(2 ** -1000));
    return new Frame(focus, greatest(span, floor).over(exact(clientHeight / 4 + 1)));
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
    const value = clamped(length.toNumber(), -Number.MAX_VALUE, Number.MAX_VALUE);
    const exponent = Math.floor(Math.log10(this.unit.toNumber()));
    const tidied = Number(`${Math.round(value / 10 ** exponent)}e${exponent}`);
    return Number.isFinite(tidied) ? tidied : value;
  }
}
