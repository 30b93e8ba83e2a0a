// Walls, capsules, clearance and scenes: known values, and scenes against a scan.
import assert from "node:assert/strict";
import { test } from "node:test";

import * as plane from "../../build/web/package/segcircle.js";

const { space } = plane;

const at = (x, y, z) => (z === undefined ? { x, y } : { x, y, z });
const segment = (start, end) => ({ start: at(...start), end: at(...end) });
const ray = (origin, direction) => ({ origin: at(...origin), direction: at(...direction) });
const ball = (center, radius) => ({ center: at(...center), radius });
const capsule = (start, end, radius) => ({ axis: segment(start, end), radius });
const mover = (start, end, radius) => ({ path: segment(start, end), radius });

let state = 1;
const dice = (sides) => (state = (state * 48271) % 2147483647) % sides;

const wall = capsule([0, 0], [10, 0], 5);
const pole = capsule([0, 0, 0], [0, 0, 10], 5);

test("a path meets a wall's side, its end and its inside", () => {
  assert.deepEqual(plane.raycast(segment([0, 9], [8, 1]), wall), {
    t: 0.5,
    point: at(4, 5),
    normal: at(0, 1),
    reflected: at(8, 8),
    startedInside: false,
  });
  const atTheEnd = plane.raycast(ray([-10, 3], [2, 0]), wall);
  assert.deepEqual([atTheEnd.t, atTheEnd.point, atTheEnd.normal], [3, at(-4, 3), at(-0.8, 0.6)]);
  const fromInside = ray([5, 0], [0, 1]);
  assert.equal(plane.raycast(fromInside, wall).startedInside, true);
  assert.deepEqual(plane.raycast(fromInside, wall, "exit").point, at(5, 5));
  assert.equal(plane.raycast(fromInside, wall, "ignore"), null);
  assert.deepEqual(plane.classify(fromInside, wall), {
    contact: "overlap",
    start: "inside",
    end: "outside",
    crossings: 1,
  });
});

test("a path along a side touches, and an ulp further out it misses", () => {
  const beyond = 5 + 2 ** -50;
  assert.equal(plane.classify(segment([-9, 5], [19, 5]), wall).contact, "touch");
  assert.equal(plane.intersects(ray([-9, 5], [1, 0]), wall), true);
  assert.equal(plane.intersects(ray([-9, beyond], [1, 0]), wall), false);
  assert.equal(space.classify(segment([5, -9, 1], [5, 9, 7]), pole).contact, "touch");
  assert.equal(space.intersects(ray([5, -9, 1], [0, 3, 1]), pole), true);
  assert.equal(space.intersects(ray([beyond, -9, 1], [0, 3, 1]), pole), false);
});

test("a path and a mover meet a capsule", () => {
  const reflected = at(-7, 24, 2);
  const normal = at(-0.8, 0.6, 0);
  assert.deepEqual(space.raycast(ray([-29, 3, 1], [25, 0, 2]), pole), {
    t: 1,
    point: at(-4, 3, 3),
    normal,
    reflected,
    startedInside: false,
  });
  const puck = mover([-20.5, 6, 1], [4.5, 6, 3], 5);
  assert.deepEqual(space.findImpact(puck, pole), {
    t: 0.5,
    center: at(-8, 6, 2),
    point: at(-4, 3, 2),
    normal,
    reflected,
    approaching: true,
    startedInside: false,
  });
  const rest = space.bounceOff(puck, pole);
  assert.deepEqual(rest.path.end, at(-11.5, 18, 3));
  assert.deepEqual([space.collides(puck, pole), space.collides(rest, pole)], [true, false]);
});

test("with both a centre and an axis, it is a ball to a path, and a wall to a mover", () => {
  const both = { ...wall, center: at(50, 50) };
  assert.equal(plane.intersects(segment([5, 9], [5, 0]), both), false);
  assert.equal(plane.collides(mover([5, 9], [5, 0], 0), both), true);
  assert.deepEqual(plane.boundingBox(both).min, at(45, 45));
  assert.equal(plane.intersects(segment([5, 9], [5, 0]), { ...wall, center: null }), true);
});

test("every pair of still shapes has its clearance", () => {
  for (const [queries, lift] of [
    [plane, (x, y) => [x, y]],
    [space, (x, y) => [7, x, y]],
  ]) {
    const shapesFrom = (near, far) => [
      [at(...near), 0],
      [segment(far, near), 0],
      [ball(near, 1), 1],
      [capsule(near, far, 4.5), 4.5],
    ];
    for (const [a, aRadius] of shapesFrom(lift(0, 0), lift(-9, -1))) {
      for (const [b, bRadius] of shapesFrom(lift(3, 4), lift(5, 9))) {
        const gap = 5 - aRadius - bRadius;
        assert.deepEqual(
          [
            queries.clearance(a, b),
            queries.isWithin(a, b, gap),
            queries.isWithin(a, b, gap - 2 ** -50),
          ],
          [gap, true, false],
          JSON.stringify([a, b]),
        );
      }
    }
  }
  assert.equal(space.clearance(segment([7, -9, 1], [7, 9, 7]), pole), 2);
});

test("isWithin asks of the exact clearance, not the rounded one", () => {
  // √2 rounds up, and √3 down.
  assert.equal(plane.clearance(at(0, 0), at(1, 1)), Math.SQRT2);
  assert.equal(plane.isWithin(at(0, 0), at(1, 1), Math.SQRT2), true);
  assert.equal(space.clearance(at(0, 0, 0), at(1, 1, 1)), Math.sqrt(3));
  assert.equal(space.isWithin(at(0, 0, 0), at(1, 1, 1), Math.sqrt(3)), false);
});

test("walls, capsules and movers have boxes", () => {
  for (const make of [capsule, mover]) {
    assert.deepEqual(plane.boundingBox(make([4, 1], [2, 3], 1)), { min: at(1, 0), max: at(5, 4) });
    assert.deepEqual(space.boundingBox(make([4, 1, 7], [2, 3, 9], 1)), {
      min: at(1, 0, 6),
      max: at(5, 4, 10),
    });
  }
});

test("a lidar in a closed room of thin walls never escapes, even aimed at a corner", () => {
  for (const scale of [1e-300, 0.1, 1e9, 1e200]) {
    const corners = Array.from({ length: 37 }, (_, i) => {
      const [angle, reach] = [(2 * Math.PI * i) / 37, scale * (5 + dice(1000) / 199)];
      return [reach * Math.cos(angle), reach * Math.sin(angle)];
    });
    const walls = corners.map((corner, i) => capsule(corners.at(i - 1), corner, 0));
    const room = new plane.Scene([], walls);
    for (const [i, [x, y]] of corners.entries()) {
      // Aimed exactly, it meets two walls at once, and the lower number wins.
      const { circle, hit } = room.firstHit(ray([0, 0], [x, y]));
      assert.deepEqual([circle, hit.t, hit.point], [i === 36 ? 0 : i, 1, at(x, y)]);
      for (let trial = 0; trial < 20; trial++) {
        const from = [0, 1].map(() => (scale * (dice(2001) - 1000)) / 997);
        const beam = ray(from, [x - from[0], y - from[1]]);
        assert.notEqual(room.firstHit(beam), null, JSON.stringify({ scale, beam }));
      }
    }
  }
});

/** The scene's choice has the least rounded value of a scan, and that obstacle's own result. */
function expectLeast(number, result, scan, valueOf, shown) {
  const values = scan.filter((each) => each !== null).map(valueOf);
  assert.equal(number !== undefined, values.length > 0, shown);
  if (number === undefined) return;
  assert.deepEqual(result, scan[number], shown);
  assert.equal(valueOf(result), Math.min(...values), shown);
}

for (const [name, queries, dimension] of [
  ["the plane", plane, 2],
  ["space", space, 3],
]) {
  test(`a scene in ${name} answers as a scan does`, () => {
    const place = () => Array.from({ length: dimension }, () => dice(dimension === 2 ? 80 : 25));
    const near = (start) => [start, start.map((coordinate) => coordinate + dice(9) - 4)];
    let hitCount = 0;
    for (const [ballCount, capsuleCount] of [
      [0, 0],
      [9, 0],
      [0, 9],
      [90, 70],
    ]) {
      const balls = Array.from({ length: ballCount }, () => ball(place(), dice(3)));
      const capsules = Array.from({ length: capsuleCount }, () =>
        capsule(...near(place()), dice(3)),
      );
      const scene = new queries.Scene(balls, capsules);
      const scan = (ask) => [...balls, ...capsules].map(ask);
      for (let trial = 0; trial < 40; trial++) {
        const [start, end] = [place(), place()];
        const shown = JSON.stringify({ ballCount, capsuleCount, start, end });
        const puck = mover(start, end, 1);
        for (const path of [puck.path, ray(start, end), puck]) {
          const meets = path === puck ? queries.collides : queries.intersects;
          const hits = scan((each, i) => (meets(path, each) ? [i] : [])).flat();
          assert.deepEqual(
            [scene.findHits(path), scene.anyHit(path)],
            [hits, hits.length > 0],
            shown,
          );
          hitCount += hits.length;
          for (const mode of path === puck ? [] : ["hit", "exit", "ignore"]) {
            const first = scene.firstHit(path, mode);
            const casts = scan((each) => queries.raycast(path, each, mode));
            expectLeast(first?.circle, first?.hit, casts, (hit) => hit.t, shown);
          }
        }
        const first = scene.firstImpact(puck);
        const impacts = scan((each) => queries.findImpact(puck, each));
        const approaching = impacts.map((impact) => (impact?.approaching ? impact : null));
        expectLeast(first?.obstacle, first?.impact, approaching, (impact) => impact.t, shown);
        const shape = [
          at(...start),
          segment(...near(start)),
          ball(start, 2),
          capsule(...near(start), 1),
        ][trial % 4];
        const nearest = scene.nearest(shape);
        const gaps = scan((each) => queries.clearance(shape, each));
        expectLeast(nearest?.obstacle, nearest?.clearance, gaps, (gap) => gap, shown);
      }
    }
    assert.ok(hitCount > 200);
  });
}

test("the nearest obstacle is by exact clearance, and a true tie goes to the lower number", () => {
  const nearestOf = (y) =>
    new plane.Scene([ball([5, y], 1)], [capsule([-4, -1], [-4, 1], 0)]).nearest(at(0, 0));
  assert.deepEqual(nearestOf(0), { obstacle: 0, clearance: 4 });
  assert.deepEqual(nearestOf(1e-300), { obstacle: 1, clearance: 4 });
});

test("a scene in space takes columns and trails", () => {
  const scene = new space.Scene({ x: [20], y: [0], z: Float32Array.of(4), radius: [1] }, [pole]);
  const corners = [at(30, 0, 20), at(30, 0, 4), at(-30, 0, 4)];
  for (const points of [corners, corners.flatMap(Object.values)]) {
    for (const trail of [{ points }, { points, start: corners[0], end: corners[2] }]) {
      const { circle, segment, hit } = scene.firstHit(trail);
      assert.deepEqual([circle, segment, hit.point], [0, 1, at(21, 0, 4)]);
      assert.deepEqual(scene.findHits(trail), [0, 1]);
    }
  }
  assert.deepEqual(scene.findHits({ points: [0, 0, 14] }), [1]);
  assert.throws(() => scene.anyHit({ points: [0, 0] }), /points.length must be a multiple of 3/);
});

test("a move gives its end, and its turns if it is asked", () => {
  const corner = new plane.Scene([], [capsule([0, 0], [10, 0], 0), capsule([10, 0], [10, 10], 0)]);
  const shot = mover([1, 3], [13, -3], 1);
  const turns = ["stale", "stale", "stale"];
  const bounced = { end: at(5, 5), motion: at(-12, 6), cutShort: false };
  assert.deepEqual([corner.bounce(shot), corner.bounce(shot, turns)], [bounced, bounced]);
  assert.deepEqual(turns, [
    { obstacle: 0, center: at(5, 1), normal: at(0, 1) },
    { obstacle: 1, center: at(9, 3), normal: at(-1, 0) },
  ]);
  assert.deepEqual(corner.slide(shot), { end: at(9, 1), motion: at(0, 0), cutShort: false });
  assert.throws(() => corner.slide(mover([1, 3], [NaN, 0], 1)), /mover.path.end.x/);

  const between = new space.Scene([ball([0, 0, -1], 1), ball([0, 0, 11], 1)]);
  assert.deepEqual(between.bounce(mover([0, 0, 5], [0, 0, 8005], 1), turns).end, at(0, 0, 5));
  assert.equal(turns.length, 1000);
  assert.deepEqual(turns[999], { obstacle: 0, center: at(0, 0, 1), normal: at(0, 0, 1) });
});

test("scenes from only and with keep their own answers, in any order of asking", () => {
  const yard = new plane.Scene(
    [ball([20, 3], 1), ball([0, 0], 5)],
    [capsule([12, -9], [12, 9], 0)],
  );
  const mask = [false, true, true];
  const fewer = yard.only(mask);
  mask.fill(false);
  const more = fewer.with([ball([25, 3], 1), ball([27, 3], 1)]);
  const crowd = yard.with(Array.from({ length: 3000 }, () => ball([29, 3], 1)));
  const last = more.only(Uint8Array.of(1, 1, 1, 0, 1));
  const path = segment([-10, 3], [30, 3]);
  for (let round = 0; round < 2; round++) {
    assert.deepEqual(last.findHits(path), [1, 2, 4]);
    assert.deepEqual(yard.findHits(path), [0, 1, 2]);
    assert.deepEqual([crowd.size, crowd.findHits(path).length], [3003, 3003]);
    assert.deepEqual(more.findHits(path), [1, 2, 3, 4]);
    assert.equal(fewer.nearest(at(20, 3)).obstacle, 2);
  }
  assert.throws(() => yard.only([true]), /mask.length must be 3/);
  assert.throws(() => yard.only([1, undefined, 1]), /mask\[1\]/);
});

test("small scenes cost kilobytes, and large ones that take turns keep their answers", () => {
  const before = process.memoryUsage().arrayBuffers;
  const row = (count, y) => Array.from({ length: count }, (_, i) => ball([3 * i, y], 1));
  const small = Array.from({ length: 30_000 }, (_, y) => new plane.Scene(row(10, y)));
  assert.ok(process.memoryUsage().arrayBuffers - before < 4000 * small.length);
  const large = [0, 1, 2].map((y) => new plane.Scene(row(100_000, y)));
  for (let y = 0; y < small.length; y += 7) {
    assert.equal(small[y].nearest(at(9, -5)).clearance, y + 4);
    assert.deepEqual(large[y % 3].nearest(at(3 * y, -5)), { obstacle: y, clearance: (y % 3) + 4 });
    if (y % 700 === 0) assert.ok(plane.anyHit(segment([0, 0], [1, 1]), row(500, 0)));
  }
});

test("a trail that meets the same obstacles again and again lists each once", () => {
  const zones = Array.from({ length: 40 }, (_, i) => ball([i < 30 ? 0 : 50 * i, 0], 10 + i / 64));
  const points = Array.from({ length: 5000 }, (_, i) => at(i % 3, i % 5));
  points.push(at(1600, 0));
  const scene = new plane.Scene(zones).only(zones.map((_, i) => i !== 31));
  assert.deepEqual(scene.findHits({ points }), [...Array(31).keys(), 32]);
});
