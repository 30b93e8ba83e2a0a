// One call's arguments as numbers, or a RangeError that names what is wrong with them.
import { hasWidth, isArc } from "./kinds.js";

/** @import { Problem } from "segcircle" */

/** @type {(name: string, expected: string, value: unknown) => never} */
export function refuse(name, expected, value) {
  const shown = typeof value === "number" || value == null ? value : `of type ${typeof value}`;
  throw new RangeError(`segcircle: ${name} must be ${expected}, but is ${shown}`);
}

/** For a place that takes no arc, and would otherwise read its chord. @type {(shape: unknown, name: string, field?: string) => void} */
export function refuseArc(shape, name, field = "") {
  if (isArc(shape))
    throw new TypeError(
      `segcircle: ${name}${field} is an arc, which walls, movers, scenes and space do not take`,
    );
}

/**
 * @param {ArrayLike<unknown>} values
 * @param {(index: number) => string} nameOf
 */
export function checkNumbers(values, nameOf, least = -Number.MAX_VALUE) {
  for (let i = 0; i < values.length; i++) {
    const value = values[i];
    if (!Number.isFinite(value)) refuse(nameOf(i), "a finite number", value);
    if (Number(value) < least) refuse(nameOf(i), `at least ${least}`, value);
  }
}

/**
 * Each check takes a value's name in two parts, which are joined only when they are needed. There
 * are no class fields or private methods here: the bundler's ES2020 for them doubles a call's time.
 */
export class Call {
  /** @param {{ z: unknown, name: string }} [height] What a scene's obstacles have fixed already. */
  constructor(height) {
    /** @type {number[]} */
    this.numbers = [];
    // The first z that was met. A query in the plane reads no z, which is right only while all its
    // points share one, as the sprites of a layer do.
    this.height = height;
  }

  /** @type {(value: any, name: string, field: string) => void} */
  addNumber(value, name, field) {
    if (!Number.isFinite(value)) refuse(name + field, "a finite number", value);
    this.numbers.push(value);
  }

  /** @type {(value: any, name: string, field: string) => void} */
  addRadius(value, name, field) {
    this.addNumber(value, name, field);
    if (value < 0) refuse(name + field, "at least 0", value);
  }

  /** A point with no z lies at any height. @type {(z: unknown, name: string, field: string) => void} */
  checkHeight(z, name, field) {
    if (z == null || z === this.height?.z) return;
    if (!this.height) this.height = { z, name: name + field };
    else
      this.reportOffPlane(`${this.height.name} is ${this.height.z}, and ${name}${field} is ${z}`);
  }

  /** A direction must keep its height. @type {(z: unknown, name: string, field: string) => void} */
  checkLevel(z, name, field) {
    if (z != null && z !== 0) this.reportOffPlane(`${name}${field} is ${z}`);
  }

  /** A path is thin, so an answer would leave out its radius. @type {(path: any, name: string, field: string) => void} */
  checkThin(path, name, field) {
    if (!hasWidth(path)) return;
    const why = isArc(path)
      ? "an arc has no width. Leave it out, and add a track's half width to the distance"
      : "a segment, a ray or a trail has no width. " +
        "Give each segment as a mover, { path: { start, end }, radius }, to collides, findImpact or a Scene";
    this.report("pathHasRadius", `${name}${field}.radius is ${path.radius}, but ${why}`);
  }

  /** @param {string} why */
  reportOffPlane(why) {
    this.report(
      "notInOnePlane",
      `${why}, so the shapes are not in one plane. For spheres, use the queries in ` +
        "`space`, such as space.intersects; to look from above, leave out z",
    );
  }

  /** A problem that the library cannot see in the numbers. @type {(problem: Problem, message: string) => void} */
  report(_problem, message) {
    throw new RangeError(`segcircle: ${message}`);
  }
}

/** A call of `validate`. It makes the same checks, but leaves the numbers for the library to judge. */
export class LenientCall extends Call {
  /** The first that was reported. @type {Problem} */
  problem = "none";

  /** @param {unknown} value */
  addNumber(value) {
    this.numbers.push(typeof value === "number" ? value : NaN);
  }

  /** @param {unknown} value */
  addRadius(value) {
    this.addNumber(value);
  }

  /** @param {Problem} problem */
  report(problem) {
    if (this.problem === "none") this.problem = problem;
  }
}
