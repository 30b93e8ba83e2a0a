// Finds leaks and snags. It judges both loops by the same rules, and from their results alone.
import { findNearest } from "segcircle";

import { isOutside, obstacles, scene } from "./level.js";
import { exactLoop } from "./loops.js";
import { dot, lengthOf, minus, plus, withLength } from "./vectors.js";

/** @import { MovingCircle, Point, Vector, Wall } from "segcircle" */
/** @import { Way } from "./loops.js" */
/**
 * @typedef {object} Fault
 * @property {"leak" | "snag"} kind
 * @property {Point} place
 * @property {MovingCircle} mover The frame, or for a leak the leg that went through.
 * @property {Wall} obstacle
 * @property {Point[]} way Where the loop took the mover's centre in that frame.
 * @property {Point} better Where it could have ended.
 * @property {string} account What the loop did.
 */

/** @param {Point} point */
const text = ({ x, y }) => `(${x}, ${y})`;

/** @param {Point} point */
const nearestTo = (point) =>
  /** @type {{ obstacle: number, clearance: number }} */ (scene.nearest(point));

/** Whether a centre has left the room by more than any rounding, and enough to see. @param {Point} center */
export const isLost = (center) => isOutside(center) && Math.abs(nearestTo(center).clearance) > 0.05;

/** For a frame that ended outside. It counts only if the mover is then lost. @type {(mover: MovingCircle, way: Way) => Fault} */
export function leakIn(mover, { end, turns }) {
  const { path, radius } = mover;
  const places = [path.start, ...turns.map(({ center }) => center), end];
  const legs = places.slice(1).map((end, i) => ({ start: places[i], end }));
  const leg = legs.reverse().find((leg) => scene.anyHit(leg)) ?? legs[0];
  const hit = scene.firstHit(leg);
  const how =
    leg.end === end
      ? "it went from A to B, and missed this obstacle on the way."
      : "it went from A to B, and turned there. But B is already on or past this obstacle's surface, so it went on through.";
  return {
    kind: "leak",
    place: hit?.hit.point ?? end,
    mover: { path: leg, radius },
    obstacle: obstacles[hit?.circle ?? nearestTo(end).obstacle],
    way: places,
    better: exactLoop(mover, radius === 0).end,
    account: `${how} The frame ended outside, at ${text(end)}.`,
  };
}

/**
 * What the ball could do, where that is at least 0.3 of the asked motion: that motion itself, its
 * part along a surface nearby, or the library's slide. The first two hold the library to account.
 * @param {MovingCircle} mover
 */
function freeMotions(mover) {
  const { start, end } = mover.path;
  const { radius } = mover;
  const asked = minus(end, start);
  const nearby = scene.findHits({ path: { start, end: start }, radius: radius + lengthOf(asked) });
  const along = nearby.map((number) => {
    const normal = withLength(minus(start, findNearest(obstacles[number].axis, start).point), 1);
    return plus(asked, normal, -dot(asked, normal));
  });
  // The ball may go as deep as it already is, and a hair more, since these motions are rounded.
  const slim = Math.min(radius, nearestTo(start).clearance) - 1e-9;
  const straight = [asked, ...along].filter(
    (motion) =>
      slim > 0 && !scene.anyHit({ path: { start, end: plus(start, motion) }, radius: slim }),
  );
  return [minus(scene.slide(mover).end, start), ...straight].filter(
    (motion) => lengthOf(motion) >= 0.3 * lengthOf(asked),
  );
}

/**
 * A snag is a frame that makes under a fifth of the headway that it could. A skin can push a ball
 * aside as it goes on its way, so it must also be still, or have shaken on the spot since `earlier`.
 * @type {(mover: MovingCircle, way: Way, earlier: Point[]) => Fault | undefined}
 */
export function snagIn(mover, { end }, earlier) {
  const { start } = mover.path;
  const [asked, moved] = [minus(mover.path.end, start), minus(end, start)];
  if (lengthOf(asked) < 0.01 || dot(moved, asked) >= 0.2 * dot(asked, asked)) return undefined;
  const free = freeMotions(mover);
  const fallsShort = (/** @type {Vector} */ motion) =>
    Math.max(dot(moved, motion), dot(moved, asked)) < 0.2 * dot(motion, motion);
  if (free.length === 0 || !free.every(fallsShort)) return undefined;
  const pace = Math.min(lengthOf(moved), lengthOf(minus(end, earlier[0])) / earlier.length);
  if (pace >= 0.2 * lengthOf(free[0])) return undefined;
  return {
    kind: "snag",
    place: start,
    mover,
    obstacle: obstacles[scene.firstImpact(mover)?.obstacle ?? nearestTo(start).obstacle],
    way: [start, end],
    better: plus(start, free[0]),
    account: `it was asked to slide the ball from A toward B, and left it at ${text(end)}. It could have gone on to ${text(plus(start, free[0]))}.`,
  };
}
