import { space } from "segcircle";

const dart = { start: { x: -10, y: 1, z: 2 }, end: { x: 10, y: 1, z: 2 } };
const globe = { center: { x: 0, y: 0, z: 0 }, radius: 3 };
console.log(space.raycast(dart, globe)?.point); // { x: -2, y: 1, z: 2 }
