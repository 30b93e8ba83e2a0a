// The JavaScript engines. Usage: node adapter.js PACKAGE [--version]
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const load = createRequire(import.meta.url);

/** @typedef {(numbers: number[]) => string} Reply */

/** @param {boolean} hit */
const verdict = (hit) => (hit ? "1" : "0");

/** @type {Record<string, () => Reply | Promise<Reply>>} */
const engines = {
  phaser() {
    // The whole of Phaser needs a browser.
    const [Line, Circle, lineToCircle] = [
      "line/Line",
      "circle/Circle",
      "intersects/LineToCircle",
    ].map((name) => load(`./node_modules/phaser/src/geom/${name}.js`));
    return ([x1, y1, x2, y2, cx, cy, r]) =>
      verdict(lineToCircle(new Line(x1, y1, x2, y2), new Circle(cx, cy, r)));
  },

  planck() {
    const { CircleShape, Transform, Vec2 } = load("planck");
    return ([x1, y1, x2, y2, cx, cy, r]) => {
      const output = { normal: new Vec2(), fraction: 0 };
      const input = { p1: { x: x1, y: y1 }, p2: { x: x2, y: y2 }, maxFraction: 1 };
      const circle = new CircleShape({ x: cx, y: cy }, r);
      if (!circle.rayCast(output, input, Transform.identity(), 0)) return "0";
      return `1 first_t=${output.fraction} normal_x=${output.normal.x} normal_y=${output.normal.y}`;
    };
  },

  three() {
    const { Ray, Sphere, Vector3 } = load("three");
    return (numbers) => {
      const [start, end, center] = [0, 3, 6].map((x) => new Vector3().fromArray(numbers, x));
      // It asks for a direction of unit length, which a point does not have.
      if (start.equals(end)) return "skip";
      const ray = new Ray(start, end.sub(start).normalize());
      const point = ray.intersectSphere(new Sphere(center, numbers[9]), new Vector3());
      return point ? `1 first_x=${point.x} first_y=${point.y} first_z=${point.z}` : "0";
    };
  },

  async "@dimforge/rapier2d-compat"() {
    const rapier = load("@dimforge/rapier2d-compat");
    await rapier.init();
    return ([x1, y1, x2, y2, cx, cy, r]) => {
      const ray = new rapier.Ray({ x: x1, y: y1 }, { x: x2 - x1, y: y2 - y1 });
      const hit = new rapier.Ball(r).castRayAndGetNormal(ray, { x: cx, y: cy }, 0, 1, true);
      return hit
        ? `1 first_t=${hit.timeOfImpact} normal_x=${hit.normal.x} normal_y=${hit.normal.y}`
        : "0";
    };
  },

  "@flatten-js/core"() {
    const { circle, point, segment } = load("@flatten-js/core");
    return ([x1, y1, x2, y2, cx, cy, r]) => {
      const points = segment(point(x1, y1), point(x2, y2)).intersect(circle(point(cx, cy), r));
      if (points.length === 0) return "0";
      // Its own sortPoints throws on a short segment, which is no fault of the query.
      /** @param {{ x: number, y: number }} p */
      const reach = (p) => Math.hypot(p.x - x1, p.y - y1);
      const first = reach(points[0]) <= reach(points.at(-1)) ? points[0] : points.at(-1);
      return `1 first_x=${first.x} first_y=${first.y}`;
    };
  },
};

const [name, flag] = process.argv.slice(2);
if (flag === "--version") {
  console.log(load(`./node_modules/${name}/package.json`).version);
} else {
  const reply = await engines[name]();
  const replies = readFileSync(0, "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => {
      try {
        return reply(line.split(" ").map(Number));
      } catch (error) {
        return `error ${error}`;
      }
    });
  console.log(replies.join("\n"));
}
