// Audits the recipes. Usage: segcircle audit --geometry G -- node adapter.mjs G
import { createInterface } from "node:readline";

import { castAtBall, castAtWall, meet, plus } from "./recipes.mjs";

const geometry = process.argv[2];
const dimension = /circle|wall/.test(geometry) ? 2 : 3;

/** @param {number[]} inputs */
function answer(inputs) {
  const point = () => inputs.splice(0, dimension);
  const [a, b] = [point(), point()];
  if (inputs.length === dimension + 1)
    return castAtBall(plus(a, -1, point()), plus(b, -1, a), inputs[0]);
  const [radius] = inputs.splice(0, 1);
  const [c, d] = [point(), point()];
  if (geometry.startsWith("moving")) return meet(a, b, radius, c, d, inputs[0]);
  return castAtWall(plus(a, -1, c), plus(b, -1, a), plus(d, -1, c), radius + inputs[0]);
}

for await (const line of createInterface({ input: process.stdin })) {
  const hit = answer(line.split(" ").map(Number));
  const normal = hit?.normal.map((each, axis) => `normal_${"xyz"[axis]}=${each}`).join(" ");
  console.log(hit ? `1 first_t=${hit.t} ${normal}` : "0");
}
