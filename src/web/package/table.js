// The table of queries, arranged for look-up in the plane and in space.
import forms from "segcircle.table";

import { packerOf, unpackerOf } from "./packing.js";
import { inPlane, inSpace } from "./worlds.js";

/** @import { Pack, Unpack } from "./packing.js" */
/** @import { World } from "./worlds.js" */

/**
 * A query's forms make a tree, which branches on the kind of each argument in turn, as in
 * `trees.raycast.next.ray.next.ball.next.startInside`.
 * @typedef {object} Branch
 * @property {Record<string, Branch>} next
 * @property {{ number: number, unpack: Unpack }} [form] After the last argument.
 */

/** @param {World} world */
function tableOf(world) {
  /** By the query's name. @type {Record<string, Branch>} */
  const trees = {};
  /** The same for arcs, which only the plane has. @type {Record<string, Branch>} */
  const arcTrees = {};
  /** By the argument's kind. @type {Record<string, Pack>} */
  const packers = {};
  forms.forEach(({ query, takes, gives, isOfArcs }, number) => {
    let branch = ((isOfArcs ? arcTrees : trees)[query] ??= { next: {} });
    for (const [kind, type] of takes) {
      packers[kind] ??= packerOf(world, type);
      branch = branch.next[kind] ??= { next: {} };
    }
    branch.form = { number, unpack: unpackerOf(world, gives) };
  });
  return { world, trees, arcTrees, packers };
}

/** @typedef {ReturnType<typeof tableOf>} Table */

export const planeTable = tableOf(inPlane);
export const spaceTable = tableOf(inSpace);

/** The form of a scene's query for one kind of shape. @type {(table: Table, query: string, kind: string) => NonNullable<Branch["form"]>} */
export function sceneForm({ trees }, query, kind) {
  const branch = trees[query].next.scene.next[kind];
  return /** @type {any} */ (branch.form ?? branch.next.startInside.form);
}
