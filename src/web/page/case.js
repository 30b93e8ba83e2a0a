// The one case that every view shows. Its numbers serve all three geometries.
import { exact, greatest, one, Vec, zero } from "./exact.js";

/** @typedef {"circle" | "moving_circle" | "wall"} Geometry */
/** @typedef {"x1" | "y1" | "x2" | "y2" | "r1" | "cx" | "cy" | "x4" | "y4" | "r"} Key */
/** @typedef {Record<Key, number> & { geometry: Geometry }} Case */

/** @type {Record<string, Key>} */
const ofCircle = { x1: "x1", y1: "y1", x2: "x2", y2: "y2", cx: "cx", cy: "cy", r: "r" };

/** @type {Record<string, Key>} */
// prettier-ignore
const ofImpact = {
  x1: "x1", y1: "y1", x2: "x2", y2: "y2", r1: "r1", x3: "cx", y3: "cy", x4: "x4", y4: "y4", r2: "r",
};

/** @type {Geometry[]} */
export const geometries = ["circle", "moving_circle", "wall"];

/** The program's names for the inputs, in its order, and their keys. @param {Geometry} geometry */
export const inputsOf = (geometry) => Object.entries(geometry === "circle" ? ofCircle : ofImpact);

/** @type {Case} */
// prettier-ignore
export const firstCase = {
  geometry: "circle", x1: -8, y1: -1, x2: 7, y2: 4.2, r1: 1, cx: 1, cy: 0, x4: 6, y4: -3, r: 3.5,
};

/** @type {(c: Case, geometry: Geometry, numbers: number[]) => Case} */
export const withNumbers = (c, geometry, numbers) => ({
  ...c,
  ...Object.fromEntries(inputsOf(geometry).map(([, key], i) => [key, numbers[i]])),
  geometry,
});

/** @param {Case} c */
export const numbersOf = (c) => inputsOf(c.geometry).map(([, key]) => c[key]);

/** As the library takes it. @param {Case} c */
export function shapesOf({ geometry, x1, y1, x2, y2, r1, cx, cy, x4, y4, r }) {
  const path = { start: { x: x1, y: y1 }, end: { x: x2, y: y2 } };
  const other = { start: { x: cx, y: cy }, end: { x: x4, y: y4 } };
  const circle = { center: other.start, radius: r };
  const wall = { axis: other, radius: r };
  const target = { circle, wall, moving_circle: { path: other, radius: r } }[geometry];
  return { path, circle, target, mover: { path, radius: geometry === "circle" ? 0 : r1 } };
}

/** In the derivation's symbols. A segment is a mover of no radius, and a circle stands still. */
export class Symbols {
  /** @param {Case} c @param {typeof exact} read */
  constructor(c, read = exact) {
    const point = (/** @type {Key} */ x, /** @type {Key} */ y) => new Vec(read(c[x]), read(c[y]));
    this.isWall = c.geometry === "wall";
    this.A = point("x1", "y1");
    this.B = point("x2", "y2");
    this.C = point("cx", "cy");
    this.end = c.geometry === "circle" ? this.C : point("x4", "y4");
    this.r1 = c.geometry === "circle" ? zero : read(c.r1);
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
    this.q = this.p.sign <= 0 ? zero : this.p.minus(this.L).sign > 0 ? this.L : this.p;
    const { R, N, L, p, q } = this;
    const excess = R.minus(N);
    this.S = L.sign === 0 ? excess : excess.times(L).plus(q.times(p.plus(p).minus(q)));
    const sizes = [this.A, this.B, this.C, this.end].flatMap(({ x, y }) => [x.abs(), y.abs()]);
    this.largest = greatest(...sizes);
    this.discriminant = excess.times(L).plus(p.times(p));
  }

  /** The mover's centre, and the target's or its axis's nearest point. @param {typeof zero} t */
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
    if (!this.isWall) return this.at(d.nearestTo(a));
    const times = [d.nearestTo(a), d.nearestTo(a.plus(e)), zero, one];
    const crossing = d.cross(e).sign === 0 ? zero : a.cross(e).over(d.cross(e));
    if (crossing.sign > 0 && crossing.toNumber() < 1) times.push(crossing);
    return times
      .map((t) => this.at(t))
      .reduce((best, next) => (next.distance.minus(best.distance).sign < 0 ? next : best));
  }

  /** Where the whole line enters the circle, for −1, or leaves it, for 1. @param {number} side */
  crossingTime(side) {
    if (this.L.sign === 0) return zero;
    return this.p.plus(exact(side).times(this.discriminant.sqrt())).over(this.L);
  }
}
