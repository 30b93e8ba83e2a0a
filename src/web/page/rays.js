// The queries of a ray that runs from `start` exactly through `end`, as the program takes one. The
// package's ray has a direction, and `end` − `start` is not always a double.
import { call } from "./compiled.js";

/** @import { Circle, Crossing, Hit, Nearest, Point, Relation, Segment, StartInside } from "segcircle" */

// In the order of the C++ enums.
const contacts = /** @type {const} */ (["apart", "touch", "overlap"]);
const sides = /** @type {const} */ (["inside", "on", "outside"]);
const modes = ["hit", "exit", "ignore"];

/** @type {(name: string, path: Segment, circle: Circle, mode?: StartInside) => Float64Array} */
const ask = (name, { start, end }, { center, radius }, mode = "hit") =>
  call(name, [start.x, start.y, end.x, end.y, center.x, center.y, radius, modes.indexOf(mode)])
    .numbers;

export const ofRay = {
  /** @type {(path: Segment, circle: Circle) => Relation} */
  classify(path, circle) {
    const [contact, start, end, crossings] = ask("classify_ray", path, circle);
    return { contact: contacts[contact], start: sides[start], end: sides[end], crossings };
  },

  /** @type {(path: Segment, point: Point) => Nearest} */
  findNearest(path, center) {
    const [t, x, y, distance] = ask("nearest_on_ray", path, { center, radius: 0 });
    return { t, point: { x, y }, distance };
  },

  /** @type {(path: Segment, circle: Circle) => Crossing[]} */
  findCrossings(path, circle) {
    const [count, ...rest] = ask("crossings_of_ray", path, circle);
    return [rest, rest.slice(3)].slice(0, count).map(([t, x, y]) => ({ t, point: { x, y } }));
  },

  /** @type {(path: Segment, circle: Circle, mode: StartInside) => Hit | null} */
  raycast(path, circle, mode) {
    const [isHit, t, ...rest] = ask("cast_ray", path, circle, mode);
    const [point, normal, reflected] = [0, 2, 4].map((i) => ({ x: rest[i], y: rest[i + 1] }));
    return isHit ? { t, point, normal, reflected, startedInside: rest[6] !== 0 } : null;
  },

  /** @type {(path: Segment, circle: Circle, mode: StartInside) => number | null} */
  incidenceAngle(path, circle, mode) {
    const [isHit, angle] = ask("angle_of_ray", path, circle, mode);
    return isHit ? angle : null;
  },
};
