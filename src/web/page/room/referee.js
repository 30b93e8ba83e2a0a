// Finds leaks and snags. It judges both loops by the same rules, and from their results alone.
import { findNearest } from "segcircle";

import { isOutside, obstacles, scene } from "./level.js";
import { dot, lengthOf, minus, plus, withLength } from "./vectors.js";

/** @import { MovingCircle, Point, Vector, Wall } from "segcircle" */
/** @import { Way } from "./loops.js" */
/**
 * @typedef {object} Fault
 * @property {"leak" | "snag"} kind
 * @property {Point} place
 * @property {MovingCircle} mover The frame, or for a leak the leg that went through.
 * @property {Wall} obstacle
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
export function leakIn({ path, radius }, { end, turns }) {
  const places = [path.start, ...turns.map(({ center }) => center), end];
  const legs = places.slice(1).map((end, i) => ({ start: places[i], end }));
  const leg = legs.reverse().find((leg) => scene.anyHit(leg)) ?? legs[0];
  const hit = scene.firstHit(leg);
  const turned =
    leg.end === end ? "" : " It meant to turn at B, but that is on or beyond the surface.";
  return {
    kind: "leak",
    place: hit?.hit.point ?? end,
    mover: { path: leg, radius },
    obstacle: obstacles[hit?.circle ?? nearestTo(end).obstacle],
    account: `it took the mover from A to B, through this obstacle.${turned} The frame ended outside, at ${text(end)}.`,
  };
}

/** The asked motion, and that along each surface nearby, where it is at least 0.3 of the whole and clear. @param {MovingCircle} mover */
function freeMotions({ path: { start, end }, radius }) {
  const asked = minus(end, start);
  const nearby = scene.findHits({ path: { start, end: start }, radius: radius + lengthOf(asked) });
  const along = nearby.map((number) => {
    const normal = withLength(minus(start, findNearest(obstacles[number].axis, start).point), 1);
    return plus(asked, normal, -dot(asked, normal));
  });
  // The ball may go as deep as it already is, and a hair more, since these motions are rounded.
  const slim = Math.min(radius, nearestTo(start).clearance) - 1e-9;
  return [asked, ...along].filter(
    (motion) =>
      slim > 0 &&
      lengthOf(motion) >= 0.3 * lengthOf(asked) &&
      !scene.anyHit({ path: { start, end: plus(start, motion) }, radius: slim }),
  );
}

/** A snag is a frame that makes under a fifth of the headway that a straight, clear motion would. @type {(mover: MovingCircle, way: Way) => Fault | undefined} */
export function snagIn(mover, { end }) {
  const { start } = mover.path;
  const [asked, moved] = [minus(mover.path.end, start), minus(end, start)];
  if (lengthOf(asked) < 0.01 || dot(moved, asked) >= 0.2 * dot(asked, asked)) return undefined;
  const free = freeMotions(mover);
  const fallsShort = (/** @type {Vector} */ motion) =>
    Math.max(dot(moved, motion), dot(moved, asked)) < 0.2 * dot(motion, motion);
  if (free.length === 0 || !free.every(fallsShort)) return undefined;
  return {
    kind: "snag",
    place: start,
    mover,
    obstacle: obstacles[scene.firstImpact(mover)?.obstacle ?? nearestTo(start).obstacle],
    account: `it was asked to slide the ball from A toward B, and left it at ${text(end)}. The straight way to ${text(plus(start, free[0]))} was clear.`,
  };
}
