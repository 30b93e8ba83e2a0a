// The tarball, installed in an empty folder.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { fileURLToPath, pathToFileURL } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));
const read = (path) => readFileSync(join(root, path), "utf8");
const tarball = join(root, "build/web/segcircle.tgz");
const folder = mkdtempSync(join(tmpdir(), "segcircle-"));
const run = (command, ...words) => execFileSync(command, words, { cwd: folder, encoding: "utf8" });
after(() => rmSync(folder, { recursive: true }));

run("npm", "install", "--offline", "--no-audit", "--prefix", folder, tarball);
writeFileSync(
  join(folder, "entry.mjs"),
  'export * as api from "segcircle"; export * from "segcircle/suite";',
);
const { api, suite: published } = await import(pathToFileURL(join(folder, "entry.mjs")));

const point = (x, y) => ({ x, y });
const segment = (x1, y1, x2, y2) => ({ start: point(x1, y1), end: point(x2, y2) });
const circle = (x, y, radius) => ({ center: point(x, y), radius });
const shot = segment(-10, 3, 10, 3);
const ball = circle(0, 0, 5);

const suite = ["f64", "f32"].flatMap((precision) => {
  const [names, ...rows] = read(`reference/suite/suite-${precision}.csv`)
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  return rows.map((cells) => {
    const row = Object.fromEntries(names.map((name, i) => [name, cells[i]]));
    const numbers = cells.slice(3, 10).map(Number);
    const [x1, y1, x2, y2, cx, cy, r] = numbers;
    const path =
      row.shape === "ray"
        ? { origin: point(x1, y1), direction: point(x2 - x1, y2 - y1) }
        : segment(x1, y1, x2, y2);
    const results = cells
      .slice(names.indexOf("distance"), names.indexOf("note"))
      .map((cell) => (cell === "" ? undefined : Number(cell.replace("inf", "Infinity"))));
    return { ...row, numbers, path, circle: circle(cx, cy, r), results };
  });
});

test("the suite has the same bits", () => {
  assert.ok(suite.length > 4000);
  for (const { id, path, circle, results, numbers, ...row } of suite) {
    const { contact, start, end } = row;
    const crossings = Number(row.crossings);
    assert.deepEqual(api.classify(path, circle), { contact, start, end, crossings }, id);
    assert.equal(api.intersects(path, circle), row.hit === "1", id);
    assert.equal(api.intersectsOutline(path, circle), crossings > 0, id);
    if (path.start) assert.equal(api.isSegmentIntersectingCircle(...numbers), row.hit === "1", id);

    const nearest = api.findNearest(path, circle.center);
    const [first, second] = api.findCrossings(path, circle);
    const hit =
      first &&
      api.raycast(path, circle, start === "inside" || contact === "touch" ? "exit" : "hit");
    assert.deepEqual(
      [
        nearest.distance,
        nearest.t,
        nearest.point.x,
        nearest.point.y,
        first?.t,
        first?.point.x,
        first?.point.y,
        hit?.normal.x,
        hit?.normal.y,
        hit?.reflected.x,
        hit?.reflected.y,
        second?.t,
        second?.point.x,
        second?.point.y,
      ],
      results,
      id,
    );
  }
});

/** The shapes of each row of a geometry's suites, and the queries that take them. */
function rowsOf(geometry) {
  const rows = ["f64", "f32"].flatMap((precision) =>
    ["segment", "ray"].flatMap((shape) => published({ geometry, precision, shape })),
  );
  assert.ok(rows.length > 1000);
  return rows.map((row) => {
    const inSpace = "z1" in row;
    const numbers = [...row.inputs];
    const next = () =>
      Object.fromEntries([...(inSpace ? "xyz" : "xy")].map((axis) => [axis, numbers.shift()]));
    const stretch = (field) => ({
      [field]: { start: next(), end: next() },
      radius: numbers.shift(),
    });
    const queries = inSpace ? api.space : api;
    if ("r1" in row)
      return {
        row,
        queries,
        one: stretch("path"),
        other: stretch(geometry.startsWith("moving") ? "path" : "axis"),
      };
    const [start, end] = [next(), next()];
    const direction = Object.fromEntries(
      Object.keys(end).map((axis) => [axis, end[axis] - start[axis]]),
    );
    const one = row.shape === "ray" ? { origin: start, direction } : { start, end };
    return { row, queries, one, other: { center: next(), radius: numbers.shift() } };
  });
}

const impactGeometries = ["moving_circle", "wall", "moving_sphere", "capsule"];

test("the suites of impacts have the same bits", () => {
  for (const { row, queries, one, other } of impactGeometries.flatMap(rowsOf)) {
    const { contact, start, end } = queries.classify(one, other);
    assert.deepEqual(
      [queries.collides(one, other), contact, start, end, queries.validate(one, other)],
      [row.hit, row.contact, row.start, row.end, "none"],
      row.id,
    );
    const vector = (name) =>
      Object.fromEntries(Object.keys(one.path.start).map((axis) => [axis, row[`${name}_${axis}`]]));
    const [center, point, normal, reflected] = ["first", "point", "normal", "reflect"].map(vector);
    const impact = {
      t: row.first_t,
      center,
      point,
      normal,
      reflected,
      approaching: row.approaching,
      startedInside: start === "inside",
    };
    assert.deepEqual(queries.findImpact(one, other), row.hit ? impact : null, row.id);
  }
});

test("a path meets a wall or a capsule of the suites as a mover of no radius does", () => {
  const rows = ["wall", "capsule"].flatMap(rowsOf).filter(({ one }) => one.radius === 0);
  assert.ok(rows.length > 100);
  for (const { row, queries, one, other } of rows) {
    const { contact, start, end } = queries.classify(one.path, other);
    assert.deepEqual(
      [
        queries.intersects(one.path, other),
        contact,
        start,
        end,
        queries.raycast(one.path, other)?.t,
      ],
      [row.hit, row.contact, row.start, row.end, row.first_t ?? undefined],
      row.id,
    );
  }
});

test("the suites' contacts agree with the clearance", () => {
  for (const { row, queries, one, other } of ["wall", "capsule"].flatMap(rowsOf)) {
    const swept = { axis: one.path, radius: one.radius };
    assert.equal(queries.isWithin(swept, other, 0), row.hit, row.id);
    // A clearance may round to zero, but never to the other sign.
    const sign = { apart: 1, touch: 0, overlap: -1 }[row.contact];
    assert.ok([0, sign].includes(Math.sign(queries.clearance(swept, other))), row.id);
  }
});

test("casts and bounces have the digest of the native builds", () => {
  const leaves = (value) =>
    typeof value === "object" ? Object.values(value ?? {}).flatMap(leaves) : [value];
  const mix = (digest, bits) =>
    BigInt.asUintN(64, (digest ^ bits ^ (digest >> 29n)) * 0x9e3779b97f4a7c15n + 1n);
  function castsAndClearance(queries, { path, radius }, capsule) {
    const swept = { axis: path, radius };
    const gap = queries.clearance(swept, capsule);
    return [
      queries.raycast(path, capsule, "exit"),
      queries.raycast({ origin: path.start, direction: path.end }, capsule),
      gap,
      // The native builds mix in a flag as the bits of 0 or 1.
      Number.isFinite(gap) && queries.isWithin(swept, capsule, gap) ? Number.MIN_VALUE : 0,
    ];
  }
  let total = 0n;
  for (const { row, queries, one, other } of ["circle", "sphere", ...impactGeometries].flatMap(
    rowsOf,
  )) {
    if (row.family === "tangent_line") continue;
    const casts = one.path
      ? other.axis && castsAndClearance(queries, one, other)
      : ["hit", "exit", "ignore"].map((mode) => queries.raycast(one, other, mode));
    const still = other.path ? { center: other.path.start, radius: other.radius } : other;
    const numbers = leaves([casts, row.hit ? queries.bounceOff(one, still) : null]).filter(
      (leaf) => typeof leaf === "number",
    );
    total += new BigUint64Array(Float64Array.from(numbers).buffer).reduce(mix, 0n);
  }
  const [, expected] = read("property_tests/environments/runner.cpp").match(
    /expected_digests\{(\d+)/,
  );
  assert.equal(BigInt.asUintN(64, total), BigInt(expected));
});

test("angles, boxes and starts inside", () => {
  assert.ok(Math.abs(api.incidenceAngle(shot, ball) - Math.atan2(3, 4)) < 3e-16);
  assert.equal(api.incidenceAngle(shot, circle(0, 0, 1)), null);
  assert.deepEqual(api.boundingBox(ball), { min: point(-5, -5), max: point(5, 5) });
  assert.deepEqual(api.boundingBox(segment(4, 1, 2, 3)), { min: point(2, 1), max: point(4, 3) });
  assert.deepEqual(
    api.boundingBox({ origin: point(4, 1), direction: point(1, 0) }).max,
    point(Infinity, 1),
  );
  assert.equal(api.raycast(shot, ball).startedInside, false);
  assert.equal(api.raycast(segment(0, 0, 9, 0), ball).startedInside, true);
});

/** Each point within `value`, moved into the plane of two axes of space. */
function lifted(value, axes) {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => lifted(item, axes));
  if ("x" in value) return { x: 0, y: 0, z: 0, [axes[0]]: value.x, [axes[1]]: value.y };
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, lifted(item, axes)]));
}

test("in each plane of space, a sphere has the suite's answers", () => {
  const answers = (queries, path, ball) => [
    queries.validate(path, ball),
    queries.intersects(path, ball),
    queries.intersectsOutline(path, ball),
    queries.classify(path, ball),
    queries.findNearest(path, ball.center),
    queries.findCrossings(path, ball),
    queries.boundingBox(path),
    ...["hit", "exit", "ignore"].map((mode) => queries.raycast(path, ball, mode)),
  ];
  for (const { id, path, circle } of suite) {
    const inPlane = answers(api, path, circle);
    for (const axes of ["xy", "yz", "zx"]) {
      const inSpace = answers(api.space, lifted(path, axes), lifted(circle, axes));
      assert.deepEqual(inSpace, lifted(inPlane, axes), `${id} in ${axes}`);
    }
  }
});

const at = (x, y, z) => ({ x, y, z });
const dart = { start: at(-10, 1, 2), end: at(10, 1, 2) };
const globe = { center: at(0, 0, 0), radius: 3 };

test("a sphere's angles, bounces and boxes", () => {
  const { space } = api;
  assert.deepEqual(space.raycast(dart, globe).normal, at(-2 / 3, 1 / 3, 2 / 3));
  assert.ok(Math.abs(space.incidenceAngle(dart, globe) - Math.acos(2 / 3)) < 5e-16);
  const rest = space.bounceOff(dart, globe);
  assert.deepEqual(rest.end, at(-2 / 3, 19 / 3, 38 / 3));
  assert.equal(space.intersects(rest, globe), false);
  const ray = { origin: dart.start, direction: at(9, 0, 0) };
  assert.deepEqual(space.bounceOff(ray, globe).direction, at(1, 4, 8));
  assert.deepEqual(space.boundingBox({ center: at(1, 2, 3), radius: 1 }), {
    min: at(0, 1, 2),
    max: at(2, 3, 4),
  });
});

test("the drop-in gives false for invalid input, and converts text", () => {
  const hit = [-10, 3, 10, 3, 0, 0, 5];
  assert.equal(api.isSegmentIntersectingCircle(...hit.map(String)), true);
  assert.equal(api.isSegmentIntersectingCircle(...hit.with(6, -5)), false);
  assert.equal(api.isSegmentIntersectingCircle(), false);
  for (const bad of [NaN, Infinity, -Infinity, undefined, null, "five", "", " ", {}, Symbol()]) {
    hit.forEach((_, i) =>
      assert.equal(api.isSegmentIntersectingCircle(...hit.with(i, bad)), false),
    );
  }
});

const columnsOf = (circles, Type = Float64Array) => ({
  x: Type.from(circles, (c) => c.center.x),
  y: Type.from(circles, (c) => c.center.y),
  radius: Type.from(circles, (c) => c.radius),
});

test("the other queries name the bad argument", () => {
  const many = Array(5000).fill(ball);
  const refusals = {
    "path.end.y": () => api.intersects(segment(0, 0, 1, NaN), ball),
    "path.start.x": () => api.classify(null, ball),
    "path.direction.x": () => api.raycast({ origin: point(0, 0), direction: point("1", 0) }, ball),
    "circle.center.x": () => api.findCrossings(shot, { x: 0, y: 0, radius: 1 }),
    "circle.radius": () => api.bounceOff(shot, circle(0, 0, -5e-324)),
    "point.y": () => api.findNearest(shot, point(0, Infinity)),
    "shape.radius": () => api.boundingBox(circle(0, 0, -1)),
    startInside: () => api.raycast(shot, ball, "leave"),
    "path.start.z": () => api.space.intersects(shot, globe),
    "path.end.x": () => api.space.classify({ ...dart, end: at(NaN, 0, 0) }, globe),
    "path.direction.z": () => api.space.raycast({ origin: dart.end, direction: shot.end }, globe),
    "sphere.center.z": () => api.space.findCrossings(dart, ball),
    "sphere.radius": () => api.space.bounceOff(dart, { ...globe, radius: -1 }),
    "point.z": () => api.space.findNearest(dart, at(0, 0, Infinity)),
    "mover.radius": () => api.collides({ path: shot, radius: -1 }, ball),
    "mover.path.end.y": () => api.findImpact({ path: segment(0, 0, 1, NaN), radius: 1 }, ball),
    "mover.path.start.x": () => api.collides(shot, ball),
    "target.axis.start.x": () => api.collides({ path: shot, radius: 1 }, { axis: {}, radius: 1 }),
    "target.center.z": () => api.space.collides({ path: dart, radius: 1 }, ball),
    target: () => api.bounceOff({ path: shot, radius: 1 }, { path: shot, radius: 1 }),
    "circles[0].radius": () => new api.Scene([circle(0, 0, -1)]),
    "walls[0].axis.start.x": () => new api.Scene([], [ball]),
    "path.points[1]": () => new api.Scene([]).anyHit({ points: [0, NaN] }),
    path: () => new api.Scene([]).firstHit({ path: shot, radius: 1 }),
    "wall.axis.end.x": () => api.intersects(shot, { axis: segment(0, 0, NaN, 0), radius: 0 }),
    "wall.radius": () => api.raycast(shot, { axis: shot }),
    "capsule.axis.start.z": () => api.space.classify(dart, { axis: shot, radius: 1 }),
    "shape.path.end.y": () => api.boundingBox({ path: segment(0, 0, 1, NaN), radius: 1 }),
    "a.y": () => api.clearance(point(0, NaN), ball),
    "b.radius": () => api.clearance(shot, circle(0, 0, -1)),
    "b.center.x": () => api.clearance(shot, { x: 0, y: 0, radius: 1 }),
    a: () => api.clearance({ origin: shot.start, direction: shot.end }, ball),
    b: () => api.isWithin(ball, { path: shot, radius: 1 }, 0),
    distance: () => api.isWithin(shot, ball),
    shape: () => new api.Scene([]).nearest({ path: shot, radius: 1 }),
    "shape.z": () => new api.space.Scene([]).nearest(point(0, 0)),
    "spheres[1].center.z": () => new api.space.Scene([globe, ball]),
    "spheres.z": () => new api.space.Scene(columnsOf([ball])),
    "capsules[0].radius": () => new api.space.Scene([], [{ axis: dart, radius: -1 }]),
    "path.points[1].z": () => new api.space.Scene([]).anyHit({ points: [dart.end, shot.end] }),
    "circles.x": () => api.anyHit(shot, undefined),
    "circles.radius": () => api.anyHit(shot, { x: [0], y: [0], radius: new Set([5]) }),
    "circles.y.length": () => api.anyHit(shot, { x: [1], y: [1, 2], radius: [1] }),
    "circles.x[0]": () => api.anyHit(shot, { x: [null], y: [1], radius: [1] }),
    "circles.y[0]": () => api.anyHit(shot, columnsOf([circle(0, -Infinity, 1), ball, ball])),
    "circles.y[4999]": () => api.anyHit(shot, columnsOf(many.with(4999, circle(0, NaN, 1)))),
    "circles.radius[70]": () => api.firstHit(shot, columnsOf(many.with(70, circle(0, 0, -1)))),
    "circles[1].radius": () => api.firstHit(shot, [ball, circle(0, 0, -1)]),
    "path.points[3]": () => api.anyHit({ points: Float32Array.of(0, 0, 1, Infinity) }, [ball]),
    "path.points[1].x": () => api.anyHit({ points: [point(0, 0), {}] }, [ball]),
    "path.points.length": () => api.anyHit({ points: [0, 0, 1] }, [ball]),
    hits: () => api.markHits(shot, [ball], new BigInt64Array(1)),
    "hits.length": () => api.markHits(shot, [ball], new Uint8Array(2)),
  };
  for (const [name, query] of Object.entries(refusals)) {
    assert.throws(
      query,
      (error) => error instanceof RangeError && error.message.includes(` ${name} must`),
      name,
    );
  }
  assert.equal(
    api.validate({ path: shot, radius: -1 }, { axis: shot, radius: 0 }),
    "negativeRadius",
  );
  assert.equal(api.validate(shot, ball), "none");
  assert.equal(api.validate(shot, circle(0, null, 1)), "notFinite");
  assert.equal(api.validate(shot, circle(0, 0, -1)), "negativeRadius");
  assert.equal(api.space.validate(dart, ball), "notFinite");
  assert.equal(api.space.validate(dart, { ...globe, radius: -1 }), "negativeRadius");
});

test("a trail may have other fields, and be any array-like", () => {
  const trail = { points: { length: 4, ...[-10, 3, 10, 3] }, origin: point(0, 0) };
  assert.equal(api.anyHit(trail, [circle(0, 3, 1)]), true);
});

test("a segment or a ray may have other fields", () => {
  const away = point(50, 50);
  const extras = [
    ...[0, null, "enemy", away].flatMap((value) => [{ origin: value }, { center: value }]),
    ...[10, null, [], [away], [50, 50, 60, 60]].map((points) => ({ points })),
    { path: shot, radius: 0 },
    { direction: away },
    { start: 0, end: 9 },
    { start: away },
  ];
  const answers = (path) => [
    api.validate(path, ball),
    api.classify(path, ball),
    api.bounceOff(path, ball),
    api.boundingBox(path),
    api.firstHit(path, [ball]),
  ];
  for (const path of [shot, { origin: point(-10, 3), direction: point(1, 0) }]) {
    assert.deepEqual(api.firstHit(path, [ball]).hit.point, point(-4, 3));
    for (const extra of extras) {
      assert.deepEqual(answers({ ...extra, ...path }), answers(path), JSON.stringify(extra));
    }
  }
});

test("points at different heights are refused in the plane, and one layer is answered", () => {
  const at = (z, { x, y }) => ({ x, y, z });
  const pathAt = (z) => ({ start: at(z, shot.start), end: at(z, shot.end) });
  const globe = { center: at(2, ball.center), radius: 5 };
  const fence = { axis: pathAt(2), radius: 1 };
  const columns = { x: [0], y: [0], z: [2], radius: [5] };
  const calls = [
    (z) => api.intersects(pathAt(z), globe),
    (z) => api.raycast({ origin: at(z, shot.start), direction: point(1, 0) }, globe),
    (z) => api.raycast({ origin: shot.start, direction: at(z && z - 2, point(1, 0)) }, globe),
    (z) => api.findNearest(pathAt(z), globe.center),
    (z) => api.boundingBox({ start: at(z, shot.start), end: at(2, shot.end) }),
    (z) => api.collides({ path: pathAt(z), radius: 1 }, fence),
    (z) => api.intersects(pathAt(z), fence),
    (z) => api.isWithin(at(z, shot.start), fence, 0),
    (z) => new api.Scene([globe]).nearest(pathAt(z)),
    (z) => api.anyHit({ points: [shot.start, at(z, shot.end)] }, [globe]),
    (z) => api.anyHit(pathAt(z), columns),
    (z) => new api.Scene([globe], [{ axis: pathAt(z), radius: 0 }]),
    (z) => new api.Scene(columns).anyHit(pathAt(z)),
    (z) => new api.Scene([], [fence]).firstHit(pathAt(z)),
    (z) => new api.Scene([globe]).firstImpact({ path: pathAt(z), radius: 1 }),
  ];
  for (const call of calls) {
    assert.ok(call(2) && call(undefined), `${call}`);
    assert.throws(() => call(100), /\.z.* is (100|98).*space\.intersects/, `${call}`);
  }
  const flat = new api.Scene([ball]);
  assert.ok(flat.anyHit(pathAt(1)) && flat.anyHit(pathAt(2)));
});

test("a radius on a path that has no width is refused", () => {
  const trail = { points: [-10, 3, 10, 3], radius: 2 };
  for (const call of [
    () => api.intersects({ ...shot, radius: 2 }, ball),
    () => api.raycast({ origin: shot.start, direction: point(1, 0), radius: 2 }, ball),
    () => api.boundingBox({ ...shot, radius: 2 }),
    () => api.clearance({ ...shot, radius: 2 }, ball),
    () => api.intersects(shot, { axis: { ...shot, radius: 2 }, radius: 0 }),
    () => api.markHits(trail, [ball], new Uint8Array(1)),
    () => new api.Scene([ball]).findHits(trail),
    () => new api.Scene([ball]).anyHit({ ...shot, radius: 2 }),
  ]) {
    assert.throws(call, /\.radius is 2, .* mover.* collides/, `${call}`);
  }
});

test("validate reports all that the queries throw on", () => {
  const ray = { origin: shot.start, direction: point(1, 0) };
  const high = { ...shot, start: at(0, 0, 1) };
  const wide = { ...shot, radius: 2 };
  for (const [queries, one, other, problem] of [
    [api, dart, { ...globe, center: at(0, 0, 2) }, "none"],
    [api, { ...shot, radius: 0 }, { axis: dart, radius: 1 }, "none"],
    [api, dart, globe, "notInOnePlane"],
    [api, high, { axis: dart, radius: 1 }, "notInOnePlane"],
    [api, { ...ray, direction: at(1, 0, 1) }, ball, "notInOnePlane"],
    [api, { path: high, radius: 1 }, globe, "notInOnePlane"],
    [api, wide, ball, "pathHasRadius"],
    [api, { ...ray, radius: 2 }, ball, "pathHasRadius"],
    [api, { path: wide, radius: 1 }, ball, "pathHasRadius"],
    [api, shot, { axis: wide, radius: 1 }, "pathHasRadius"],
    [api.space, { ...dart, radius: 2 }, globe, "pathHasRadius"],
    [api, wide, circle(0, 0, NaN), "notFinite"],
    [api, dart, { ...globe, radius: -1 }, "negativeRadius"],
    [api.space, dart, { axis: dart, radius: -1 }, "negativeRadius"],
  ]) {
    const shown = JSON.stringify([one, other]);
    assert.equal(queries.validate(one, other), problem, shown);
    const ask = () => queries.classify(one, other);
    if (problem === "none") assert.doesNotThrow(ask, shown);
    else assert.throws(ask, RangeError, shown);
  }
});

test("a getter may itself ask a query", () => {
  const computed = {
    center: ball.center,
    get radius() {
      return api.clearance(point(100, 100), point(103, 104));
    },
  };
  assert.deepEqual(api.raycast(shot, computed), api.raycast(shot, ball));
});

test("a trail is never measured as its chord, and a point may have other fields", () => {
  const trail = { start: { x: 0, y: 0 }, end: { x: 9, y: 0 }, points: [0, 0, 3, 4, 9, 0] };
  const ball = { center: { x: 3, y: 4 }, radius: 1 };
  assert.throws(() => api.intersects(trail, ball), /is a trail/);
  assert.throws(() => api.clearance(trail, ball), /is a trail/);
  assert.throws(() => new api.Scene([ball]).nearest(trail), /is a trail/);
  assert.equal(api.clearance({ ...trail, points: [0, 0, 9, 0] }, ball), 3);
  assert.equal(api.clearance({ x: 0, y: 0, origin: { x: 1, y: 1 }, path: [] }, ball), 4);
});

test("a trail may name its own ends", () => {
  const corners = [shot.start, point(0, 20), shot.end];
  for (const points of [corners, corners.flatMap(({ x, y }) => [x, y])]) {
    assert.equal(api.firstHit({ ...shot, points }, [ball, circle(0, 20, 1)]).circle, 1);
  }
});

function expectScalarAnswers(path, pieces, circles, columns = columnsOf(circles)) {
  const expected = Uint8Array.from(circles, (c) =>
    pieces.some((piece) => api.intersects(piece, c)),
  );
  const hits = new Uint8Array(circles.length).fill(7);
  assert.equal(
    api.markHits(path, columns, hits),
    expected.reduce((sum, hit) => sum + hit, 0),
  );
  assert.deepEqual(hits, expected);
  assert.equal(api.anyHit(path, columns), expected.includes(1));
  const scene = new api.Scene(columns);
  assert.deepEqual(
    scene.findHits(path),
    [...expected.keys()].filter((i) => expected[i]),
  );
  assert.equal(scene.anyHit(path), expected.includes(1));
  for (const mode of ["hit", "exit", "ignore"]) {
    const first = api.firstHit(path, columns, mode);
    assert.deepEqual(scene.firstHit(path, mode), first);
    const timesOn = (piece) => circles.flatMap((c) => api.raycast(piece, c, mode)?.t ?? []);
    const piece = pieces.findIndex((each) => timesOn(each).length > 0);
    assert.equal(first?.segment ?? -1, piece);
    if (!first) continue;
    assert.deepEqual(first.hit, api.raycast(pieces[piece], circles[first.circle], mode));
    assert.equal(first.hit.t, Math.min(...timesOn(pieces[piece])));
  }
}

test("a path against many circles has the scalar answers, at every length", () => {
  for (let i = 0; i < suite.length; i += 7) {
    const circles = suite
      .slice(i, i + (i % 71))
      .map((row) => row.circle)
      .reverse();
    expectScalarAnswers(suite[i].path, [suite[i].path], circles);
  }
});

test("so has a trail, in any kind of array", () => {
  let state = 1;
  const dice = (sides) => (state = (state * 48271) % 2147483647) % sides;
  for (const [length, count] of [
    [0, 5],
    [1, 200],
    [2, 20001],
    [9, 130],
    [1500, 3],
  ]) {
    const points = Array.from({ length }, (_, i) => point((i % 300) + dice(9), dice(40)));
    const pieces =
      length === 1
        ? [{ start: points[0], end: points[0] }]
        : points.slice(1).map((end, i) => ({ start: points[i], end }));
    const circles = Array.from({ length: count }, () => circle(dice(40), dice(40), dice(6)));
    const flat = points.flatMap(({ x, y }) => [x, y]);
    expectScalarAnswers({ points }, pieces, circles, circles);
    for (const Type of [Float64Array, Float32Array, Int32Array, Array]) {
      expectScalarAnswers({ points: Type.from(flat) }, pieces, circles, columnsOf(circles, Type));
    }
  }
});

test("a scene has walls and movers, and needs no freeing", () => {
  const wall = { axis: segment(12, -9, 12, 9), radius: 0 };
  const mover = { path: segment(7, 3, 30, 3), radius: 1 };
  const scenes = Array.from({ length: 1000 }, (_, i) => new api.Scene([circle(20, i, 1)], [wall]));
  assert.deepEqual(scenes[3].findHits(mover), [0, 1]);
  assert.deepEqual(scenes[999].firstImpact(mover), {
    obstacle: 1,
    impact: api.findImpact(mover, wall),
  });
  assert.equal(new api.Scene([]).firstImpact(mover), null);
});

test("the first hit is by exact t, and a true tie goes to the lower index", () => {
  const long = segment(-1e18, 0, 1e18, 0);
  const filler = Array(9000).fill(circle(0, 9, 1));
  const firstOf = (a, b) => api.firstHit(long, [a, ...filler, b]).circle;
  assert.equal(api.raycast(long, circle(2, 0, 1)).t, api.raycast(long, circle(3, 0, 1)).t);
  assert.equal(firstOf(circle(3, 0, 1), circle(2, 0, 1)), 9001);
  assert.equal(firstOf(circle(3, 0, 2), circle(2, 0, 1)), 0);
});

test("the examples print what their comments say", () => {
  cpSync(join(root, "docs/examples/javascript"), folder, { recursive: true });
  for (const name of readdirSync(join(root, "docs/examples/javascript"))) {
    if (name.endsWith(".test.mjs")) continue;
    const comments = read(`docs/examples/javascript/${name}`).matchAll(/^console.* \/\/ (.*\n)/gm);
    const expected = [...comments].map((match) => match[1]).join("");
    assert.notEqual(expected, "", name);
    assert.equal(run("node", name), expected);
  }
});

test("the suite example passes an exact function, and fails a strict comparison", () => {
  const example = read("docs/examples/javascript/suite.test.mjs");
  const strict = "const hits = (x1, y1, x2, y2, cx, cy, r) => Math.hypot(x1 - cx, y1 - cy) < r;";
  writeFileSync(join(folder, "exact.mjs"), example);
  writeFileSync(join(folder, "strict.mjs"), example.replace(/.*Yours goes here.*/, strict));
  const status = (name) =>
    spawnSync("node", [name], { cwd: folder, stdio: "ignore", env: { PATH: process.env.PATH } })
      .status;
  assert.deepEqual(["exact.mjs", "strict.mjs"].map(status), [0, 1]);
});

test("the suites' geometries are those that have files, in the code and in its types", () => {
  const geometries = [
    "circle",
    "sphere",
    "room",
    "arc",
    "bulge_arc",
    "arc_pair",
    ...impactGeometries,
  ].sort();
  assert.throws(() => published({ geometry: "cube" }), {
    message: `segcircle: geometry must be one of ${geometries.join(", ")}`,
  });
  const types = readFileSync(join(folder, "node_modules/segcircle/suite.d.ts"), "utf8");
  assert.ok(types.includes(`type Geometry = "${geometries.join('" | "')}";`));
});

test("tools can read the manifest", () => {
  assert.equal(run("node", "-p", 'require("segcircle/package.json").name'), "segcircle\n");
});

test("the types name exactly what is exported", () => {
  const types = readFileSync(join(folder, "node_modules/segcircle/segcircle.d.ts"), "utf8");
  const declared = [...types.matchAll(/^export (?:function|namespace|class) (\w+)/gm)].map(
    (match) => match[1],
  );
  assert.deepEqual(Object.keys(api).sort(), [...new Set(declared)].sort());
  const inSpace = [...types.matchAll(/^ {2}(?:function|class) (\w+)/gm)].map((match) => match[1]);
  assert.deepEqual(Object.keys(api.space).sort(), [...new Set(inSpace)].sort());
});

test("the module is under 112 KB, gzipped", () =>
  assert.ok(
    gzipSync(readFileSync(join(folder, "node_modules/segcircle/segcircle.js"))).length < 112_000,
  ));
