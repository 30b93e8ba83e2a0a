// Shapes of the plane, to scale at any zoom. A canvas keeps only about seven digits, so what reaches
// far beyond it is first cut down, exactly.
import { exact, greatest, origin, zero } from "./exact.js";
import { headingOf, Pen } from "./pen.js";

/** @import { Point } from "segcircle" */
/** @import { Bow } from "./bow.js" */
/** @import { Exact, Vec } from "./exact.js" */
/** @import { Frame } from "./frame.js" */
/** @import { Style } from "./pen.js" */

/** In pixels. */
const far = 1e4;

export class Plotter extends Pen {
  /** @param {HTMLCanvasElement} canvas @param {Frame} frame */
  constructor(canvas, frame) {
    super(canvas);
    this.frame = frame;
    this.half = { x: canvas.clientWidth / 2, y: canvas.clientHeight / 2 };
    this.reach = Math.hypot(this.half.x, this.half.y) + 10;
  }

  /** @type {(pixels: Vec) => Point} */
  onCanvas({ x, y }) {
    return { x: this.half.x + x.toNumber(), y: this.half.y - y.toNumber() };
  }

  /** @param {Vec} point */
  placeOf(point) {
    return this.onCanvas(this.frame.toPixels(point));
  }

  /** @param {Point} place */
  shows({ x, y }) {
    return x >= 0 && x <= 2 * this.half.x && y >= 0 && y <= 2 * this.half.y;
  }

  /** @type {(from: Vec, way: Vec, colour: string, style?: Style) => void} */
  ray(from, way, colour, style) {
    const { middle, unit } = this.frame;
    const length = middle
      .minus(from)
      .length()
      .plus(unit.times(exact(this.reach)));
    this.segment(from, from.plus(way.unit(), greatest(length, way.length())), colour, style);
  }

  /** @type {(bow: Bow, colour: string, style?: Style) => void} */
  arc(bow, colour, style) {
    if (bow.isStraight) return this.segment(bow.start, bow.end, colour, style);
    const { middle, unit } = this.frame;
    const foot = bow.toward(middle);
    if (this.frame.toPixels(foot).length().toNumber() > this.reach) return;
    const path = new Path2D();
    const radius = bow.radius.over(unit).toNumber();
    if (radius < far) {
      const [center, start, end] = [bow.center, bow.start, bow.end].map((point) =>
        this.placeOf(point),
      );
      const [from, to] = [start, end].map((point) => headingOf(center, point));
      // Where the ends all but meet, their headings cannot tell a short arc from a nearly whole one.
      const isClosed = Math.hypot(end.x - start.x, end.y - start.y) < 0.01;
      const isLong = bow.middle.minus(bow.start).length().over(unit).toNumber() > 0.1;
      path.arc(
        center.x,
        center.y,
        radius,
        from,
        isClosed ? from + (isLong ? 7 : 0) : to,
        !isClosed && bow.turn > 0,
      );
    } else {
      // Points along the tangent are brought onto the circle. The arc's ends join them, in order.
      const along = foot.minus(bow.center).unit().turnedRight();
      const probes = Array.from({ length: 17 }, (_, i) =>
        bow.toward(foot.plus(along, unit.times(exact((i / 8 - 1) * this.reach)))),
      );
      const ends = [bow.start, bow.end].filter(
        (end) => end.minus(foot).length().over(unit).toNumber() < this.reach,
      );
      const points = [...probes, ...ends].sort((a, b) => a.minus(b).dot(along).sign);
      points.forEach((point, i) => {
        const { x, y } = this.placeOf(point);
        const isJoined =
          i > 0 && bow.holds(bow.toward(point.plus(points[i - 1].minus(point), exact(0.5))));
        path[isJoined ? "lineTo" : "moveTo"](x, y);
      });
    }
    this.paint(path, colour, style);
  }

  /** @type {(from: Vec, to: Vec, colour: string, style?: Style) => void} */
  segment(from, to, colour, style) {
    this.capsule(from, to, zero, colour, style);
  }

  /** All within `radius` of a segment. @type {(from: Vec, to: Vec, radius: Exact, colour: string, style?: Style) => void} */
  capsule(from, to, radius, colour, style) {
    const start = this.frame.toPixels(from);
    const way = this.frame.toPixels(to).minus(start);
    const r = radius.over(this.frame.unit);
    const footOf = (/** @type {Vec} */ point) => start.plus(way, way.nearestTo(point.minus(start)));
    const foot = footOf(origin);
    const depth = r.minus(foot.length()).toNumber();
    if (depth < -this.reach) return;

    const path = new Path2D();
    if (r.toNumber() < far) {
      const [a, b] = [start, start.plus(way)].map((end) => {
        const span = end.minus(foot).length().toNumber();
        return this.onCanvas(
          span < 2 * this.reach ? end : foot.plus(end.minus(foot).unit(), exact(2 * this.reach)),
        );
      });
      const across = headingOf(a, b) + Math.PI / 2;
      path.arc(a.x, a.y, r.toNumber(), across, across + Math.PI);
      path.arc(b.x, b.y, r.toNumber(), across + Math.PI, across + 2 * Math.PI);
      if (r.sign > 0) path.closePath();
    } else if (depth > this.reach) {
      path.rect(-10, -10, 2 * this.half.x + 20, 2 * this.half.y + 20);
    } else {
      // Points along the tangent are brought onto the outline, and the shape is closed out of sight.
      const inward = foot.unit();
      const edge = Array.from({ length: 17 }, (_, i) => {
        const probe = origin.plus(inward.turnedRight(), exact((i / 8 - 1) * 1.2 * this.reach));
        return footOf(probe).plus(probe.minus(footOf(probe)).unit(), r);
      });
      const behind = [edge[16], edge[0]].map((point) => point.plus(inward, exact(3 * this.reach)));
      for (const { x, y } of [...edge, ...behind].map((point) => this.onCanvas(point)))
        path.lineTo(x, y);
    }
    this.paint(path, colour, style);
  }
}
