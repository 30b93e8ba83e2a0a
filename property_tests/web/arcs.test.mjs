// Arcs: the suites' bits, and what is refused.
import assert from "node:assert/strict";
import { test } from "node:test";

import * as plane from "../../build/web/package/segcircle.js";
import { suite } from "../../build/web/package/suite.js";

const at = (x, y) => ({ x, y });
const segment = ([x1, y1, x2, y2]) => ({ start: at(x1, y1), end: at(x2, y2) });
const arc = (n) => ({ start: at(n[0], n[1]), middle: at(n[2], n[3]), end: at(n[4], n[5]) });
const circle = (x, y, radius) => ({ center: at(x, y), radius });
const upper = arc([5, 0, 0, 5, -5, 0]);

const shapesOf = {
  arc: (n) => [segment(n), arc(n.slice(4))],
  bulge_arc: (n) => [segment(n), { ...segment(n.slice(4)), bulge: n[8] }],
  arc_pair: (n) => [arc(n), arc(n.slice(6))],
};

for (const [geometry, shapes] of Object.entries(shapesOf)) {
  test(`the suite of ${geometry} has the same bits`, () => {
    const rows = suite({ geometry });
    assert.ok(rows.length > 300);
    for (const row of rows) {
      const [a, b] = shapes(row.inputs);
      const found = plane.findCrossings(a, b);
      const expected = ["first", "second"].slice(0, row.crossings).map((which) => ({
        t: row[`${which}_t`] ?? NaN,
        point: at(row[`${which}_x`], row[`${which}_y`]),
      }));
      assert.deepEqual([[...found], found.overlaps], [expected, row.overlaps === 1], row.id);
      assert.deepEqual(
        [plane.intersects(b, a), plane.clearance(a, b)],
        [row.hit, row.distance],
        row.id,
      );
    }
  });
}

test("an arc takes points, rays, circles and walls, and circles cross", () => {
  assert.deepEqual(plane.findNearest(upper, at(6, 8)), { point: at(3, 4), distance: 5 });
  assert.equal(plane.findCrossings({ origin: at(0, 0), direction: at(0, 2) }, upper)[0].t, 2.5);
  assert.equal(plane.clearance(circle(0, 9, 1), upper), 3);
  assert.ok(plane.isWithin(upper, { axis: segment([-9, 7, 9, 7]), radius: 1 }, 1));
  assert.deepEqual(plane.findCrossings(circle(0, 0, 5), circle(8, 0, 5))[0].point, at(4, 3));
});

test("an invalid arc throws, and validate says why", () => {
  const beyond = arc([0, 0, 3, 0, 2, 0]);
  assert.throws(
    () => plane.intersects(upper, beyond),
    /arc b are in line, and its middle is beyond/,
  );
  assert.throws(
    () => plane.clearance({ ...segment([0, 0, 1, 0]), bulge: NaN }, upper),
    /a.bulge must be/,
  );
  assert.throws(() => plane.intersects(upper, { ...upper, bulge: 1 }), /not both/);
  assert.deepEqual(
    [[upper], [beyond], [upper, circle(0, 0, -1)], [at(NaN, 0), beyond]].map((each) =>
      plane.validate(...each),
    ),
    ["none", "middleBeyondEnd", "negativeRadius", "notFinite"],
  );
});

test("a malformed middle, a radius and a mover are refused", () => {
  for (const middle of [[0, 5], { X: 0, Y: 5 }, { y: 5 }])
    assert.throws(() => plane.clearance({ ...upper, middle }, at(0, 8)), /a.middle.x must be/);
  assert.throws(() => plane.clearance({ ...upper, radius: 1 }, at(0, 8)), /an arc has no width/);
  assert.equal(plane.validate({ ...upper, radius: 1 }), "pathHasRadius");
  assert.throws(() => plane.validate(upper, { path: segment([0, 0, 1, 1]), radius: 1 }), /a mover/);
});

test("nothing takes an arc for its chord", () => {
  const ball = circle(0, 0, 1);
  const scene = new plane.Scene([ball]);
  for (const call of [
    () => plane.intersects(upper, ball),
    () => plane.raycast(segment([0, 0, 0, 9]), upper),
    () => plane.boundingBox(upper),
    () => plane.collides({ path: upper, radius: 1 }, ball),
    () => plane.findImpact({ path: segment([0, 0, 0, 9]), radius: 1 }, upper),
    () => plane.anyHit(upper, [ball]),
    () => plane.space.clearance(upper, upper),
    () => scene.anyHit(upper),
    () => scene.nearest(upper),
    () => new plane.Scene([], [{ axis: upper, radius: 0 }]),
    () => new plane.Scene([], [upper]),
    () => new plane.Scene([upper]),
  ]) {
    assert.throws(call, { name: "TypeError", message: /an arc/ }, `${call}`);
  }
});
