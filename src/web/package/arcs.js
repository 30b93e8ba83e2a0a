// The queries of arcs. Each takes its two shapes in either order.
import { Call, LenientCall } from "./call.js";
import { hasMiddle, isArc, kindOfShapeOrPoint } from "./kinds.js";
import { ask } from "./module.js";
import { planeTable } from "./table.js";

/** @import { Problem } from "segcircle" */

const { world, arcTrees, packers } = planeTable;

/** @type {(shape: any) => string} */
function kindOf(shape) {
  if (!isArc(shape)) return kindOfShapeOrPoint(shape);
  if (shape.bulge != null && hasMiddle(shape))
    throw new TypeError("segcircle: an arc has a middle or a bulge, but not both");
  return shape.bulge != null ? "bulgeArc" : "arc";
}

/** @type {Record<string, string>} */
const words = { ball: "a circle", capsule: "a wall", arc: "an arc", bulgeArc: "an arc" };

/** @type {(call: Call, query: string, values: unknown[]) => any} */
function answer(call, query, values) {
  const kinds = values.slice(0, 2).map(kindOf);
  if (query === "isWithin") kinds.push("number");
  const form = kinds.reduce((branch, kind) => branch?.next[kind], arcTrees[query])?.form;
  if (!form) {
    const shapes = kinds.slice(0, 2).map((kind) => words[kind] ?? `a ${kind}`);
    throw new TypeError(`segcircle: ${query} does not take ${shapes.join(" and ")}`);
  }
  kinds.forEach((kind, i) => packers[kind](call, values[i], ["a", "b", "distance"][i]));
  return form.unpack(ask(world, form.number, call.numbers));
}

/** Of one shape or two. @type {(values: unknown[]) => Problem} */
function validate(values) {
  const call = new LenientCall();
  const problems = values.slice(0, 2).flatMap((shape) => {
    if (shape === undefined) return [];
    const kind = kindOf(shape);
    if (kind === "mover") throw new TypeError("segcircle: a mover is not tested against an arc");
    const start = call.numbers.length;
    packers[kind](call, shape, "shape");
    if (!call.numbers.slice(start).every(Number.isFinite)) return "notFinite";
    if (isArc(shape)) return answer(new LenientCall(), "validate", [shape]);
    return (kind === "ball" || kind === "capsule") && call.numbers[call.numbers.length - 1] < 0
      ? "negativeRadius"
      : "none";
  });
  /** @type {Problem[]} */
  const inOrder = ["notFinite", "negativeRadius", "middleBeyondEnd"];
  return inOrder.find((problem) => problems.includes(problem)) ?? call.problem;
}

/** @type {(shape: any) => boolean} */
const isCircle = (shape) =>
  shape?.center !== undefined &&
  kindOfShapeOrPoint(shape) === "ball" &&
  !shape.start &&
  !shape.origin;

/** Whether a call is one of these. @type {(query: string, values: unknown[]) => boolean} */
export const isOfArcs = (query, [a, b]) =>
  isArc(a) ||
  isArc(b) ||
  ((query === "findCrossings" || query === "validate") && isCircle(a) && isCircle(b));

/** @type {(query: string, values: unknown[]) => any} */
export function askOfArcs(query, values) {
  if (query === "validate") return validate(values);
  const result = answer(new Call(), query, values);
  for (const [i, shape] of values.entries()) {
    if (isArc(shape) && answer(new Call(), "validate", [shape]) !== "none")
      throw new RangeError(
        `segcircle: the points of the arc ${"ab"[i]} are in line, and its middle is beyond an end`,
      );
  }
  return result;
}
