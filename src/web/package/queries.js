// A function for each query of the table that takes no scene.
import { askOfArcs, isOfArcs } from "./arcs.js";
import { Call, LenientCall, refuse } from "./call.js";
import {
  kindOfObstacle,
  kindOfPath,
  kindOfShape,
  kindOfShapeOrPoint,
  kindOfTarget,
  kindOfTraveller,
} from "./kinds.js";
import { ask } from "./module.js";
import { inPlane } from "./worlds.js";

/** @import { KindOf } from "./kinds.js" */
/** @import { Branch, Table } from "./table.js" */
/** @import { World } from "./worlds.js" */

/** @typedef {(call: Call, values: unknown[]) => any} Answer Takes the arguments that are left. */

/**
 * How to tell an argument's kind, and what an error calls it.
 * @param {World} world
 * @param {string[]} kinds Those that it may be.
 * @param {string[]} before Those of the arguments before it.
 * @returns {{ kindOf: KindOf, nameOf: (kind: string) => string }}
 */
function parameterOf(world, kinds, before) {
  /** @type {Record<string, string>} */
  const names = {
    segment: "path",
    ray: "path",
    ball: world.ball,
    capsule: world.capsule,
    number: "distance",
  };
  /** @param {string} kind */
  const nameOf = (kind) => names[kind] ?? kind;
  if (before[0] === "mover") return { kindOf: kindOfTarget, nameOf: () => "target" };
  if (kinds.length === 1) return { kindOf: () => kinds[0], nameOf };
  switch (kinds.join(" ")) {
    case "segment ray":
      return { kindOf: kindOfPath, nameOf };
    case "segment ray mover":
      return { kindOf: kindOfTraveller, nameOf };
    case "ball capsule":
      return { kindOf: kindOfObstacle, nameOf };
    case "point segment ball capsule":
      return { kindOf: kindOfShapeOrPoint, nameOf: () => "ab"[before.length] };
    default:
      return { kindOf: kindOfShape, nameOf: () => "shape" };
  }
}

/** @type {(table: Table, branch: Branch, before: string[]) => Answer} */
function answerOf(table, { next, form }, before) {
  const { world, packers } = table;
  if (form) return (call) => form.unpack(ask(world, form.number, call.numbers));

  const kinds = Object.keys(next);
  const { kindOf, nameOf } = parameterOf(world, kinds, before);
  const choices = kinds.map((kind) => ({
    name: nameOf(kind),
    pack: packers[kind],
    answer: answerOf(table, next[kind], [...before, kind]),
  }));
  return (call, values) => {
    const value = values[before.length];
    const kind = kindOf(value);
    const { name, pack, answer } =
      choices[kinds.indexOf(kind)] ?? refuseKind(nameOf(kind), kind, value);
    pack(call, value, name);
    return answer(call, values);
  };
}

/** For a mover or a ray, where the query takes none. @type {(name: string, kind: string, shape: unknown) => never} */
export function refuseKind(name, kind, shape) {
  refuse(name, kind === "mover" ? "standing still" : "a point, a segment or an obstacle", shape);
}

/** @param {Table} table */
export function queriesOf(table) {
  /** @type {Record<string, (...values: unknown[]) => unknown>} */
  const queries = {};
  for (const [name, tree] of Object.entries(table.trees)) {
    if (tree.next.scene) continue;
    const answer = answerOf(table, tree, []);
    queries[name] = (...values) => {
      if (table.world === inPlane && isOfArcs(name, values)) return askOfArcs(name, values);
      return name === "validate" ? validate(answer, values) : answer(new Call(), values);
    };
  }
  return queries;
}

/** What the library finds in the numbers comes first. @type {(answer: Answer, values: unknown[]) => string} */
function validate(answer, values) {
  const call = new LenientCall();
  const problem = answer(call, values);
  return problem === "none" ? call.problem : problem;
}
