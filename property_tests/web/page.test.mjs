// The page, opened as a file in Chromium. Set CHROMIUM if that is not on the PATH.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { after, test } from "node:test";

const { chromium } = createRequire(new URL("../../src/web/", import.meta.url))("playwright-core");
const address = new URL("../../build/web/index.html", import.meta.url).href;
const browser = await chromium.launch({
  executablePath:
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
});
after(() => browser.close());

const desktop = { viewport: { width: 1200, height: 720 } };
const phone = {
  viewport: { width: 340, height: 700 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};
const names = ["x1", "y1", "x2", "y2", "cx", "cy", "r"];

/** A test that also fails on any script error, and on any request. */
function pageTest(name, device, body) {
  test(name, async () => {
    const context = await browser.newContext({ ...device, offline: true });
    const page = await context.newPage();
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "request",
      (request) => request.url().startsWith(address) || faults.push(request.url()),
    );
    await page.goto(address);
    await body(page);
    assert.deepEqual(faults, []);
    await context.close();
  });
}

const frames = (page) =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );

const caseOn = (page) =>
  page.$$eval("form input", (inputs) => inputs.map((input) => Number(input.value)));

async function type(page, numbers) {
  for (const [i, name] of names.entries()) await page.fill(`[name=${name}]`, String(numbers[i]));
}

/** How many pixels of a canvas are of each hue, and the middle of the disk, in the viewport. */
const survey = (page, selector) =>
  page.$eval(selector, (canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const counts = { red: 0, green: 0, yellow: 0, blue: 0 };
    const disk = { left: Infinity, right: 0, top: Infinity, bottom: 0 };
    for (let i = 0; i < data.length; i += 4) {
      const [r, g, b, alpha] = data.subarray(i, i + 4);
      const hues = {
        red: r > 2 * g,
        green: g > 2 * r && g > 1.5 * b,
        yellow: g > 2 * b && r > g,
        blue: b > 1.5 * r && b > 200,
      };
      const hue = Object.keys(hues).find((name) => hues[name]);
      if (!hue || alpha < 60) continue;
      counts[hue]++;
      if (hue !== "red" && hue !== "green") continue;
      const [x, y] = [(i / 4) % canvas.width, Math.floor(i / 4 / canvas.width)];
      Object.assign(disk, {
        left: Math.min(disk.left, x),
        right: Math.max(disk.right, x),
        top: Math.min(disk.top, y),
        bottom: Math.max(disk.bottom, y),
      });
    }
    const box = canvas.getBoundingClientRect();
    const scale = box.width / canvas.width / 2;
    return {
      ...counts,
      x: box.x + (disk.left + disk.right) * scale,
      y: box.y + (disk.top + disk.bottom) * scale,
      radius: (disk.right - disk.left) * scale - 1.5,
    };
  });

/** A function from the plane to the viewport, found from where the circle is painted. */
async function placesOn(page) {
  const [, , , , cx, cy, r] = await caseOn(page);
  const disk = await survey(page, "#stage");
  return (x, y) => [disk.x + ((x - cx) * disk.radius) / r, disk.y - ((y - cy) * disk.radius) / r];
}

async function expectVerdict(page, label) {
  await frames(page);
  assert.equal(await page.textContent("#verdict"), label);
  const { red, green } = await survey(page, "#stage");
  const [painted, other] = label === "Miss" ? [green, red] : [red, green];
  assert.ok(painted > 100 && other === 0, `${label}, with ${red} red pixels and ${green} green`);
}

async function expectCase(page, expected) {
  await frames(page);
  const actual = await caseOn(page);
  assert.ok(
    expected.every((number, i) => Math.abs(number - actual[i]) < 0.25),
    `${actual} is not ${expected}`,
  );
}

async function withMouse(page, from, ...onward) {
  await page.mouse.move(...from);
  await page.mouse.down();
  for (const place of onward) await page.mouse.move(...place);
  await page.mouse.up();
}

async function withFinger(page, ...places) {
  const session = await page.context().newCDPSession(page);
  for (const [i, [x, y]] of places.entries()) {
    await session.send("Input.dispatchTouchEvent", {
      type: i ? "touchMove" : "touchStart",
      touchPoints: [{ x, y }],
    });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

pageTest("the end follows the pointer until a click pins it", desktop, async (page) => {
  const at = await placesOn(page);
  await page.mouse.move(...at(6, 1));
  await expectCase(page, [-8, -1, 6, 1, 1, 0, 3.5]);
  await expectVerdict(page, "Hit");
  await page.mouse.click(...at(-2, 6));
  await expectVerdict(page, "Miss");
  await page.mouse.move(...at(6, 1));
  await expectCase(page, [-8, -1, -2, 6, 1, 0, 3.5]);
  await page.check("#follow");
  await page.mouse.move(...at(6, 1));
  await expectVerdict(page, "Hit");
});

for (const [hand, device, drag] of [
  ["a mouse", desktop, withMouse],
  ["a finger", phone, withFinger],
]) {
  pageTest(`${hand} drags each handle`, device, async (page) => {
    const at = await placesOn(page);
    await drag(page, at(7, 4.2), at(6, 5));
    await expectCase(page, [-8, -1, 6, 5, 1, 0, 3.5]);
    await drag(page, at(-8, -1), at(-7, 3));
    await drag(page, at(1, 0), at(0, -2));
    await drag(page, at(3.5, -2), at(2, -2));
    await expectCase(page, [-7, 3, 6, 5, 0, -2, 2]);
    await expectVerdict(page, "Miss");
  });

  pageTest(`${hand} strokes across the buttons`, device, async (page) => {
    await page.click("nav [value=trail]");
    const { x, y, width, height } = await page.locator("#field").boundingBox();
    const counts = async (from, to) => {
      await drag(page, ...[from, to].map(([u, v]) => [x + u * width, y + v * height]));
      await frames(page);
      const { red, yellow } = await survey(page, "#field");
      const [exact, byBox] = await page.$$eval(".counts output", (all) =>
        all.map((one) => Number(one.value)),
      );
      assert.deepEqual(
        [red > 0, yellow > 500 * (device.deviceScaleFactor ?? 1) ** 2],
        [exact > 0, byBox > 0],
      );
      return { exact, byBox };
    };
    const diagonal = await counts([0.1, 0.1], [0.9, 0.9]);
    assert.ok(diagonal.exact > 1 && diagonal.byBox > diagonal.exact);
    assert.deepEqual(await counts([0.02, 0.01], [0.3, 0.01]), { exact: 0, byBox: 0 });
  });
}

pageTest("typed cases are judged exactly, at any scale", desktop, async (page) => {
  const verdicts = [
    ["Hit: just touching", -1, 7, 7, 1, 0, 0, 5],
    ["Miss", -0.2, 1.1, 1.4, -0.1, 0, 0, 0.76],
    ["Hit", 1, 1, 1, 1, 0, 0, 5],
    ["Hit: just touching", 0, 0, 0, 0, 0, 0, 0],
    ["Miss", -1.7e308, 1.7e308, 1.7e308, 1.7e308, 0, 0, 1e308],
    ["Hit", -1e-320, 0, 1e-320, 0, 0, 0, 5e-321],
  ];
  for (const [label, ...numbers] of verdicts) {
    await type(page, numbers);
    await expectVerdict(page, label);
  }
});

pageTest("the derivation is listed and drawn", desktop, async (page) => {
  await type(page, [-10, 3, 10, 3, 0, 0, 5]);
  assert.deepEqual(await page.locator("dd").allTextContents(), [
    "t = 0.5",
    "t = 0.5",
    "(0, 3)",
    "3 < 5",
    "(-4, 3)",
    "(4, 3)",
    "(-0.8, 0.6)",
    "(-5.6, 19.2)",
    "36.9°",
  ]);
  const { yellow, blue } = await survey(page, "#stage");
  assert.ok(yellow > 100 && blue > 100);
  await type(page, [10, 3, 20, 3, 0, 0, 5]);
  assert.deepEqual((await page.locator("dd").allTextContents()).slice(0, 3), [
    "t = -1",
    "t = 0",
    "(10, 3)",
  ]);
  assert.equal((await survey(page, "#stage")).yellow, 0);
});

pageTest("the list has digits enough to be true", desktop, async (page) => {
  const rows = async (...numbers) => {
    await type(page, numbers);
    return page.locator("dd").allTextContents();
  };
  assert.equal((await rows(-10, 5.00001, 10, 5.00001, 0, 0, 5))[3], "5.00001 > 5");
  assert.equal((await rows(1e-9, 5, 1, 5, 0, 0, 5))[3], "just over 5");
  const far = await rows(1e6, 2000003, 1000020, 2000003, 1000010, 2e6, 5);
  assert.equal(far[4], "(1000006, 2000003)");
});

pageTest("an explored case can be taken to the microscope", desktop, async (page) => {
  await type(page, [-10, 3, 10, 3, 0, 0, 3]);
  await page.click("#examine");
  assert.ok(await page.isVisible("#exact-map"));
  assert.deepEqual(await caseOn(page), [-10, 3, 10, 3, 0, 0, 3]);
});

pageTest("an address may be written by hand", desktop, async (page) => {
  await page.goto(`${address}#view=microscope&x1=0&y1=0&x2=1e+21&y2=0&cx=1&cy=1&r=1&zoom=Infinity`);
  await frames(page);
  assert.deepEqual(await caseOn(page), [0, 0, 1e21, 0, 1, 1, 1]);
});

pageTest("bad text is named, and the last good case stays", desktop, async (page) => {
  for (const [text, problem] of [
    ["-1", /^r must not be neg/],
    ["1e999", /^r must be a finite/],
    ["", /^r must be a finite/],
  ]) {
    await page.fill("[name=r]", "3.5");
    assert.equal(await page.textContent("#problem"), "");
    await page.fill("[name=r]", text);
    assert.match(await page.textContent("#problem"), problem);
    await expectVerdict(page, "Hit");
  }
  await page.goto(`${address}#view=constructor&x1=<b>`);
  await frames(page);
  assert.match(await page.textContent("#problem"), /address was not used: x1/);
});

pageTest("each preset shows the textbook formula's faults", desktop, async (page) => {
  await page.click("nav [value=microscope]");
  const presets = await page.locator("#presets button").all();
  assert.equal(presets.length, 5);
  for (const preset of presets) {
    await preset.click();
    const [textbook, exact] = [
      await survey(page, "#textbook-map"),
      await survey(page, "#exact-map"),
    ];
    const wrong = textbook.yellow + textbook.blue;
    assert.ok(wrong > 0 && exact.red > 0 && exact.green > 0);
    assert.equal(
      await page.textContent("#wrong-count"),
      `${wrong} of ${exact.red + exact.green} wrong`,
    );
    assert.equal(textbook.red + textbook.blue, exact.red);
  }
});

pageTest("the address brings back the case", desktop, async (page) => {
  for (const view of ["explore", "microscope"]) {
    await page.click(`nav [value=${view}]`);
    if (view === "microscope") await page.click("text=Far away");
    const numbers = [-1e21, 0.30000000000000004, 7, 5e-324, 1, 2, 3];
    await type(page, numbers);
    await page.waitForURL(new RegExp(`${view}.*x1=-1e21.*&r=3(&|$)`));
    const shared = await page.context().newPage();
    await shared.goto(page.url());
    await shared.mouse.move(300, 300);
    await frames(shared);
    assert.deepEqual(await caseOn(shared), numbers);
    assert.equal(await shared.innerText("main"), await page.innerText("main"));
    await shared.close();
  }
});

pageTest(
  "a phone needs no sideways scrolling, and gets every device pixel",
  phone,
  async (page) => {
    for (const [view, canvas] of [
      ["trail", "#field"],
      ["microscope", "#overview"],
      ["explore", "#stage"],
    ]) {
      await page.click(`nav [value=${view}]`);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 340);
      assert.equal(await page.$eval(canvas, ({ width, clientWidth }) => width / clientWidth), 3);
    }
  },
);
