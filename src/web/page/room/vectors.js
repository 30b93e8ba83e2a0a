// Vectors in plain doubles, for steering and for measuring what a loop did.

/** @import { Vector } from "segcircle" */

/** @type {(a: Vector, b: Vector, times?: number) => Vector} */
export const plus = (a, b, times = 1) => ({ x: a.x + times * b.x, y: a.y + times * b.y });

/** @type {(a: Vector, b: Vector) => Vector} */
export const minus = (a, b) => plus(a, b, -1);

/** @type {(a: Vector, b: Vector) => number} */
export const dot = (a, b) => a.x * b.x + a.y * b.y;

/** @param {Vector} vector */
export const lengthOf = ({ x, y }) => Math.hypot(x, y);

/** Zero stays zero. @type {(a: Vector, length: number) => Vector} */
export const withLength = (a, length) => plus({ x: 0, y: 0 }, a, length / (lengthOf(a) || 1));
