// The room is steered by any hand, and what it counts is so.
import assert from "node:assert/strict";

import { address, desktop, pageTest, phone, program } from "./browsers.mjs";

/** The page's clock then runs only in `play`, so that each test sees the same frames on any machine. */
async function openRoom(page, hash = "") {
  await page.evaluateOnNewDocument(() => {
    let [now, next] = [0, undefined];
    const real = window.requestAnimationFrame;
    window.requestAnimationFrame = (act) =>
      act.length === 1 && !/native/.test(act) ? ((next = act), 1) : real(act);
    window.play = (frames) => {
      for (let i = 0; i < frames; i += 5) next((now += 5000 / 60));
    };
  });
  await page.goto("about:blank");
  await page.goto(address + hash);
}

const play = (page, frames) => page.evaluate((frames) => window.play(frames), frames);

const countsOf = async (user, side) =>
  Promise.all(
    ["leaks", "snags"].map(async (kind) => parseInt(await user.text(`#${side}-${kind}`))),
  );

/** Where the white ball is, in fractions of a canvas. */
const ballIn = (page, side) =>
  page.$eval(`#${side}-room`, (canvas) => {
    const { data, width, height } = canvas
      .getContext("2d")
      .getImageData(0, 0, canvas.width, canvas.height);
    const white = [];
    for (let i = 0; i < data.length; i += 4)
      if (data[i] > 220 && data[i + 2] > 220 && data[i + 3] > 200) white.push(i / 4);
    const mean = (of) => white.reduce((sum, i) => sum + of(i), 0) / white.length;
    return { x: mean((i) => i % width) / width, y: mean((i) => i / width) / height };
  });

pageTest(
  "it opens on a tour that shows leaks and snags in ten seconds, and none is ours",
  desktop,
  async (user, page) => {
    await openRoom(page);
    await play(page, 600);
    const [leaks, snags] = await countsOf(user, "usual");
    assert.ok(leaks > 20 && snags > 0, `${leaks}, ${snags}`);
    assert.deepEqual(await countsOf(user, "exact"), [0, 0]);
    const listed = (kind) => page.$$eval(`#faults .${kind}`, (all) => all.length);
    assert.deepEqual([await listed("leak"), await listed("snag")], [leaks, snags]);
    assert.ok((await user.picture("#usual-room")).count("r") > 500);
    assert.ok((await user.picture("#usual-room")).count("y") > 30);
    assert.equal((await user.picture("#exact-room")).count("r"), 0);
  },
);

pageTest("each fault opens as a case, and the program confirms it", desktop, async (user, page) => {
  await openRoom(page);
  await play(page, 300);
  await user.watchLabels();
  const counts = await countsOf(user, "usual");
  for (const i of [0, 1, 7, 20, 40]) {
    await page.$$eval("#faults button", (all, i) => all[i].click(), i);
    const [notice, numbers] = [await user.text("#notice"), await user.numbers()];
    const answer = JSON.parse(
      program(["query", "--json", "--geometry", "wall", ...numbers.map(String)]),
    );
    assert.equal(Number(answer.hit), 1, notice);
    const [x, y] = /at \((\S+), (\S+)\)/.exec(notice).slice(1).map(Number);
    const [x1, y1, , , , x3, y3, x4, y4] = numbers;
    const sideOf = (x, y) => Math.sign((x4 - x3) * (y - y3) - (y4 - y3) * (x - x3));
    if (notice.startsWith("A leak")) assert.equal(sideOf(x, y), -sideOf(x1, y1), notice);
    else assert.ok(Math.hypot(x - x1, y - y1) < 0.03, notice);
    // It is drawn close up, so the two places are far apart.
    const { "the loop left it here": left, "it could be here": better } = await user.labels();
    assert.ok(Math.hypot(left[0] - better[0], left[1] - better[1]) > 70);
    await user.goBack();
    assert.ok(await user.isShown("#usual-room"));
    assert.deepEqual(await countsOf(user, "usual"), counts);
  }
});

pageTest("a short press on a mark opens it", phone, async (user, page) => {
  await openRoom(page);
  await play(page, 300);
  const isMark = (canvas) => {
    const { data, width, height } = canvas
      .getContext("2d")
      .getImageData(0, 0, canvas.width, canvas.height);
    const i = Array.from({ length: width * height }).findIndex(
      (_, i) => data[4 * i] > 240 && data[4 * i + 1] > 190 && data[4 * i + 2] < 90,
    );
    return [(i % width) / width, i / width / height];
  };
  await page.mouse.click(
    ...(await user.placeIn("#usual-room", ...(await page.$eval("#usual-room", isMark)))),
  );
  await page.waitForFunction(() => document.querySelector("#notice").value.startsWith("A snag"));
});

pageTest("the skin can be set, and starts the count anew", desktop, async (user, page) => {
  await openRoom(page);
  await play(page, 300);
  await page.focus("#skin");
  for (let i = 0; i < 3; i++) await page.keyboard.press("ArrowRight");
  await play(page, 300);
  assert.deepEqual(
    [await user.text("#skin-size"), await countsOf(user, "usual")],
    ["0.001", [0, 0]],
  );
  await page.keyboard.press("End");
  await play(page, 300);
  assert.ok((await countsOf(user, "usual"))[0] > 0, "a thick skin pushes points out of the wedge");
  assert.match(await page.evaluate(() => location.hash), /view=room.*skin=0.1$/);
});

pageTest(
  "keys steer and fire, and a ball at rest in a corner is no snag",
  desktop,
  async (user, page) => {
    await openRoom(page, "#view=room&skin=0.001");
    for (const key of ["ArrowLeft", "ArrowUp"]) await page.keyboard.down(key);
    await play(page, 120);
    for (const side of ["exact", "usual"]) {
      const { x, y } = await ballIn(page, side);
      assert.ok(x < 0.07 && y < 0.15, `${x}, ${y}`);
      assert.deepEqual(await countsOf(user, side), [0, 0]);
    }
    assert.equal((await user.picture("#exact-room")).count("b"), 0);
    await page.keyboard.press("f");
    await play(page, 30);
    assert.ok((await user.picture("#exact-room")).count("b") > 30);
  },
);

for (const [hand, viewport] of [
  ["a mouse", desktop],
  ["a finger", phone],
]) {
  pageTest(`${hand} steers both balls while it is held`, viewport, async (user, page) => {
    await openRoom(page);
    const place = await user.placeIn("#exact-room", 0.3, 0.43);
    if (viewport === phone) await page.touchscreen.touchStart(...place);
    else await page.mouse.move(...place).then(() => page.mouse.down());
    await user.settle();
    await play(page, 100);
    for (const side of ["exact", "usual"]) {
      const { x, y } = await ballIn(page, side);
      assert.ok(Math.hypot(x - 0.3, y - 0.43) < 0.03, `${x}, ${y}`);
    }
  });
}

pageTest(
  "a ball that sticks at the corridor's mouth is counted, once",
  desktop,
  async (user, page) => {
    await openRoom(page, "#view=room&skin=0.001");
    for (const [key, frames] of [
      ["KeyW", 90],
      ["KeyD", 120],
    ]) {
      await page.keyboard.down(key);
      await play(page, frames);
      await page.keyboard.up(key);
    }
    assert.ok((await ballIn(page, "exact")).x > 0.6 && (await ballIn(page, "usual")).x < 0.3);
    assert.deepEqual(
      [await countsOf(user, "exact"), await countsOf(user, "usual")],
      [
        [0, 0],
        [0, 1],
      ],
    );
    await page.click("#faults button");
    await user.goBack();
    await page.evaluate(() => history.forward());
    await page.waitForFunction(() => document.querySelector("#notice").value.startsWith("A snag"));
  },
);
