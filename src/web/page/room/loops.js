// The two ways of making a frame's move: the library's, and the usual loop, which is the one that the
// program audits as its textbook, with a skin added.
import { call } from "../compiled.js";
import { pegs, scene, walls } from "./level.js";

/** @import { MovingCircle, Point, Turn, Vector } from "segcircle" */
/** @typedef {{ end: Point, turns: Omit<Turn, "obstacle">[] }} Way */
/** @typedef {(mover: MovingCircle, bounces: boolean) => Way} Loop */

/** @type {Loop} */
export function exactLoop(mover, bounces) {
  /** @type {Turn[]} */
  const turns = [];
  return { end: (bounces ? scene.bounce(mover, turns) : scene.slide(mover, turns)).end, turns };
}

/** @param {...Vector} points */
const flat = (...points) => points.flatMap(({ x, y }) => [x, y]);

for (const { axis, radius } of walls) call("add_wall", [...flat(axis.start, axis.end), radius]);
for (const { center, radius } of pegs) call("add_peg", [...flat(center), radius]);

/** @type {(skin: number) => Loop} */
export const usualLoop =
  (skin) =>
  ({ path, radius }, bounces) => {
    const { numbers, turns } = call("textbook_move", [
      ...flat(path.start, path.end),
      radius,
      skin,
      Number(bounces),
    ]);
    return { end: { x: numbers[0], y: numbers[1] }, turns };
  };
