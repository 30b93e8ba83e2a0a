import { space } from "segcircle";

const dart = { start: { x: -10, y: 1, z: 2 }, end: { x: 10, y: 1, z: 2 } };
const globe = { center: { x: 0, y: 0, z: 0 }, radius: 3 };
console.log(space.raycast(dart, globe)?.point); // { x: -2, y: 1, z: 2 }

const pole = { axis: { start: { x: -6, y: 1, z: 0 }, end: { x: -6, y: 1, z: 9 } }, radius: 1 };
console.log(new space.Scene([globe], [pole]).firstHit(dart)?.hit.point); // { x: -7, y: 1, z: 2 }
