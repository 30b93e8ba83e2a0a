// The microscope shows the program's textbook, and says only what is so.
import assert from "node:assert/strict";

import { desktop, pageTest, phone, program, suiteOf, sweepTest } from "./browsers.mjs";

const first = [-8, -1, 7, 4.2, 1, 0, 3.5];

pageTest("each kind of case has a preset and a sentence", desktop, async (user) => {
  await user.choose("Microscope");
  for (const [preset, sentence, diagnosis] of [
    ["Zero length", /is a point/, /a hit, but the textbook says miss. 0\/0/],
    ["End inside", /An end is inside/, /a hit/],
    ["Both inside", /Both ends/, /a hit/],
    ["Along an axis", /along an axis/, /Cancellation/],
    ["Tangent", /exactly the radius/, /a hit/],
    ["Tangent on paper", /On paper/, /Cancellation/],
    ["Far away", /far from A/, /Cancellation/],
    ["Huge", /too large/, /Overflow/],
  ]) {
    await user.choose(preset);
    assert.match(await user.text("#kind"), sentence);
    assert.match(await user.text("#diagnosis"), diagnosis);
  }
});

pageTest("the microscope reads cells, and offers a tangent", desktop, async (user, page) => {
  await user.choose("Microscope");
  assert.deepEqual(await user.numbers(), first);
  assert.equal(await user.text("#hit-count"), "2401 hit");
  await user.choose("nearest tangent");
  assert.deepEqual((await user.numbers()).slice(0, 6), first.slice(0, 6));
  assert.equal(await user.isShown("#far"), false);
  assert.ok((await user.picture("#exact-map")).count("g") > 1000);

  await user.paste("-10 5 10 5 0 0 5");
  await page.mouse.click(...(await user.placeIn("#exact-map", 0.5, 0.01)));
  assert.match(
    await user.text("#cell"),
    /^Cell \(0, 24\) has C at \(0, 4.26\d+e-14\). It is a hit/,
  );
  for (let i = 0; i < 25; i++) await page.keyboard.press("ArrowDown");
  assert.match(await user.text("#cell"), /^Cell \(0, -1\) .* It is a miss/);

  await user.paste("0 0 1 0 1.7976931348623157e308 0 1");
  assert.match(await user.text("#wrong-count"), /of 1225 wrong/);
  assert.ok(await user.isShown("#beyond"));
});

pageTest("a chosen cell opens in Explore, with its own verdict", desktop, async (user, page) => {
  for (const way of ["Open this cell", "Explore"]) {
    await user.paste("-10 5 10 5 0 0 5");
    await user.choose("Microscope");
    await page.focus("#exact-map");
    await page.keyboard.press("ArrowDown");
    await user.choose(way);
    assert.deepEqual([await user.text("#verdict"), await user.isShown("#stage")], ["○ Miss", true]);
    assert.deepEqual(await user.numbers(), [-10, 5, 10, 5, 0, -(2 ** -49), 5]);
    await user.goBack();
    assert.deepEqual(
      [await user.text("#verdict"), await user.isShown("#exact-map")],
      ["● Hit: just touching", true],
    );
  }
});

pageTest("a near tie shows as one, and a far one is measured", desktop, async (user) => {
  await user.choose("Microscope");
  await user.paste("-386.2 -516.6 774.8 1031.4 0 0 1");
  assert.equal(await user.isShown("#far"), false);
  const hits = parseInt(await user.text("#hit-count"));
  assert.ok(hits > 1000 && hits < 1400, `${hits}`);
  await user.paste("-4 3 4 3 0 0 2");
  assert.ok(await user.isShown("#far"));
  assert.match(await user.text("#alike"), /The gap is 1, which is 1.12590…e15 ulps/);
});

pageTest("each fault is put down to its own cause", desktop, async (user) => {
  await user.choose("Microscope");
  for (const [text, cause] of [
    ["--geometry wall 0 0 0 0 2 -1 7 7 1 3", /Cancellation/],
    ["--geometry circle 1 1 1 1 0 0 5", /0\/0/],
    ["--geometry circle -1e-200 2e-200 1e-200 2e-200 0 0 3e-200", /Underflow/],
    ["--geometry wall -1e200 9e200 1e200 9e200 0 0 0 1 0 1e200", /Overflow/],
    ["--geometry bulge_arc 1 -1 1 1 0 0 4 0 0", /Division by zero/],
    ["--geometry ray -1 7 7 1 0 0 5", /no formula for a ray/],
  ]) {
    await user.paste(text);
    assert.match(await user.text("#diagnosis"), cause, text);
  }
});

for (const geometry of ["circle", "moving_circle", "wall", "arc", "bulge_arc"]) {
  const [header, ...rows] = suiteOf(geometry);
  const segments = rows.filter((row) => row.includes(",segment,"));
  const chosen = segments.filter((_, i) => i % Math.ceil(segments.length / 36) === 0);
  const passes = (row) =>
    / 0 wrong of 1 case/.test(
      program(
        ["audit", "--engine", "textbook", "--geometry", geometry, "--cases", "-"],
        `${header}\n${row}\n`,
      ),
    );
  const agreements = chosen.map(passes);
  // A small map has few cells to work out.
  sweepTest(`its textbook is the program's, for the ${geometry}`, phone, async (user) => {
    assert.equal(new Set(agreements).size, 2);
    await user.choose("Microscope");
    for (const [i, row] of chosen.entries()) {
      await user.paste(row);
      assert.equal(
        /^It is a \w+, and the textbook agrees/.test(await user.text("#diagnosis")),
        agreements[i],
        row,
      );
    }
  });
}

pageTest(
  "on a phone, a finger can choose a cell, and sees its reading",
  phone,
  async (user, page) => {
    await user.paste("-1 7 7 1 0 0 5");
    await user.choose("Microscope");
    await page.$eval("#copy", (last) => last.scrollIntoView());
    const [x, y] = await user.placeIn("#exact-map");
    for (const [right, cell] of [
      [6, "(0, 0)"],
      [-14, "(-1, 0)"],
    ]) {
      await user.withFinger([x + right, y]);
      await user.settle();
      assert.ok((await user.text("#cell")).startsWith(`Cell ${cell}`), await user.text("#cell"));
      assert.ok(await user.isOnScreen("#cell"));
    }
  },
);
