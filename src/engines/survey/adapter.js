// The JavaScript engines. Usage: node adapter.js PACKAGE[:CALL] [--version]
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const load = createRequire(import.meta.url);

/** @typedef {(numbers: number[]) => string} Reply */

/** @param {boolean} hit */
const verdict = (hit) => (hit ? "1" : "0");

async function loadRapier() {
  const rapier = load("@dimforge/rapier2d-compat");
  await rapier.init();
  return rapier;
}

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

  "cannon-es"() {
    const { Body, Ray, RAY_MODES, Sphere, Vec3 } = load("cannon-es");
    return ([x1, y1, z1, x2, y2, z2, cx, cy, cz, r]) => {
      const body = new Body({ position: new Vec3(cx, cy, cz), shape: new Sphere(r) });
      const ray = new Ray(new Vec3(x1, y1, z1), new Vec3(x2, y2, z2));
      ray.mode = RAY_MODES.CLOSEST;
      ray.intersectBody(body, ray.result);
      const { hasHit, hitPointWorld: point } = ray.result;
      return hasHit ? `1 first_x=${point.x} first_y=${point.y} first_z=${point.z}` : "0";
    };
  },

  "p2-es"() {
    const { Body, Circle, Ray, RaycastResult } = load("p2-es");
    return ([x1, y1, x2, y2, cx, cy, radius]) => {
      const body = new Body({ position: [cx, cy] });
      body.addShape(new Circle({ radius }));
      const result = new RaycastResult();
      new Ray({ from: [x1, y1], to: [x2, y2], mode: Ray.CLOSEST }).intersectBody(result, body);
      return result.hasHit() ? `1 first_t=${result.fraction}` : "0";
    };
  },

  async playcanvas() {
    // Its CommonJS build exports nothing. The name is a variable, so that tsc does not look for it.
    const { BoundingSphere, Ray, Vec3 } = await import(name);
    return (numbers) => {
      const [start, end, center] = [0, 3, 6].map((x) => new Vec3(numbers.slice(x, x + 3)));
      if (start.equals(end)) return "skip";
      const [ray, point] = [new Ray(start, end.sub(start).normalize()), new Vec3()];
      if (!new BoundingSphere(center, numbers[9]).intersectsRay(ray, point)) return "0";
      return `1 first_x=${point.x} first_y=${point.y} first_z=${point.z}`;
    };
  },

  async "@dimforge/rapier2d-compat:castShape"() {
    const rapier = await loadRapier();
    const still = { x: 0, y: 0 };
    return ([x1, y1, x2, y2, r1, x3, y3, x4, y4, r2]) => {
      // Its capsule stands upright about its middle.
      const wall = new rapier.Capsule(Math.hypot(x4 - x3, y4 - y3) / 2, r2);
      const middle = { x: (x3 + x4) / 2, y: (y3 + y4) / 2 };
      const angle = Math.atan2(x3 - x4, y4 - y3);
      const [start, motion] = [
        { x: x1, y: y1 },
        { x: x2 - x1, y: y2 - y1 },
      ];
      const hit = new rapier.Ball(r1).castShape(
        start,
        0,
        motion,
        wall,
        middle,
        angle,
        still,
        0,
        1,
        false,
      );
      return hit ? `1 first_t=${hit.time_of_impact}` : "0";
    };
  },

  async "@dimforge/rapier2d-compat:controller"() {
    const rapier = await loadRapier();
    return ([x1, y1, x2, y2, radius, ...corners]) => {
      const world = new rapier.World({ x: 0, y: 0 });
      const corner = (i = 0) => ({ x: corners[(2 * i) % 8], y: corners[(2 * i + 1) % 8] });
      for (let i = 0; i < 4; i++)
        world.createCollider(rapier.ColliderDesc.segment(corner(i), corner(i + 1)));
      const ball = world.createCollider(rapier.ColliderDesc.ball(radius).setTranslation(x1, y1));
      world.step();
      // With the skin that its guide suggests, and set to slide on any slope.
      const controller = world.createCharacterController(0.01);
      controller.setMaxSlopeClimbAngle(Math.PI);
      controller.setMinSlopeSlideAngle(0);
      controller.disableSnapToGround();
      controller.computeColliderMovement(ball, { x: x2 - x1, y: y2 - y1 });
      const { x, y } = controller.computedMovement();
      const hit = controller.numComputedCollisions() > 0;
      world.free();
      return `${verdict(hit)} end_x=${x1 + x} end_y=${y1 + y}`;
    };
  },

  async "@dimforge/rapier2d-compat"() {
    const rapier = await loadRapier();
    return ([x1, y1, x2, y2, cx, cy, r]) => {
      const ray = new rapier.Ray({ x: x1, y: y1 }, { x: x2 - x1, y: y2 - y1 });
      const hit = new rapier.Ball(r).castRayAndGetNormal(ray, { x: cx, y: cy }, 0, 1, true);
      return hit
        ? `1 first_t=${hit.timeOfImpact} normal_x=${hit.normal.x} normal_y=${hit.normal.y}`
        : "0";
    };
  },

  "@flatten-js/core:arc"() {
    const { arc, point, segment } = load("@flatten-js/core");
    return ([x1, y1, x2, y2, ax, ay, bx, by, bulge]) => {
      // Its arc is a centre, a radius and two angles, which a straight one lacks.
      if (bulge === 0 || (ax === bx && ay === by)) return "skip";
      const along = (1 - bulge * bulge) / (4 * bulge);
      const [cx, cy] = [(ax + bx) / 2 - along * (by - ay), (ay + by) / 2 + along * (bx - ax)];
      const angles = [Math.atan2(ay - cy, ax - cx), Math.atan2(by - cy, bx - cx)];
      const [from, to] = angles.map((angle) => (angle < 0 ? angle + 2 * Math.PI : angle));
      const curve = arc(point(cx, cy), Math.hypot(ax - cx, ay - cy), from, to, bulge > 0);
      return verdict(segment(point(x1, y1), point(x2, y2)).intersect(curve).length > 0);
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
  console.log(load(`./node_modules/${name.split(":")[0]}/package.json`).version);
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
