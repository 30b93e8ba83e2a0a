import { findImpact } from "segcircle";

const puck = { path: { start: { x: 0, y: 5 }, end: { x: 8, y: -3 } }, radius: 1 };
const board = { axis: { start: { x: -10, y: 0 }, end: { x: 10, y: 0 } }, radius: 0 };
console.log(findImpact(puck, board)?.center); // { x: 4, y: 1 }
