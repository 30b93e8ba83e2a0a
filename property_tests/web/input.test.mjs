// What is typed, pasted or linked is read rightly, or refused with its cause. No work is lost.
import assert from "node:assert/strict";

import { address, desktop, pageTest, phone, suiteOf } from "./browsers.mjs";

pageTest("invalid text is named, and takes the verdict away", desktop, async (user) => {
  for (const [text, problem] of [
    ["-1", /^r must not be neg/],
    ["1e999", /^r is too large/],
    ["", /^r must be a number/],
    ["4,5", /^r has a comma: write a decimal point/],
  ]) {
    await user.type("r", text);
    assert.match(await user.text("#problem"), problem);
    assert.match(await user.text("#verdict"), /^No verdict/);
    assert.deepEqual([await user.isShown("#stage"), await user.isShown("#steps")], [false, false]);
  }
  await user.type("r", "3.50");
  assert.deepEqual([await user.text("#problem"), await user.text("#verdict")], ["", "● Hit"]);
  await user.open("view=constructor&x1=<b>");
  assert.match(await user.text("#problem"), /link is broken: x1/);
});

pageTest("a whole case is read in the program's forms", desktop, async (user, page) => {
  for (const text of [
    "-1 7 7 1 0 0.5 5",
    "−1, 7, 7, 1, 0, 0.5f, 0x1.4p2",
    "wall;-1;7;7;1;0;0.5;5",
    "-1\t7\t7\t1\t0\t.5\t5\r\n",
    "(-1,7) (7,1) (0,0.5) 5",
    "./run query -1 7 7 1 0 0.5 5 --svg case.svg --json",
    "R,cx,cy,x1 (m),y1,x2,y2\n5,0,0.5,-1,7,7,1\n",
    "# x1 y1 x2 y2 cx cy r id\n-1 7 7 1 0 0.5 5 3",
    "-1,7,7,1,0,0.5,5,a note of 3 words",
    "-1 7 7 1 0 0.5 5 # see case 12",
    'x1,y1,x2,y2,note,cx,cy,r\n-1,7,7,1,"a graze, at x = 3",0,0.5,5',
    "x1;y1;x2;y2;cx;cy;r;note\r\n-1;7;7;1;0;0.5;5;t: 1, or so",
    "const hit = isSegmentIntersectingCircle(-1, 7, 7, 1, 0, 0.5, 5);",
    "segcircle::intersects({{-1, 7}, {7, 1}}, {{0, 0.5}, 5});  // true",
    "intersects(Segment{{-1, 7}, {7, 1}}, segcircle::Circle{{0, 0.5}, 5});",
    "hit(vec2(-1,7), new Vec2(7,1), vec2(0,0.5), 5);",
    "intersects({end:{y:1,x:7},start:{x:-1,y:7}}, { radius: 5, center: { x: 0, y: 0.5 } });",
    "-1 7 7 1 0 0.5 5 not a ray",
    "hits(\n  -1, 7,\n  7, 1,\n  0, 0.5, 5\n);",
    "(echo x1 y1 x2 y2 cx cy r hit; echo -1 7 7 1 0 0.5 5 0) | segcircle audit --answers -",
    "echo -1 7 7 1 0 0.5 5 | segcircle audit --cases - -- ./engine",
    '{"x1":-1,"y1":7,"x2":7,"y2":1,"cx":0,"cy":0.5,"radius":5}',
  ]) {
    await user.paste("0 0 0 0 0 0 0");
    await user.paste(text, "cx");
    assert.deepEqual(await user.numbers(), [-1, 7, 7, 1, 0, 0.5, 5], text);
    assert.equal(await user.geometry(), "A segment and a circle", text);
  }
  for (const [text, problem] of [
    ["-1;7;7;1;0;0;4,5", /r has a comma/],
    ["-1 7 7 1 0 0,5 5", /cy has a comma/],
    ["-1,7,7,1,0,0,4,5", /7 numbers.*not 8.*decimal comma/],
    ["1,5 2 3 4 5 6", /not 6.*decimal comma/],
    ["1 2 3 4 5 6 7 8 9 10", /more than one geometry/],
    ["-10,3,10,3,0,0,5,1,overlap", /not 8. If the row has other columns, paste its header/],
    ["intersects(Ray{{-1, 7}, {8, -6}}, Circle{{0, 0}, 5});", /That ray has a direction/],
    ["-1 7 7 x 0 0 5", /y2 must be a number/],
    ["x1,y1,x2,y2,cx,cy\n1,2,3,4,5,6", /has no r\./],
    ["shape,x1,y1,x2,y2,cx,cy,r\nline,1,2,3,4,5,6,7", /segment or ray, not “line”/],
    [suiteOf("sphere")[1], /cannot show the geometry sphere/],
    [suiteOf("sphere")[0] + "\nmine,,segment,1,2,3,4,5,6,7,8,9,10", /cannot show a case in space/],
    [suiteOf("arc").find((row) => row.includes(",ray,")), /a ray only against a circle/],
    [`1 2 3 4 5 6 ${"7".repeat(20000)}`, /over 10,000 characters/],
  ]) {
    await user.paste(text);
    assert.match(await user.text("#problem"), problem);
  }
  await user.type("y1", "1 2 3 4 5 6 77");
  await page.keyboard.press("Enter");
  assert.deepEqual(await user.numbers(), [1, 2, 3, 4, 5, 6, 77]);
  await page.evaluate(() => history.back());
  await page.waitForFunction(() => document.querySelector("[name=r]").value === "5");
  assert.deepEqual(await user.numbers(), [-1, 7, 7, 1, 0, 0.5, 5]);
  await user.paste("0 0 1 0 0 0x0.8p1024 0x10p-1078");
  assert.deepEqual((await user.numbers()).slice(5), [2 ** 1023, 5e-324]);
});

pageTest("the case survives the views, a reload, Back and Forward", desktop, async (user, page) => {
  const typed = [-1e21, -1, 7, 4.2, 1, 0, 0.30000000000000004];
  await user.type("x1", "-1e21");
  await user.type("r", "0.30000000000000004");
  await user.choose("Trail");
  await page.reload();
  await user.choose("Microscope");
  assert.deepEqual(await user.numbers(), typed);
  await user.choose("Zero length");
  await page.evaluate(() => history.back());
  await page.waitForFunction(() => document.querySelector("[name=x1]").value === "-1e+21");
  assert.deepEqual(await user.numbers(), typed);
  await page.evaluate(() => history.forward());
  await page.waitForFunction(() => document.querySelector("[name=x1]").value === "1.5");
  await user.open("view=microscope&x1=0&y1=0&x2=1e+21&y2=0&cx=1&cy=1&r=1&zoom=Infinity");
  assert.deepEqual(await user.numbers(), [0, 0, 1e21, 0, 1, 1, 1]);
});

pageTest("a float is rounded once, and so is a long hexadecimal number", desktop, async (user) => {
  await user.paste(
    "1.00000005960464477540f 1.000000059604644775390625f 0x1.000001000000001p0f 0x1.00000000000008000001p0 0x1.4fffffffffffffffp-1073 7.1e-46f 0x1f",
  );
  assert.deepEqual(await user.numbers(), [
    1 + 2 ** -23,
    1,
    1 + 2 ** -23,
    1 + 2 ** -52,
    1.5e-323,
    2 ** -149,
    31,
  ]);
  await user.type("r", "1e39f");
  assert.match(await user.text("#problem"), /too large for a float/);
});

pageTest("a row of a suite is read, with its header or without", desktop, async (user) => {
  for (const [geometry, title, numbers] of [
    ["wall", "A moving circle and a wall", [-10, 3, 10, 3, 2.5, 0, 0, 0, 0, 2.5]],
    ["circle", "A segment and a circle", [-10, 3, 10, 3, 0, 0, 5]],
    ["moving_circle", "Two moving circles", [-10, 3, 10, 3, 2.5, 0, 0, 0, 0, 2.5]],
    ["arc", "A segment and an arc", [-10, 3, 10, 3, 5, 0, 0, 5, -5, 0]],
  ]) {
    const [header, row, next] = suiteOf(geometry);
    for (const text of [row, `${header}\n${row}\n${next}\n`, `${row}\n${next}`]) {
      await user.paste("--geometry ray 0 0 0 0 0 0 0");
      await user.paste(text);
      assert.deepEqual(
        [await user.text("#problem"), await user.geometry(), await user.numbers()],
        ["", title, numbers],
      );
    }
  }
});

pageTest("columns that fit two geometries are asked about", desktop, async (user) => {
  await user.paste("x1,y1,x2,y2,r1,x3,y3,x4,y4,r2\n0,5,8,-3,1,-10,0,10,0,0");
  assert.match(await user.text("#problem"), /more than one geometry/);
  await user.choose("A moving circle and a wall");
  assert.equal((await user.steps())["Point of contact"][1], "(4, 0)");
});

pageTest(
  "a bad whole case marks the field that holds it, until any edit",
  desktop,
  async (user) => {
    await user.paste("1 2 3 4 5 6 -7", "y1");
    assert.match(await user.text("#problem"), /r must not be negative/);
    assert.deepEqual(await user.marked(), ["y1"]);
    await user.type("cx", "2");
    assert.deepEqual(await user.marked(), []);
    assert.deepEqual(await user.numbers(), [-8, -1, 7, 4.2, 2, 0, 3.5]);
  },
);

pageTest("on a phone, a problem is on the screen, and no verdict is", phone, async (user, page) => {
  await user.type("r", "-1");
  assert.ok(await user.isOnScreen("#problem"));
  for (const hash of ["x1=1&y1=2&x2=3", "geometry=sphere&x1=1"]) {
    await page.goto("about:blank");
    await page.goto(`${address}#${hash}`);
    assert.match(await user.text("#problem"), /^This link is broken/);
    assert.ok(await user.isOnScreen("#problem"));
    assert.equal(await user.text("#verdict"), "No verdict");
    assert.equal(await page.evaluate(() => location.hash), `#${hash}`);
  }
  await user.choose("Zero length");
  assert.equal(await user.isShown("#problem"), false);
});

pageTest("Back undoes each case that was typed into one field", desktop, async (user, page) => {
  await page.focus("[name=y1]");
  for (const text of ["1 2 3 4 5 6 7", "11 12 13 14 15 16 17"]) {
    await page.$eval("[name=y1]", (input) => input.select());
    await page.keyboard.type(text);
    await page.keyboard.press("Enter");
  }
  assert.deepEqual(await user.numbers(), [11, 12, 13, 14, 15, 16, 17]);
  await user.goBack();
  assert.deepEqual(await user.numbers(), [1, 2, 3, 4, 5, 6, 7]);
  await user.goBack();
  assert.deepEqual(await user.numbers(), [-8, -1, 7, 4.2, 1, 0, 3.5]);
});

pageTest("Back undoes each drag on a shared link", desktop, async (user, page) => {
  await page.goto("about:blank");
  await page.goto(`${address}#x1=-1&y1=7&x2=7&y2=1&cx=0&cy=0&r=5`);
  const cases = [];
  for (const value of ["x1", "cx"]) {
    cases.push(await user.numbers());
    const [x, y] = await user.placeIn(`.handle[value=${value}]`);
    await user.withMouse([x, y], [x + 10, y], [x + 20, y], [x + 30, y]);
  }
  for (const numbers of cases.reverse()) {
    assert.notDeepEqual(await user.numbers(), numbers);
    await user.goBack();
    assert.deepEqual(await user.numbers(), numbers);
  }
});

pageTest(
  "Back undoes each number that was entered, and each change of view",
  desktop,
  async (user, page) => {
    for (const text of ["2", "3"]) {
      await user.type("r", text);
      await page.keyboard.press("Enter");
    }
    await user.choose("Microscope");
    await user.choose("Open this cell");
    await user.goBack();
    assert.ok(await user.isShown("#exact-map"));
    for (const radius of [3, 2, 3.5]) {
      await user.goBack();
      assert.deepEqual([await user.isShown("#stage"), (await user.numbers())[6]], [true, radius]);
    }
  },
);
