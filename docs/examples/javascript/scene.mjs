import { Scene } from "segcircle";

const trees = { x: [20, 0], y: [3, 0], radius: [1, 2] };
const fence = { axis: { start: { x: 12, y: -9 }, end: { x: 12, y: 9 } }, radius: 0 };
const scene = new Scene(trees, [fence]);
const beam = { origin: { x: -10, y: 3 }, direction: { x: 1, y: 0 } };
console.log(scene.findHits(beam), scene.firstHit(beam)?.circle); // [ 0, 2 ] 2
console.log(scene.nearest({ x: 3, y: 4 })); // { obstacle: 1, clearance: 3 }
