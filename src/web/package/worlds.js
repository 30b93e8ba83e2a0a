// What differs between the plane and space.
import { Layer } from "./layer.js";
import { doubleAt, flagAt, integerAt } from "./module.js";

/**
 * @typedef {object} World
 * @property {string} axes
 * @property {string} ball What its round shape is called.
 * @property {string} prefix Of its names in the C interface.
 * @property {(point: any) => number[]} coordinates
 * @property {(offset: number) => any} pointAt Reads a point or a vector from the result.
 * @property {Layer} [layer] In the plane, the z that one call has met so far.
 */

/** @type {World} */
export const inPlane = {
  axes: "xy",
  ball: "circle",
  prefix: "segcircle_",
  coordinates: (point) => [point?.x, point?.y],
  pointAt: (offset) => ({ x: doubleAt(offset), y: doubleAt(offset + 8) }),
};

/** @type {World} */
export const inSpace = {
  axes: "xyz",
  ball: "sphere",
  prefix: "segcircle_space_",
  coordinates: (point) => [point?.x, point?.y, point?.z],
  pointAt: (offset) => ({ x: doubleAt(offset), y: doubleAt(offset + 8), z: doubleAt(offset + 16) }),
};

/** The world in which to read one call's arguments. @type {(world: World, scene?: Layer) => World} */
export const forOneCall = (world, scene) =>
  world === inPlane ? { ...world, layer: new Layer(scene) } : world;

/** @type {(world: World, offset: number) => import("segcircle").space.Hit} */
export function hitAt({ axes, pointAt }, offset) {
  const size = 8 * axes.length;
  return {
    t: doubleAt(offset),
    point: pointAt(offset + 8),
    normal: pointAt(offset + 8 + size),
    reflected: pointAt(offset + 8 + 2 * size),
    startedInside: flagAt(offset + 8 + 3 * size),
  };
}

/** @type {(world: World) => import("segcircle").space.Impact} */
export function impactAt({ axes, pointAt }) {
  const size = 8 * axes.length;
  const [center, point, normal, reflected] = [0, 1, 2, 3].map((i) => pointAt(8 + i * size));
  const [approaching, startedInside] = [8, 12].map((at) => integerAt(at + 4 * size) !== 0);
  return { t: doubleAt(0), center, point, normal, reflected, approaching, startedInside };
}
