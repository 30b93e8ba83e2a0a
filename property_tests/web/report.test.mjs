// The audit's HTML report, as a browser draws it.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";

import { desktop, pageTest, phone, program } from "./browsers.mjs";

const folder = mkdtempSync(join(tmpdir(), "reports-"));
after(() => rmSync(folder, { recursive: true }));

let count = 0;
function reportOf(options, input) {
  const path = join(folder, `${count++}.html`);
  program(["audit", "--html", path, ...options.split(" ")], input);
  return pathToFileURL(path).href;
}

/** The straight strokes of the picture with this title, each with its colour, its length and its heading in degrees. */
const strokesIn = (page, title) =>
  page.$$eval(
    "figure > svg",
    (pictures, title) =>
      [
        ...pictures
          .find((picture) => picture.firstChild.textContent === title)
          .querySelectorAll("path"),
      ].map((path) => {
        const length = path.getTotalLength();
        const [from, to] = [0, length].map((at) => path.getPointAtLength(at));
        const heading = (Math.atan2(from.y - to.y, to.x - from.x) * 180) / Math.PI;
        return { colour: path.getAttribute("stroke"), length, heading };
      }),
    title,
  );

pageTest(
  "a close-up draws a crossing as two lines, at their true angle",
  desktop,
  async (_, page) => {
    for (const [numbers, angle] of [
      ["1 0 0 1 0 -1 0 1 1 0", 71.57],
      ["0 1 0 -1 0 -1 0 1 0 0", 90],
      ["1 1 0 0 0 -1 0 1 0 0", 45],
    ]) {
      const log = `x1 y1 x2 y2 r1 x3 y3 x4 y4 r2 hit\n${numbers} 0\n`;
      await page.goto(reportOf("--geometry wall --answers -", log));
      const [axis, path] = (await strokesIn(page, "Close-up")).filter(({ length }) => length > 100);
      const between = Math.abs(axis.heading - path.heading) % 180;
      assert.ok(Math.abs(Math.min(between, 180 - between) - angle) < 0.1, `${numbers}: ${between}`);
    }
  },
);

pageTest("a normal that is too long is drawn so, under the right one", desktop, async (_, page) => {
  const log = "x1 y1 x2 y2 cx cy r hit normal_x normal_y\n-10 3 10 3 0 0 5 1 -3.2 2.4\n";
  await page.goto(reportOf("--allow-number-ulps 16 --answers -", log));
  const strokes = await strokesIn(page, "The whole case");
  const [engines, right] = strokes.filter(({ colour }) => ["#f87171", "#7c3aed"].includes(colour));
  assert.equal(right.colour, "#7c3aed");
  assert.ok(Math.abs(engines.length / right.length - 4) < 0.01);
  assert.match(await page.$eval("figure", (figure) => figure.textContent), /4 times as long/);
});

pageTest(
  "on a phone every picture is whole, and a safe range is of the cases asked",
  phone,
  async (_, page) => {
    await page.goto(reportOf("--engine textbook --count 300 --range 0.01:1000"));
    assert.match(
      await page.$eval("ul", (list) => list.textContent),
      /Of the cases asked, none had a gross fault while/,
    );
    const pictures = await page.$$eval("figure > svg", (all) =>
      all.map((picture) => {
        const { width, right } = picture.getBoundingClientRect();
        return {
          title: picture.firstChild.textContent,
          fits: width > 250 && right <= picture.parentNode.getBoundingClientRect().right + 1,
        };
      }),
    );
    assert.ok(pictures.some(({ title }) => title === "Close-up"));
    assert.ok(pictures.every(({ fits }) => fits));
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= phone.width);
  },
);
