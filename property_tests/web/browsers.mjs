// The page, opened as a file in Chromium and in Firefox. Set CHROMIUM or FIREFOX to a browser that
// is not on the PATH.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";

const puppeteer = createRequire(new URL("../../src/web/", import.meta.url))("puppeteer-core");
const found = (name) => execFileSync("which", [name], { encoding: "utf8" }).trim();

export const address = new URL("../../build/web/index.html", import.meta.url).href;

/** Runs the program, and returns what it printed, whatever its status. */
export const program = (words, input = "") =>
  spawnSync(fileURLToPath(new URL("../../build/segcircle", import.meta.url)), words, {
    input,
    encoding: "utf8",
  }).stdout;

/** The header and the rows of a suite. */
export const suiteOf = (geometry) =>
  program(["suite", "--geometry", geometry]).trimEnd().split("\n");

const browsers = {
  Chromium: await puppeteer.launch({
    executablePath: process.env.CHROMIUM ?? found("chromium"),
    args: ["--no-sandbox"],
  }),
  Firefox: await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? found("firefox-esr"),
  }),
};
after(() => Promise.all(Object.values(browsers).map((browser) => browser.close())));

export const desktop = { width: 1300, height: 760 };
export const phone = { width: 360, height: 700 };

/** What a user does, and sees. */
class User {
  constructor(page) {
    this.page = page;
  }

  settle() {
    return this.page.evaluate(
      () => new Promise((done) => setTimeout(() => requestAnimationFrame(done), 30)),
    );
  }

  async open(hash) {
    await this.page.evaluate((hash) => (location.hash = hash), hash);
    await this.settle();
  }

  text(selector) {
    return this.page.$eval(selector, (node) => node.textContent);
  }

  isShown(selector) {
    return this.page.$eval(selector, (node) => node.checkVisibility({ visibilityProperty: true }));
  }

  /** Whether all of it can be seen, with no scrolling. */
  isOnScreen(selector) {
    return this.page.$eval(selector, (node) => {
      const { top, bottom, left, right } = node.getBoundingClientRect();
      const box = node.closest("aside")?.getBoundingClientRect() ?? { top: 0, bottom: innerHeight };
      const fits = top >= box.top && bottom <= box.bottom && left >= 0 && right <= innerWidth;
      return fits && bottom > top && node.checkVisibility({ visibilityProperty: true });
    });
  }

  /** From now on, `labels` gives where each word was last drawn on the picture. */
  watchLabels() {
    return this.page.evaluate(() => {
      const context = document.querySelector("#stage").getContext("2d");
      const { fillText, scale } = CanvasRenderingContext2D.prototype;
      // Each drawing begins by setting its scale.
      context.scale = (...size) => ((window.labels = {}), scale.apply(context, size));
      context.fillText = (text, ...at) => (
        (window.labels[text] = at), fillText.call(context, text, ...at)
      );
    });
  }

  labels() {
    return this.page.evaluate(() => window.labels);
  }

  async goBack() {
    const hash = await this.page.evaluate(() => [location.hash, history.back()][0]);
    await this.page.waitForFunction((hash) => location.hash !== hash, {}, hash);
    await this.settle();
  }

  /** The names of the fields that are marked as wrong. */
  marked() {
    return this.page.$$eval("[aria-invalid=true]", (inputs) => inputs.map(({ name }) => name));
  }

  geometry() {
    return this.page.$eval("#geometry", (select) => select.value);
  }

  numbers() {
    return this.page.$$eval("#fields input", (inputs) => inputs.map(({ value }) => Number(value)));
  }

  /** By name, each step's working and its result. */
  steps() {
    return this.page.$$eval("#steps li", (rows) =>
      Object.fromEntries(
        rows.map(({ children: [name, ...rest] }) => [
          name.textContent,
          rest.map((part) => part.textContent),
        ]),
      ),
    );
  }

  async type(name, text) {
    await this.page.$eval(`[name=${name}]`, (input) => (input.focus(), input.select()));
    await this.page.keyboard.press("Backspace");
    await this.page.keyboard.type(text);
  }

  paste(text, name = "y1") {
    const paste = (input, text) => {
      const event = new Event("paste", { bubbles: true, cancelable: true });
      input.dispatchEvent(Object.assign(event, { clipboardData: { getData: () => text } }));
    };
    return this.page.$eval(`[name=${name}]`, paste, text);
  }

  choose(text) {
    const find = (text) =>
      [...document.querySelectorAll("button")].find(
        (button) => button.checkVisibility() && button.textContent.includes(text),
      );
    return this.page.evaluateHandle(find, text).then((button) => button.click());
  }

  /** A place in an element, by fractions of its size. */
  placeIn(selector, across = 0.5, down = 0.5) {
    const place = (node, across, down) => {
      const { x, y, width, height } = node.getBoundingClientRect();
      return [Math.round(x + across * width), Math.round(y + down * height)];
    };
    return this.page.$eval(selector, place, across, down);
  }

  async withMouse(from, ...onward) {
    await this.page.mouse.move(...from);
    await this.page.mouse.down();
    for (const place of onward) await this.page.mouse.move(...place);
    await this.page.mouse.up();
  }

  async withFinger(from, ...onward) {
    await this.page.touchscreen.touchStart(...from);
    for (const place of onward) await this.page.touchscreen.touchMove(...place);
    await this.page.touchscreen.touchEnd();
    await this.settle();
  }

  /** A letter for each pixel, in rows: a hit's red, a miss's green, yellow, blue, white, or a dot. */
  async picture(selector) {
    const read = (canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      let letters = "";
      for (let i = 0; i < data.length; i += 4) {
        const [r, g, b, alpha] = data.subarray(i, i + 4);
        if (alpha < 25) letters += ".";
        else if (r > 2 * g) letters += "r";
        else if (g > 2 * r && g > 1.5 * b) letters += "g";
        else if (g > 2 * b && r > g) letters += "y";
        else if (b > 1.5 * r && b > 200) letters += "b";
        else letters += Math.min(r, g, b) > 215 && alpha > 200 ? "w" : ".";
      }
      return [letters, canvas.width];
    };
    const [letters, width] = await this.page.$eval(selector, read);
    const count = (letter) => letters.split(letter).length - 1;
    const column = (x) =>
      [...letters].filter((_, i) => i % width === Math.floor(x * width)).join("");
    return { count, column };
  }
}

/** A test in each browser, which also fails on any script error, and on any request. */
export function pageTest(name, viewport, body, makers = Object.keys(browsers)) {
  for (const maker of makers) {
    test(`${maker}: ${name}`, async () => {
      const page = await browsers[maker].newPage();
      const faults = [];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("request", (request) => /^https?:/.test(request.url()) && faults.push(request.url()));
      try {
        await page.setViewport({
          ...viewport,
          ...(viewport === phone && maker === "Chromium" && { hasTouch: true, isMobile: true }),
        });
        await page.goto(`${address}#view=explore`);
        await body(new User(page), page);
        assert.deepEqual(faults, []);
      } finally {
        await page.close();
      }
    });
  }
}

/** For a long run of cases, whose arithmetic is the same in any browser. */
export const sweepTest = (name, viewport, body) => pageTest(name, viewport, body, ["Chromium"]);
