import { clearance, isWithin } from "segcircle";

const track = { axis: { start: { x: 0, y: 0 }, end: { x: 10, y: 0 } }, radius: 0.125 };
const via = { center: { x: 4, y: 1 }, radius: 0.5 };
console.log(clearance(track, via), isWithin(track, via, 0.25)); // 0.375 false
