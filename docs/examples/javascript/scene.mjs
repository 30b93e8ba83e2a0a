import { Scene } from "segcircle";

const scene = new Scene({ x: [20, 0], y: [3, 0], radius: [1, 5] });
const beam = { origin: { x: -10, y: 3 }, direction: { x: 1, y: 0 } };
console.log(scene.findHits(beam), scene.firstHit(beam)?.circle); // [ 0, 1 ] 1
