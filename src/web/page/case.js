// The one case that Explore and the microscope show. It has the numbers of every geometry, so a
// change of geometry loses none.
import { validate } from "segcircle";

/** @typedef {"circle" | "ray" | "moving_circle" | "wall" | "arc" | "bulge_arc"} Geometry */
/** @typedef {keyof typeof firstNumbers} Key */
/** @typedef {Record<Key, number> & { geometry: Geometry }} Case */

// prettier-ignore
const firstNumbers = {
  x1: -8, y1: -1, x2: 7, y2: 4.2, r1: 1, cx: 1, cy: 0, x4: 6, y4: -3, r: 3.5,
  ax: 5, ay: -1, mx: 1, my: 4, bx: -4, by: -2, bulge: 1.2,
};

/** @type {Case} */
export const firstCase = { geometry: "circle", ...firstNumbers };

export const keys = /** @type {Key[]} */ (Object.keys(firstNumbers));

/** The inputs have the program's names, in its order. @type {Record<Geometry, { title: string, inputs: string }>} */
const table = {
  circle: { title: "A segment and a circle", inputs: "x1 y1 x2 y2 cx cy r" },
  ray: { title: "A ray and a circle", inputs: "x1 y1 x2 y2 cx cy r" },
  moving_circle: { title: "Two moving circles", inputs: "x1 y1 x2 y2 r1 x3 y3 x4 y4 r2" },
  wall: { title: "A moving circle and a wall", inputs: "x1 y1 x2 y2 r1 x3 y3 x4 y4 r2" },
  arc: { title: "A segment and an arc", inputs: "x1 y1 x2 y2 ax ay mx my bx by" },
  bulge_arc: {
    title: "A segment and an arc with a bulge",
    inputs: "x1 y1 x2 y2 ax ay bx by bulge",
  },
};

/** A target that moves, or a wall, starts where the circle stands. @type {Record<string, Key>} */
const sharedKeys = { x3: "cx", y3: "cy", r2: "r" };

export const geometries = /** @type {Geometry[]} */ (Object.keys(table));

/** @param {Geometry} geometry */
export const titleOf = (geometry) => table[geometry].title;

/** @param {Geometry} geometry */
export const isImpact = (geometry) => geometry === "moving_circle" || geometry === "wall";

/** @param {Geometry} geometry */
export const hasArc = (geometry) => geometry === "arc" || geometry === "bulge_arc";

/** Each input's name, and its key in a case. @type {(geometry: Geometry) => [string, Key][]} */
export const inputsOf = (geometry) =>
  table[geometry].inputs.split(" ").map((name) => [name, sharedKeys[name] ?? name]);

/** @type {(c: Case, geometry: Geometry, numbers: number[]) => Case} */
export const withNumbers = (c, geometry, numbers) => ({
  ...c,
  ...Object.fromEntries(inputsOf(geometry).map(([, key], i) => [key, numbers[i]])),
  geometry,
});

/** @param {Case} c */
export const numbersOf = (c) => inputsOf(c.geometry).map(([, key]) => c[key]);

/** Of its coordinates and radii. @param {Case} c */
export const largestIn = (c) => Math.max(...numbersOf({ ...c, bulge: 0 }).map(Math.abs));

/** As the library takes it. @param {Case} c */
export function shapesOf({ geometry, x1, y1, x2, y2, r1, cx, cy, x4, y4, r }) {
  const path = { start: { x: x1, y: y1 }, end: { x: x2, y: y2 } };
  const other = { start: { x: cx, y: cy }, end: { x: x4, y: y4 } };
  const circle = { center: other.start, radius: r };
  const mover = { path, radius: r1 };
  const target = geometry === "wall" ? { axis: other, radius: r } : { path: other, radius: r };
  return { path, circle, mover, target };
}

/** @param {Case} c */
export function arcOf({ geometry, ax, ay, mx, my, bx, by, bulge }) {
  const ends = { start: { x: ax, y: ay }, end: { x: bx, y: by } };
  return geometry === "arc" ? { ...ends, middle: { x: mx, y: my } } : { ...ends, bulge };
}

/** Finite numbers make a valid case, but for an arc that doubles back. @param {Case} c */
export const doublesBack = (c) => hasArc(c.geometry) && validate(arcOf(c)) === "middleBeyondEnd";

/** The command that answers it. `query` takes no ray. @param {Case} c */
export function commandOf(c) {
  const numbers = numbersOf(c);
  if (c.geometry === "ray")
    return `printf '%s\\n' shape,x1,y1,x2,y2,cx,cy,r ray,${numbers} | segcircle eval`;
  const flag = c.geometry === "circle" ? "" : `--geometry ${c.geometry} `;
  return `segcircle query ${flag}${numbers.join(" ")}`;
}
