// What the library says of a case, as the program reports it.
import {
  classify,
  findCrossings,
  findImpact,
  findNearest,
  incidenceAngle,
  raycast,
} from "segcircle";

import { shapesOf, Symbols } from "./case.js";
import { zero } from "./exact.js";

/** @import { Case } from "./case.js" */

/** @param {Case} c */
export function answerOf(c) {
  const { path, circle, mover, target } = shapesOf(c);
  const isCircle = c.geometry === "circle";
  const relation = isCircle ? classify(path, circle) : classify(mover, target);
  const symbols = new Symbols(c);
  const closest = symbols.nearest();
  // The normal and the reflection are those at the first crossing, even where that is the way out.
  const leaves = relation.start === "inside" || relation.contact === "touch";
  const mode = leaves ? "exit" : "hit";
  return {
    geometry: c.geometry,
    relation,
    symbols,
    closest,
    gap: relation.contact === "touch" ? zero : closest.distance.minus(symbols.r),
    leaves,
    nearest: findNearest(path, circle.center),
    crossings: isCircle ? findCrossings(path, circle) : [],
    hit: isCircle ? raycast(path, circle, mode) : null,
    angle: incidenceAngle(path, circle, mode) ?? 0,
    impact: isCircle ? null : findImpact(mover, target),
  };
}

/** @typedef {ReturnType<typeof answerOf>} Answer */

export const verdicts = { apart: "○ Miss", touch: "● Hit: just touching", overlap: "● Hit" };

/** @param {number} radians */
export const degrees = (radians) => `${((radians * 180) / Math.PI).toFixed(1)}°`;
