// What plays until the user takes over: along the floor, into the wedge, and through the corridor.

/** @import { Point } from "segcircle" */

/** Each is where to steer, for how many frames, and whether to fire that way. */
// prettier-ignore
const stages = [
  { x: 2, y: -3, frames: 20 },
  { x: 16, y: -5, frames: 150 },
  { x: 21, y: 2.5, frames: 80, fires: true },
  { x: 13.5, y: 3, frames: 45 },
  { x: 14.3, y: 9.5, frames: 55, fires: true },
  { x: 0, y: 10, frames: 130 },
  { x: 0, y: 2, frames: 60, fires: true },
];

const frames = stages.flatMap(({ x, y, frames, fires }) =>
  Array.from({ length: frames }, (_, i) => ({ toward: { x, y }, fires: !!fires && i % 20 === 0 })),
);

/** @type {(frame: number) => { toward: Point, fires: boolean }} */
export const tourAt = (frame) => frames[frame % frames.length];
