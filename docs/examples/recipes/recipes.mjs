// Casts in plain floating point, to copy into an engine. docs/recipes.md explains them.

/** @typedef {number[]} Vec Two or three coordinates. */
/** @typedef {{ t: number, normal: Vec } | null} Hit */

/** a + k·b @type {(a: Vec, k: number, b: Vec) => Vec} */
export const plus = (a, k, b) => a.map((each, i) => each + k * b[i]);
/** @type {(a: Vec, b: Vec) => number} */
const dot = (a, b) => a.reduce((sum, each, i) => sum + each * b[i], 0);
/** @type {(a: Vec) => Vec} */
const unit = (a) => a.map((each) => each / (Math.sqrt(dot(a, a)) || 1));

/** @type {(from: Vec, motion: Vec, radius: number) => Hit} */
export function castAtBall(from, motion, radius) {
  if (Math.sqrt(dot(from, from)) <= radius) return { t: 0, normal: unit(from) };
  const approach = -dot(from, motion);
  if (approach <= 0) return null; // It is still, or leaving.

  // Go to the line's nearest point first. From there on, every length is small.
  const speedSquared = dot(motion, motion);
  const nearestT = approach / speedSquared;
  const nearest = plus(from, nearestT, motion);
  const halfChordSquared = radius * radius - dot(nearest, nearest);
  if (halfChordSquared < 0) return null;

  const back = Math.sqrt(halfChordSquared / speedSquared);
  if (nearestT - back > 1) return null;
  return { t: Math.max(nearestT - back, 0), normal: unit(plus(nearest, -back, motion)) };
}

/** @type {(a: Vec, b: Vec, radius: number, c: Vec, d: Vec, otherRadius: number) => Hit} */
export function meet(a, b, radius, c, d, otherRadius) {
  const motion = plus(plus(b, -1, a), -1, plus(d, -1, c));
  return castAtBall(plus(a, -1, c), motion, radius + otherRadius);
}

/** @type {(from: Vec, motion: Vec, axis: Vec, radius: number) => Hit} */
export function castAtWall(from, motion, axis, radius) {
  if (dot(axis, axis) === 0) return castAtBall(from, motion, radius);
  // Seen along its axis, the side is a circle.
  const [start, rate] = [from, motion].map((each) => dot(each, axis) / dot(axis, axis));
  const [across, closing] = [plus(from, -start, axis), plus(motion, -rate, axis)];
  const side = castAtBall(across, closing, radius);
  if (!side) return null;
  const footAt = (t = 0) => Math.min(Math.max(start + t * rate, 0), 1);
  const hitAt = (t = 0) => ({ t, normal: unit(plus(plus(from, t, motion), -footAt(t), axis)) });
  const [place, end] = [start + side.t * rate, footAt(side.t)];
  if (place === end) return side;

  // Beyond an end, the only way in is through that end's ball.
  const cap = castAtBall(plus(from, -end, axis), motion, radius);
  if (cap) return hitAt(cap.t);
  // Rounding can slip past that ball. A mover that crosses the seam still closing has hit.
  if ((end - place) * rate <= 0) return null;
  const seamT = (end - start) / rate;
  if (seamT > 1 || dot(plus(across, seamT, closing), closing) >= 0) return null;
  return hitAt(seamT);
}
