// Trails and many balls, as arrays of numbers. Whoever copies the numbers checks them.
import { refuse, refuseArc } from "./call.js";
import { inPlane } from "./worlds.js";

/** @import { Call } from "./call.js" */
/** @import { World } from "./worlds.js" */
/** @typedef {{ values: ArrayLike<number>, nameOf: (i: number) => string, least?: number }} Column */

/** @type {(values: any, name: string) => Column} */
function columnOf(values, name) {
  if (typeof values !== "object" || !Number.isInteger(values?.length))
    refuse(name, "an array", values);
  return { values, nameOf: (i) => `${name}[${i}]` };
}

/** @type {(world: World, name: string, values: ArrayLike<number>, count: number) => void} */
export function checkLength({ ball }, name, { length }, count) {
  if (length !== count) refuse(`${name}.length`, `${count}, the number of ${ball}s`, length);
}

/** @type {(call: Call, heights: ArrayLike<unknown>, nameOf: (i: number) => string) => void} */
function checkHeights(call, heights, nameOf) {
  for (let i = 0; i < heights.length; i++) {
    // Most have no z, or the same, and then need no name.
    if (heights[i] != null && heights[i] !== call.height?.z)
      call.checkHeight(heights[i], nameOf(i), "");
  }
}

/** The coordinates of one point after another. @type {(world: World, call: Call, trail: any) => Column} */
export function pointsOf(world, call, trail) {
  const { axes } = world;
  const { points } = trail;
  call.checkThin(trail, "path", "");
  if (Array.isArray(points) && typeof points[0] === "object") {
    if (world === inPlane) {
      const heights = points.map((point) => point?.z);
      checkHeights(call, heights, (i) => `path.points[${i}].z`);
    }
    return {
      values: Array.from(points).flatMap((point) => axes.map((axis) => point?.[axis])),
      nameOf: (i) => `path.points[${Math.floor(i / axes.length)}].${axes[i % axes.length]}`,
    };
  }
  const column = columnOf(points, "path.points");
  if (points.length % axes.length !== 0)
    refuse("path.points.length", world === inPlane ? "even" : "a multiple of 3", points.length);
  return column;
}

/** A column for each axis, and then the radii. @type {(world: World, call: Call, balls: any) => Column[]} */
export function columnsOf(world, call, balls) {
  const columns = (Array.isArray(balls) ? columnsOfObjects : columnsOfArrays)(world, call, balls);
  columns[world.axes.length].least = 0;
  return columns;
}

/** @type {(world: World, call: Call, balls: any[]) => Column[]} */
function columnsOfObjects(world, call, balls) {
  /** @type {(field: string, values: number[]) => Column} */
  const column = (field, values) => ({ values, nameOf: (i) => `${world.ball}s[${i}].${field}` });
  const [x, y, z, radius] = Object.entries({
    "center.x": balls.map((ball) => ball?.center?.x),
    "center.y": balls.map((ball) => ball?.center?.y),
    "center.z": balls.map((ball) => ball?.center?.z),
    radius: balls.map((ball) => ball?.radius),
  }).map(([field, values]) => column(field, values));
  const odd = Array.prototype.indexOf.call(x.values, undefined);
  refuseArc(balls[odd], `${world.ball}s[${odd}]`);
  if (world !== inPlane) return [x, y, z, radius];
  checkHeights(call, z.values, z.nameOf);
  return [x, y, radius];
}

/** @type {(world: World, call: Call, balls: any) => Column[]} */
function columnsOfArrays(world, call, balls) {
  if (world === inPlane && balls?.z != null)
    checkHeights(call, typeof balls.z === "object" ? balls.z : [balls.z], (i) => `circles.z[${i}]`);
  return [...world.axes, "radius"].map((field) => {
    const name = `${world.ball}s.${field}`;
    const column = columnOf(balls?.[field], name);
    checkLength(world, name, column.values, balls.x.length);
    return column;
  });
}
