// The page never contradicts itself, explains, keeps the user's work, and is for everyone.
import assert from "node:assert/strict";

import { desktop, pageTest, phone } from "./browsers.mjs";

const first = [-8, -1, 7, 4.2, 1, 0, 3.5];
const handle = (value) => `.handle[value=${value}]`;
const beside = ([x, y], right, down) => [x + right, y + down];

pageTest("verdicts are exact and painted, at any scale", desktop, async (user) => {
  for (const [verdict, numbers] of [
    ["● Hit: just touching", "-1 7 7 1 0 0 5"],
    ["○ Miss", "-0.2 1.1 1.4 -0.1 0 0 0.76"],
    ["● Hit", "1 1 1 1 0 0 5"],
    ["● Hit: just touching", "0 0 0 0 0 0 0"],
    ["○ Miss", "-1.7e308 1.7e308 1.7e308 1.7e308 0 0 1e308"],
    ["● Hit", "-1e-320 0 1e-320 0 0 0 5e-321"],
  ]) {
    await user.paste(numbers);
    assert.equal(await user.text("#verdict"), verdict);
    const { count } = await user.picture("#stage");
    const [painted, other] = verdict.includes("Miss") ? "gr" : "rg";
    assert.ok(count(other) === 0 && (count(painted) > 1000 || numbers.endsWith(" 0")), numbers);
  }
});

pageTest("a small circle is to scale, and the close-up shows the gap", desktop, async (user) => {
  await user.paste("0 0 1e6 0 500000 0.002 0.001");
  assert.ok((await user.picture("#stage")).count("g") < 20);
  assert.match(await user.text("#too-small"), /too small to see/);
  assert.match(await user.text("#gap"), /gap 0.001/);
  assert.match((await user.picture("#inset")).column(0.55), /g{30}[.]{30,45}w/);

  // So does the picture itself, 2²⁶ times closer.
  await user.page.$eval("#zoom-in", (button) => Array.from({ length: 26 }, () => button.click()));
  assert.match((await user.picture("#stage")).column(0.52), /g{30}[.]{30,50}w/);
  await user.choose("Fit");
  assert.ok((await user.picture("#stage")).count("g") < 20);

  await user.paste("-10 1.0000000000000002 10 1.0000000000000002 0 0 1");
  assert.match((await user.picture("#inset")).column(0.2), /^[.]+w+[.]{30,45}g+$/);
  await user.paste("-10 0.9999999999999999 10 0.9999999999999999 0 0 1");
  assert.match((await user.picture("#inset")).column(0.2), /^[.]+r{30,45}[.]?w+[.]?r+$/);
});

for (const [device, viewport] of Object.entries({ desktop, phone })) {
  pageTest(`every digit can be seen on a ${device}`, viewport, async (user, page) => {
    await user.paste("0 0 600000 800000 370370.1 493826.8005 0.001");
    const steps = await user.steps();
    assert.notEqual(steps["First crossing"][1], steps["Second crossing"][1]);
    assert.match(steps["First crossing"][1], /^\(370370\.\d{7,}, 493826\.\d{7,}\)$/);
    await user.paste("-1.2345678901234567e-300 -0.0000012345678901234567 1 2 3 4 5");
    const cut = await page.$$eval(
      "input, aside",
      (all) => all.filter((node) => node.scrollWidth > node.clientWidth + 1).length,
    );
    assert.equal(cut, 0);
    assert.match(
      await user.text("#command"),
      /query -1.2345678901234568e-300 -0.00000123456789\d+ 1 2 3 4 5$/,
    );
  });
}

pageTest("each step shows its formula with the numbers in it", desktop, async (user) => {
  await user.paste("-10 3 10 3 0 0 5");
  assert.deepEqual(await user.steps(), {
    "From A": [
      "d = B − A = (10, 3) − (-10, 3); a = C − A = (0, 0) − (-10, 3)",
      "d = (20, 0), a = (10, -3)",
    ],
    Project: ["p / L = a·d / d·d = (10, -3)·(20, 0) / (20, 0)·(20, 0) = 200 / 400", "0.5"],
    Clamp: ["t = min(max(0.5, 0), 1)", "t = 0.5"],
    "Nearest point": ["A + t·d = (-10, 3) + 0.5·(20, 0)", "(0, 3)"],
    Measure: ["D = |that − C| = |(0, 3)|, against r", "3 < 5"],
    "The same, with no division": [
      "(R − N)·L + q·(2p − q) = (25 − 109)·400 + 200·(2·200 − 200)",
      "6400: an overlap",
    ],
    "First crossing": ["t = (p − √Δ) / L = (200 − √6400) / 400 = 0.3", "(-4, 3)"],
    "Second crossing": ["t = (p + √Δ) / L = (200 + √6400) / 400 = 0.7", "(4, 3)"],
    Normal: ["n = (P − C) / r = (-4, 3) / 5", "(-0.8, 0.6)"],
    Reflected: [
      "d − 2(d·n)·n = (20, 0) − 2·(-16.0000…)·(-0.800000…, 0.599999…), at 36.9° to the normal.",
      "(-5.6, 19.2)",
    ],
  });
  await user.paste("1e-9 5 1 5 0 0 5");
  assert.match((await user.steps()).Measure[1], /^D is over 5, by 1.0+…e-19$/);
});

pageTest("the reflection is the program's, with the reason", desktop, async (user) => {
  await user.paste("3 4 10 8 0 0 5");
  const [working, result] = (await user.steps()).Reflected;
  assert.equal(result, "(-1.88, -7.84)");
  assert.match(working, /leaving the circle/);
});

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
  assert.match(await user.text("#problem"), /address was not used: x1/);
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
    '{"x1":-1,"y1":7,"x2":7,"y2":1,"cx":0,"cy":0.5,"radius":5}',
  ]) {
    await user.paste("0 0 0 0 0 0 0");
    await user.paste(text, "cx");
    assert.deepEqual(await user.numbers(), [-1, 7, 7, 1, 0, 0.5, 5], text);
  }
  for (const [text, problem] of [
    ["-1;7;7;1;0;0;4,5", /r has a comma/],
    ["-1 7 7 1 0 0,5 5", /cy has a comma/],
    ["-1,7,7,1,0,0,4,5", /7 numbers.*not 8.*decimal comma/],
    ["1,5 2 3 4 5 6", /not 6.*decimal comma/],
    ["1 2 3 4 5 6 7 8 9 10", /moving circle or a wall/],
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
    /^Cell \(0, 24\) has C at \(0, 2.13\d+e-14\). It is a hit/,
  );
  for (let i = 0; i < 25; i++) await page.keyboard.press("ArrowDown");
  assert.match(await user.text("#cell"), /^Cell \(0, -1\) .* It is a miss/);

  await user.paste("0 0 1 0 1.7976931348623157e308 0 1");
  assert.match(await user.text("#wrong-count"), /of 1225 wrong/);
  assert.ok(await user.isShown("#beyond"));
});

pageTest("moving circles and walls have a slider for time", desktop, async (user, page) => {
  await user.paste("--geometry moving_circle 0 0 10 0 1 10 0 0 0 1");
  assert.equal((await user.steps()).Reflected[1], "(-30, 0)");
  assert.equal(await user.text("#moment"), "t = 0.4: the first touch");
  await page.focus("#time");
  await page.keyboard.press("Home");
  assert.equal(await user.text("#moment"), "t = 0: gap 8");
  await page.select("#geometry", "A moving circle and a wall");
  await user.paste("0 5 8 -3 1 -10 0 10 0 0");
  const steps = await user.steps();
  assert.deepEqual(steps["First touch"], [
    "On a side: t = (|a × e| − r·|e|) / |d × e| = (100 − 1·20) / 160",
    "t = 0.5",
  ]);
  assert.equal(steps["Point of contact"][1], "(4, 0)");
  await user.paste("0 5 3 -4 1 -10 0 10 0 0 --geometry wall");
  assert.equal((await user.steps()).Measure[1], "0 < 1");
  await user.choose("Microscope");
  assert.match(await user.text("#diagnosis"), /a hit, and the textbook agrees/);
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

pageTest("B follows the pointer only if asked to", desktop, async (user, page) => {
  const place = await user.placeIn("#stage", 0.3, 0.2);
  await page.mouse.move(...place);
  assert.deepEqual(await user.numbers(), first);
  await page.click("#follow");
  await page.mouse.move(...place);
  await page.mouse.click(...place);
  await page.mouse.move(...beside(place, 200, 200));
  assert.equal(await user.text("#verdict"), "○ Miss");
  assert.ok(Math.hypot(...beside(await user.placeIn(handle("x2")), -place[0], -place[1])) < 2);
});

for (const [hand, viewport, press] of [
  ["a mouse", desktop, "withMouse"],
  ["a finger", phone, "withFinger"],
]) {
  pageTest(`${hand} changes the case only by dragging a handle`, viewport, async (user) => {
    const empty = await user.placeIn("#stage", 0.2, 0.25);
    await user[press](empty);
    await user[press](await user.placeIn(handle("x2"), 0.3, 0.3));
    const before = await user.placeIn(handle("x1"));
    await user[press](empty, beside(empty, 0, 15), beside(empty, 0, 30));
    assert.deepEqual(await user.numbers(), first);
    const start = await user.placeIn(handle("x1"));
    assert.deepEqual(start, beside(before, 0, 30));

    for (const [value, index] of Object.entries({ x2: 2, r: 6, cx: 4 })) {
      const from = await user.placeIn(handle(value));
      await user[press](from, beside(from, -20, 0), beside(from, -25, 0));
      assert.ok((await user.numbers())[index] < first[index], value);
      assert.ok(
        Math.abs((await user.placeIn(handle(value)))[0] - (from[0] - 25)) <= 2 || value === "r",
      );
    }
    assert.deepEqual(await user.placeIn(handle("x1")), start, "the picture has held still");
  });

  pageTest(
    `${hand} makes a stroke that lasts until the next press`,
    viewport,
    async (user, page) => {
      await user.choose("Trail");
      const [from, to] = [
        await user.placeIn("#field", 0.05, 0.1),
        await user.placeIn("#field", 0.95, 0.9),
      ];
      await user[press](from, to);
      const [exact, byBox] = [await user.text("#exact-hits"), await user.text("#false-hits")].map(
        Number,
      );
      assert.ok(exact > 2 && byBox > exact);
      const along = (i) => from.map((start, axis) => start + ((to[axis] - start) * i) / 60);
      await user[press](...Array.from({ length: 61 }, (_, i) => along(i)));
      await page.mouse.move(...along(3));
      await page.mouse.move(...along(9));
      assert.equal(await user.text("#exact-hits"), `${exact}`);
      await user[press](await user.placeIn("#field", 0.02, 0.02));
      assert.equal(await user.text("#exact-hits"), "0");
    },
  );
}

pageTest("handles work by keyboard, and every control has a name", desktop, async (user, page) => {
  await page.focus(handle("x1"));
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowLeft");
  const changes = (await user.numbers()).map((number, i) => Math.sign(number - first[i]));
  assert.deepEqual(changes, [0, 1, -1, 0, 0, 0, 0]);
  const nameless = await page.$$eval("button, input, select, canvas", (all) =>
    all
      .filter(
        (node) =>
          !/\w\w|^r$/.test(
            node.getAttribute("aria-label") ?? node.labels[0]?.textContent ?? node.textContent,
          ),
      )
      .map((node) => node.outerHTML),
  );
  assert.deepEqual(nameless, []);
});

pageTest("on a phone the picture stays in view beside its steps", phone, async (user, page) => {
  await page.$eval("#steps li:last-child", (step) => step.scrollIntoView());
  const isInView = (selector) =>
    page.$eval(selector, (node) => {
      const { top, bottom } = node.getBoundingClientRect();
      return top >= 0 && bottom <= innerHeight;
    });
  assert.ok((await isInView("#stage")) && (await isInView("#steps li:last-child")));
  for (const view of ["Trail", "Microscope", "Explore"]) {
    await user.choose(view);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), phone.width);
  }
});
