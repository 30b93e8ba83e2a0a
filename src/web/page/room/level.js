// The level: a floor in many pieces, a sharp wedge, pegs, and a corridor exactly as wide as the ball.
import { Scene } from "segcircle";

/** @import { Point, Wall } from "segcircle" */

export const size = { x: 21, y: 9 };
export const radius = 0.375;
export const start = { x: 1.5, y: 4 };

/** @param {number[][]} pairs */
const pointsOf = (pairs) => pairs.map(([x, y]) => ({ x, y }));

const floor = Array.from({ length: 9 }, (_, i) => [1.5 * i, 2 - 0.25 * i]);

/** The room's edge, and a block that stands in it. */
// prettier-ignore
export const outlines = [
  pointsOf([...floor, [21, 2.5], [15, 3.7], [20, 5.5], [18.5, 9], [0, 9]]),
  pointsOf([[4, 6.5], [13, 6.5], [12, 9 - 2 * radius], [5, 9 - 2 * radius]]),
];

// prettier-ignore
export const pegs = [[5, 4.3, 0.5], [9, 3.6, 0.6], [10.3, 4.3, 0.6], [16, 6.8, 0.7]].map(
  ([x, y, radius]) => ({ center: { x, y }, radius }),
);

export const walls = outlines.flatMap((corners) =>
  corners.map((start, i) => ({
    axis: { start, end: corners[(i + 1) % corners.length] },
    radius: 0,
  })),
);

export const scene = new Scene(pegs, walls);

/** In the scene's order. A peg is a wall of no length. @type {Wall[]} */
export const obstacles = [
  ...pegs.map(({ center, radius }) => ({ axis: { start: center, end: center }, radius })),
  ...walls,
];

/** Whether it is outside the room, or in the block or a peg. Within rounding of a wall, it may err. @param {Point} point */
export function isOutside({ x, y }) {
  const crossed = walls.filter(
    ({ axis: { start: a, end: b } }) =>
      a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y),
  );
  return (
    crossed.length % 2 === 0 ||
    pegs.some(({ center, radius }) => Math.hypot(x - center.x, y - center.y) < radius)
  );
}
