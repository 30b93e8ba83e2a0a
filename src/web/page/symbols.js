// A case with a circle or a wall, in the derivation's symbols and in exact numbers.
import { isImpact } from "./case.js";
import { exact, greatest, least, leastBy, nearestOf, one, Vec, zero } from "./exact.js";

/** @import { Case, Key } from "./case.js" */
/** @import { Exact } from "./exact.js" */

/** A segment is a mover of no radius, and a circle stands still. */
export class Symbols {
  /** @param {Case} c @param {typeof exact} read */
  constructor(c, read = exact) {
    const point = (/** @type {Key} */ x, /** @type {Key} */ y) => new Vec(read(c[x]), read(c[y]));
    this.isWall = c.geometry === "wall";
    this.isRay = c.geometry === "ray";
    this.A = point("x1", "y1");
    this.B = point("x2", "y2");
    this.C = point("cx", "cy");
    this.end = isImpact(c.geometry) ? point("x4", "y4") : this.C;
    this.r1 = isImpact(c.geometry) ? read(c.r1) : zero;
    this.r2 = read(c.r);
    this.r = this.r1.plus(this.r2);
    this.own = this.B.minus(this.A);
    this.e = this.end.minus(this.C);
    this.a = this.C.minus(this.A);
    this.d = this.isWall ? this.own : this.own.minus(this.e);
    this.R = this.r.times(this.r);
    this.N = this.a.dot(this.a);
    this.L = this.d.dot(this.d);
    this.p = this.a.dot(this.d);
    this.q = greatest(this.isRay ? this.p : least(this.p, this.L), zero);
    const { R, N, L, p, q } = this;
    const excess = R.minus(N);
    this.S = L.sign === 0 ? excess : excess.times(L).plus(q.times(p.plus(p).minus(q)));
    const sizes = [this.A, this.B, this.C, this.end].flatMap(({ x, y }) => [x.abs(), y.abs()]);
    this.largest = greatest(...sizes);
    const roots = rootsOf(this.a, this.d, R);
    this.discriminant = roots.discriminant;
    this.crossingTimes = roots.times;
  }

  /** The mover's centre, and the target's or its axis's nearest point. @param {Exact} t */
  at(t) {
    const clean = (/** @type {Vec} */ { x, y }) =>
      new Vec(x.beside(this.largest), y.beside(this.largest));
    const mover = this.A.plus(this.own, t);
    const target = this.C.plus(this.e, this.isWall ? this.e.nearestTo(mover.minus(this.C)) : t);
    const offset = clean(mover.minus(target));
    return { t, mover: clean(mover), target: clean(target), offset, distance: offset.length() };
  }

  nearest() {
    const { a, d, e } = this;
    if (!this.isWall) return this.at(this.L.sign === 0 ? zero : this.q.over(this.L));
    const times = [d.nearestTo(a), d.nearestTo(a.plus(e)), zero, one];
    const crossing = d.cross(e).sign === 0 ? zero : a.cross(e).over(d.cross(e));
    if (crossing.sign > 0 && crossing.toNumber() < 1) times.push(crossing);
    return leastBy(
      times.map((t) => this.at(t)),
      ({ distance }) => distance,
    );
  }

  /** Where the whole line enters the circle, for −1, or leaves it, for 1. @param {number} side */
  crossingTime(side) {
    return this.crossingTimes[side < 0 ? 0 : 1];
  }

  /** The exact time of the first touch, which the library has rounded to `t`. @param {number} t */
  timeOfTouch(t) {
    const { a, d, e, r, R } = this;
    const times = [zero, this.crossingTime(-1)];
    if (this.isWall) times.push(rootsOf(a.plus(e), d, R).times[0]);
    if (this.isWall && d.cross(e).sign !== 0)
      times.push(a.cross(e).abs().minus(r.times(e.length())).over(d.cross(e).abs()));
    return nearestOf(times, t);
  }
}

/** Where the line t·`d` crosses the circle about `center` whose squared radius is `R`. @param {Vec} center @param {Vec} d @param {Exact} R */
export function rootsOf(center, d, R) {
  const [L, p] = [d.dot(d), center.dot(d)];
  const discriminant = R.minus(center.dot(center)).times(L).plus(p.times(p));
  const root = discriminant.sqrt();
  const times = [p.minus(root), p.plus(root)].map((sum) => (L.sign === 0 ? zero : sum.over(L)));
  return { L, p, discriminant, times };
}
