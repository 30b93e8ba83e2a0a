// The JavaScript package beside the pasted function. Usage: node web.mjs BUILD_DIR
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

import { textbook } from "../../docs/examples/derivation/ten_lines.mjs";

const bundle = join(process.argv[2], "package/segcircle.js");
/** @type {typeof import("segcircle")} */
const { Scene, isSegmentIntersectingCircle, markHits } = await import(pathToFileURL(bundle).href);

/** @type {(count: number, low: number, high: number) => Float64Array} */
const randoms = (count, low, high) =>
  Float64Array.from({ length: count }, () => low + (high - low) * Math.random());

// Each loop is written out, so that the JIT compiles it for one callee.

/** @param {Float64Array[]} columns */
function exactCalls([x1, y1, x2, y2, cx, cy, r]) {
  let count = 0;
  for (let i = 0; i < r.length; i++) {
    count += +isSegmentIntersectingCircle(x1[i], y1[i], x2[i], y2[i], cx[i], cy[i], r[i]);
  }
  return count;
}

/** @param {Float64Array[]} columns */
function pastedCalls([x1, y1, x2, y2, cx, cy, r]) {
  let count = 0;
  for (let i = 0; i < r.length; i++)
    count += +textbook(x1[i], y1[i], x2[i], y2[i], cx[i], cy[i], r[i]);
  return count;
}

/** @type {(points: Float64Array, circles: Record<string, Float64Array>, hits: Uint8Array) => number} */
function pastedMarks(points, { x, y, radius }, hits) {
  hits.fill(0);
  for (let j = 2; j < points.length; j += 2) {
    const [x1, y1, x2, y2] = points.subarray(j - 2);
    for (let i = 0; i < hits.length; i++)
      hits[i] |= +textbook(x1, y1, x2, y2, x[i], y[i], radius[i]);
  }
  let count = 0;
  for (let i = 0; i < hits.length; i++) count += hits[i];
  return count;
}

/** Prints the best times for one test. @type {(name: string, tests: number, ...runs: (() => number)[]) => void} */
function compare(name, tests, ...runs) {
  const repeats = Math.ceil(2e6 / tests);
  const best = runs.map(() => Infinity);
  for (let round = 0; round < 25; round++) {
    runs.forEach((run, i) => {
      const start = performance.now();
      for (let repeat = 0; repeat < repeats; repeat++) run();
      best[i] = Math.min(best[i], ((performance.now() - start) * 1e6) / (repeats * tests));
    });
  }
  if (runs[0]() !== runs[1]()) throw new Error(`${name}: the two disagree on ordinary cases`);
  const figures = [...best, best[0] / best[1]].map((figure) => figure.toFixed(2));
  console.log(`| ${name} | ${figures.join(" | ")} |`);
}

console.log("| Test | Exact, ns | Pasted, ns | Ratio |\n|---|--:|--:|--:|");
const calls = 1 << 16;
const cases = [
  ...Array.from({ length: 6 }, () => randoms(calls, -100, 100)),
  randoms(calls, 1, 100),
];
compare(
  "a call",
  calls,
  () => exactCalls(cases),
  () => pastedCalls(cases),
);

for (const [segments, count] of [
  [1, 1000],
  [1, 16384],
  [1, 1e6],
  [16, 1000],
]) {
  const points = randoms(2 * segments + 2, -100, 100);
  const circles = {
    x: randoms(count, -100, 100),
    y: randoms(count, -100, 100),
    radius: randoms(count, 1, 10),
  };
  const hits = new Uint8Array(count);
  compare(
    `\`markHits\`, ${segments} × ${count.toLocaleString("en")}`,
    segments * count,
    () => markHits({ points }, circles, hits),
    () => pastedMarks(points, circles, hits),
  );
}

/** @param {number} bytes */
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;

for (const count of [20_000, 200_000]) {
  const before = process.memoryUsage.rss();
  const scenes = Array.from(
    { length: count },
    () => new Scene({ x: randoms(10, 0, 100), y: randoms(10, 0, 100), radius: randoms(10, 1, 2) }),
  );
  const each = kilobytes((process.memoryUsage.rss() - before) / scenes.length);
  console.log(`\nEach of ${count.toLocaleString("en")} scenes of ten circles takes ${each}.`);
}
console.log(
  `\nGzipped, the module is ${kilobytes(gzipSync(readFileSync(bundle)).length)}, and the tarball ` +
    `${kilobytes(statSync(join(process.argv[2], "segcircle.tgz")).size)}.`,
);
