// What differs between the plane and space.

/**
 * @typedef {object} World
 * @property {string[]} axes
 * @property {string} ball What a ball is called here.
 * @property {string} capsule What a capsule is called here.
 */

/** @type {World} */
export const inPlane = { axes: ["x", "y"], ball: "circle", capsule: "wall" };

/** @type {World} */
export const inSpace = { axes: ["x", "y", "z"], ball: "sphere", capsule: "capsule" };
