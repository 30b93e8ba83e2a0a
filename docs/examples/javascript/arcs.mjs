import { findCrossings } from "segcircle";

const arch = { start: { x: 5, y: 0 }, middle: { x: 0, y: 5 }, end: { x: -5, y: 0 } };
const bowl = { start: { x: -5, y: 6 }, end: { x: 5, y: 6 }, bulge: 1 };
const crossings = findCrossings(arch, bowl);
console.log(crossings[0].point, crossings.length, crossings.overlaps); // { x: 4, y: 3 } 2 false
