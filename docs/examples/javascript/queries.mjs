import { firstHit, markHits, raycast } from "segcircle";

const shot = { start: { x: -10, y: 3 }, end: { x: 10, y: 3 } };
const ball = { center: { x: 0, y: 0 }, radius: 5 };
console.log(raycast(shot, ball)?.point); // { x: -4, y: 3 }

const trail = { points: Float64Array.of(0, 0, 10, 0, 10, 10) }; // x, y, x, y, ...
const buttons = {
  x: Float64Array.of(11, 5, 5),
  y: Float64Array.of(5, 5, 1),
  radius: Float64Array.of(2, 2, 1),
};
const hits = new Uint8Array(3);
console.log(markHits(trail, buttons, hits), [...hits]); // 2 [ 1, 0, 1 ]
console.log(firstHit(trail, buttons)?.circle); // 2
