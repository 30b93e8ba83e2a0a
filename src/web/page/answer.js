// What the library says of a case, as the program reports it, with the exact places that a picture needs.
import * as library from "segcircle";

import { Bow } from "./bow.js";
import { arcOf, hasArc, isImpact, shapesOf } from "./case.js";
import { exact, leastBy, nearestOf, vec, zero } from "./exact.js";
import { ofRay } from "./rays.js";
import { Symbols } from "./symbols.js";

/** @import { Relation } from "segcircle" */
/** @import { Case } from "./case.js" */
/** @import { Vec } from "./exact.js" */

/** The verdict alone. @param {Case} c */
export function hits(c) {
  const { path, circle, mover, target } = shapesOf(c);
  if (hasArc(c.geometry)) return library.intersects(path, arcOf(c));
  if (isImpact(c.geometry)) return library.collides(mover, target);
  if (c.geometry === "ray") return ofRay.classify(path, circle).contact !== "apart";
  return library.intersects(path, circle);
}

/** For a circle or a wall. @param {Case} c */
function roundAnswerOf(c) {
  const { path, circle, mover, target } = shapesOf(c);
  const isCast = !isImpact(c.geometry);
  /** @type {typeof ofRay} */
  const queries = c.geometry === "ray" ? ofRay : library;
  const relation = isCast ? queries.classify(path, circle) : library.classify(mover, target);
  const symbols = new Symbols(c);
  const closest = symbols.nearest();
  const impact = isCast ? null : library.findImpact(mover, target);
  // The normal and the reflection are those at the first crossing, even where that is the way out.
  const leaves = relation.start === "inside" || relation.contact === "touch";
  const mode = leaves ? "exit" : "hit";
  return {
    isArc: /** @type {const} */ (false),
    geometry: c.geometry,
    contact: relation.contact,
    relation,
    symbols,
    closest,
    gap: relation.contact === "touch" ? zero : closest.distance.minus(symbols.r),
    leaves,
    nearest: queries.findNearest(path, circle.center),
    crossings: isCast ? queries.findCrossings(path, circle) : [],
    hit: isCast ? queries.raycast(path, circle, mode) : null,
    angle: queries.incidenceAngle(path, circle, mode) ?? 0,
    impact,
    firstTouch:
      impact && symbols.at(relation.start === "outside" ? symbols.timeOfTouch(impact.t) : zero),
  };
}

/** Unless they cross, they are nearest at an end of one, or on the line from the arc's centre. @param {Vec} A @param {Vec} B @param {Bow} bow */
function closestPair(A, B, bow) {
  const d = B.minus(A);
  const feet = [bow.center, bow.start, bow.end].map((point) =>
    A.plus(d, d.nearestTo(point.minus(A))),
  );
  const pairs = [A, B, ...feet].map((onPath) => {
    const onArc = bow.nearestTo(onPath);
    return { onPath, onArc, distance: onPath.minus(onArc).length() };
  });
  return leastBy(pairs, ({ distance }) => distance);
}

/** @param {Case} c */
function arcAnswerOf(c) {
  const [{ path }, arc, bow] = [shapesOf(c), arcOf(c), new Bow(c)];
  const [A, B] = [vec(c.x1, c.y1), vec(c.x2, c.y2)];
  const d = B.minus(A);
  const crossings = library.findCrossings(path, arc);
  const isHit = crossings.length > 0 || crossings.overlaps;

  const roots = bow.rootsAlong(A, d);
  const isTangent = roots.L.sign > 0 && roots.discriminant.sign === 0;
  const slant = d.cross(bow.chord);
  const ofChord = slant.sign === 0 ? [] : [bow.start.minus(A).cross(bow.chord).over(slant)];
  const times = bow.isStraight ? ofChord : roots.times;
  const places = crossings.map(({ t }, i) => {
    if (times.length === 0) return A.plus(d, exact(t));
    return A.plus(d, crossings.length === 2 ? times[i] : nearestOf(times, t));
  });

  const closest =
    places.length > 0
      ? { onPath: places[0], onArc: places[0], distance: zero }
      : closestPair(A, B, bow);
  return {
    isArc: /** @type {const} */ (true),
    geometry: c.geometry,
    contact: /** @type {Relation["contact"]} */ (
      !isHit ? "apart" : isTangent ? "touch" : "overlap"
    ),
    A,
    B,
    bow,
    bulge: c.bulge,
    roots,
    crossings,
    places,
    closest,
    gap: isHit ? zero : closest.distance,
    clearance: library.clearance(path, arc),
  };
}

/** @param {Case} c */
export const answerOf = (c) => (hasArc(c.geometry) ? arcAnswerOf(c) : roundAnswerOf(c));

/** @typedef {ReturnType<typeof roundAnswerOf>} RoundAnswer */
/** @typedef {ReturnType<typeof arcAnswerOf>} ArcAnswer */
/** @typedef {RoundAnswer | ArcAnswer} Answer */

/** Which part of a wall is touched first: 0 for the end at C, 1 for that at C′, or else the side. @param {RoundAnswer} answer */
export const partTouched = ({ firstTouch, symbols: { C, e } }) =>
  firstTouch && e.nearestTo(firstTouch.mover.minus(C)).toNumber();

/** @param {Answer} answer */
export function verdictOf(answer) {
  if (answer.contact === "apart") return "○ Miss";
  // With no radii, even a path straight through a wall only "touches" it.
  const isThin = !answer.isArc && answer.symbols.isWall && answer.symbols.r.sign === 0;
  return answer.contact === "touch" && !isThin ? "● Hit: just touching" : "● Hit";
}

/** @param {number} radians */
export const degrees = (radians) => `${((radians * 180) / Math.PI).toFixed(1)}°`;
