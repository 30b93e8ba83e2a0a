// Walks a character along a slope, into a corner, and out through a door.
import { Scene } from "segcircle";

/** @type {(x1: number, y1: number, x2: number, y2: number) => import("segcircle").Wall} */
const wall = (x1, y1, x2, y2) => ({
  axis: { start: { x: x1, y: y1 }, end: { x: x2, y: y2 } },
  radius: 0,
});
const [slope, floor, door] = [wall(0, 3, 4, 0), wall(4, 0, 20, 0), wall(10, 0, 10, 9)];
const level = new Scene([], [slope, floor, door]);
const doorOpen = level.only([true, true, false]);

let place = { x: 1, y: 5 };

/** Holds one direction for sixty frames. @param {Scene} scene @param {import("segcircle").Vector} velocity */
function walk(scene, velocity) {
  for (let frame = 0; frame < 60; frame++) {
    const wanted = { x: place.x + velocity.x / 60, y: place.y + velocity.y / 60 };
    place = scene.slide({ path: { start: place, end: wanted }, radius: 0.5 }).end;
  }
  return `${place.x.toFixed(3)} ${place.y.toFixed(3)}`;
}

// Down the slope, and up to the door. Pressing on moves it no more, until the door opens.
console.log(walk(level, { x: 12, y: -12 })); // 9.500 0.500
console.log(walk(level, { x: 12, y: -12 })); // 9.500 0.500
console.log(walk(doorOpen, { x: 6, y: -6 })); // 15.500 0.500
