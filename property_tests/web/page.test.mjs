// Explore and Trail never contradict themselves, explain, and are for everyone.
import assert from "node:assert/strict";

import { desktop, pageTest, phone, program, suiteOf, sweepTest } from "./browsers.mjs";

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
    Squares: [
      "R = r², N = a·a, and q is p, clamped to lie from 0 to L",
      "R = 25, N = 109, q = 200",
    ],
    "The same, with no division": [
      "(R − N)·L + q·(2p − q) = (25 − 109)·400 + 200·(2·200 − 200)",
      "6400: an overlap",
    ],
    Discriminant: ["Δ = p² + (R − N)·L = 200² + (25 − 109)·400", "Δ = 6400"],
    "First crossing": ["t = (p − √Δ) / L = (200 − √6400) / 400 = 0.3", "(-4, 3)"],
    "Second crossing": ["t = (p + √Δ) / L = (200 + √6400) / 400 = 0.7", "(4, 3)"],
    Normal: ["n = (first crossing − C) / r = (-4, 3) / 5", "(-0.8, 0.6)"],
    Reflected: [
      "d − 2(d·n)·n = (20, 0) − 2·(-16.0000…)·(-0.8, 0.6), at 36.9° to the normal.",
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
  for (const view of ["Room", "Trail", "Microscope", "Explore"]) {
    await user.choose(view);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), phone.width);
  }
});

pageTest("a typed number is shown as typed, and the arrows are named", desktop, async (user) => {
  await user.watchLabels();
  await user.paste("-4.3 0.7 7 4.2 1 0 3.5");
  assert.deepEqual((await user.steps())["From A"], [
    "d = B − A = (7, 4.2) − (-4.3, 0.7); a = C − A = (1, 0) − (-4.3, 0.7)",
    "d = (11.3000…, 3.50000…), a = (5.3, -0.7)",
  ]);
  assert.match(`${Object.keys(await user.labels())}`, /normal,reflected, [\d.]+°/);
});

pageTest("the ends that are inside are plainly so", desktop, async (user) => {
  for (const [preset, inside] of Object.entries({ "End inside": 1, "Both inside": 2 })) {
    await user.choose(preset);
    const [x1, y1, x2, y2, cx, cy, r] = await user.numbers();
    const depths = [Math.hypot(x1 - cx, y1 - cy), Math.hypot(x2 - cx, y2 - cy)];
    assert.equal(depths.filter((distance) => distance < 0.75 * r).length, inside);
  }
});

pageTest("each geometry has presets, and each is of its own kind", desktop, async (user, page) => {
  for (const geometry of await page.$$eval("#geometry option", (all) =>
    all.map(({ value }) => value),
  )) {
    await page.select("#geometry", geometry);
    const sentences = await page.$$eval("#presets button", (all) =>
      all.map((preset) => (preset.click(), document.querySelector("#kind").value)),
    );
    assert.ok(sentences.length >= 3, geometry);
    assert.equal(new Set(sentences).size, sentences.length, geometry);
    assert.doesNotMatch(
      `${sentences}`,
      /Find the segment|without end|Seen from|all the points|no inside/,
    );
    assert.equal(await user.geometry(), geometry);
  }
});

for (const geometry of ["moving_circle", "wall"]) {
  pageTest(
    `a ${geometry}'s contact is drawn, and the zoom stays on it`,
    desktop,
    async (user, page) => {
      await user.watchLabels();
      await user.paste(`--geometry ${geometry} -7 6 5 -4.1 1 -2 0 3 0.3 0.7`);
      const before = (await user.labels()).contact;
      assert.match(await user.text("#gap"), /the first touch$/);
      // At the first touch, the mover's grey lies against the target's red, and covers none of it.
      const { count } = await user.picture("#inset");
      assert.ok(count("r") > 1000 && count("w") > 50);
      await page.$eval("#zoom-in", (button) => Array.from({ length: 80 }, () => button.click()));
      const after = (await user.labels()).contact;
      assert.ok(Math.hypot(after[0] - before[0], after[1] - before[1]) < 1);
      await user.choose("where they are nearest");
      assert.match(await user.text("#gap"), /the nearest, overlap/);
      assert.equal(await user.text("#gap"), `Close-up: ${await user.text("#moment")}`);
    },
  );
}

pageTest("a pinch zooms, and changes no number", phone, async (user, page) => {
  const width = async () =>
    (await user.placeIn(handle("x2")))[0] - (await user.placeIn(handle("x1")))[0];
  const [before, middle] = [await width(), await user.placeIn("#stage", 0.4, 0.8)];
  const fingers = [];
  for (const side of [-1, 1])
    fingers.push(await page.touchscreen.touchStart(...beside(middle, 20 * side, 0)));
  for (const spread of [30, 40]) {
    await fingers[0].move(...beside(middle, -spread, 0));
    await fingers[1].move(...beside(middle, spread, 0));
  }
  for (const finger of fingers) await finger.end();
  await user.settle();
  assert.ok(Math.abs((await width()) / before - 2) < 0.1, `${await width()} / ${before}`);
  assert.deepEqual(await user.numbers(), first);
});

for (const geometry of ["arc", "bulge_arc", "circle"]) {
  sweepTest(
    `the ${geometry}'s suite has the program's answers, rays and all`,
    desktop,
    async (user) => {
      const [header, ...rows] = suiteOf(geometry);
      const isWanted = (row) => row.includes(",ray,") === (geometry === "circle");
      const wanted = rows.filter(isWanted);
      for (const row of wanted.filter((_, i) => i % Math.ceil(wanted.length / 40) === 0)) {
        await user.paste(row);
        const right = Object.fromEntries(
          row.split(",").map((value, i) => [header.split(",")[i], value]),
        );
        assert.equal((await user.text("#verdict")).includes("Hit"), right.hit === "1", right.id);
        const crossing = (await user.steps())["First crossing"]?.[1];
        assert.equal(
          crossing,
          right.first_x ? `(${Number(right.first_x)}, ${Number(right.first_y)})` : undefined,
          right.id,
        );
      }
    },
  );
}

pageTest("a ray's command gives the page's answer", desktop, async (user) => {
  await user.paste("ray,-0.7,0.3,-0.6,0.31,0.9,0.4,0.2");
  assert.deepEqual(
    [await user.geometry(), await user.text("#verdict")],
    ["A ray and a circle", "● Hit"],
  );
  const [, header, row] = /^printf '%s\\n' (\S+) (\S+) \| segcircle eval$/.exec(
    await user.text("#command"),
  );
  const [x, y] = program(["eval", "--columns", "first_x,first_y"], `${header}\n${row}\n`)
    .trim()
    .split(",")
    .slice(-3);
  assert.equal((await user.steps())["First crossing"][1], `(${x}, ${y})`);
});

pageTest(
  "an arc is drawn where it is, at any zoom, and its handles move it",
  desktop,
  async (user, page) => {
    await user.paste("--geometry bulge_arc -1 7 1 7 5 0 -5 0 1");
    // The half circle is above its chord, and the segment above that.
    assert.match((await user.picture("#stage")).column(0.52), /^[.]+w+[.]+g[g.]+$/);
    assert.equal((await user.steps()).Clearance[1], "2");
    const top = await user.placeIn(handle("bulge"));
    await user.withMouse(top, beside(top, 0, -60), beside(top, 0, -130));
    assert.equal(await user.text("#verdict"), "○ Miss");
    assert.ok((await user.numbers())[8] > 1.4);
    assert.ok(Math.abs((await user.placeIn(handle("bulge")))[1] - (top[1] - 130)) < 2);

    await user.paste("--geometry arc -1 5.000000000000001 1 5.000000000000001 5 0 3 4 -5 0");
    assert.match((await user.picture("#inset")).column(0.2), /^[.]+w+[.]{30,45}g*[.]+$/);
    assert.ok((await user.picture("#inset")).count("g") > 200);
    await user.paste("--geometry arc -1 7 7 1 5 0 0 5 -5 0");
    assert.equal(await user.text("#verdict"), "● Hit: just touching");
    for (const rise of [1e-30, 1e-100, 1e-300]) {
      await user.paste(`--geometry arc 0 -1 0.5 1 -5 0 0 ${rise} 5 0`);
      const column = (await user.picture("#inset")).column(0.1);
      assert.ok(Math.abs(column.indexOf("r") - column.length / 2) < 3, column);
    }
    await user.paste("--geometry arc 0 0 1 1 0 0 3 0 2 0");
    assert.match(await user.text("#problem"), /in line, and m is beyond an end/);
    assert.equal(await page.$eval("body", (body) => body.dataset.contact), "none");
  },
);

pageTest("a stroke can be made by keyboard", desktop, async (user, page) => {
  await user.choose("Trail");
  await page.focus("#field");
  await page.keyboard.press("Backspace");
  const atRest = Number(await user.text("#exact-hits"));
  await page.keyboard.press("Enter");
  await page.keyboard.down("Shift");
  for (let i = 0; i < 4; i++)
    for (const key of ["ArrowLeft", "ArrowDown"]) await page.keyboard.press(key);
  assert.ok(atRest <= 1 && Number(await user.text("#exact-hits")) > 2);
  assert.ok(Number(await user.text("#false-hits")) > 5);
});
