// Run as: segcircle audit -- node adapter.mjs
import { createInterface } from "node:readline";
import { hits } from "./engine.mjs"; // Yours goes here.

for await (const line of createInterface({ input: process.stdin })) {
  const [x1, y1, x2, y2, cx, cy, r] = line.split(" ").map(Number);
  console.log(hits(x1, y1, x2, y2, cx, cy, r) ? "1" : "0");
}
