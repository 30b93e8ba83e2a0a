// The buttons on the picture that move the case, by a drag or by the arrow keys.
import { Bow } from "./bow.js";
import { doublesBack, inputsOf } from "./case.js";
import { arrowOf, element, made, onDrag } from "./dom.js";
import { exact, vec } from "./exact.js";
import { clamped } from "./pen.js";
import { change, state } from "./state.js";

/** @import { Point } from "segcircle" */
/** @import { Case, Key } from "./case.js" */
/** @import { Vec } from "./exact.js" */
/** @import { Frame } from "./frame.js" */
/**
 * @typedef {object} Handle
 * @property {string} sign
 * @property {string} name
 * @property {Key} key It is shown for each geometry that has this input.
 * @property {boolean} [isOfSize] Whether it changes one number, and not a point.
 * @property {(c: Case, frame: Frame) => Point} place In pixels.
 * @property {(c: Case, frame: Frame, by: Point) => Partial<Case>} moved
 */

/** Keeps a radius's handle off its centre's. */
const leastPixels = 30;

/** @type {(frame: Frame, point: Vec) => Point} */
function pixelsOf(frame, point) {
  const { x, y } = frame.toPixels(point);
  return { x: x.toNumber(), y: y.toNumber() };
}

/** @type {(value: number, frame: Frame, pixels: number) => number} */
const shifted = (value, frame, pixels) =>
  pixels === 0 ? value : frame.tidy(exact(value).plus(frame.unit.times(exact(pixels))));

/** @type {(sign: string, name: string, x: Key, y: Key) => Handle} */
const ofPoint = (sign, name, x, y) => ({
  sign,
  name,
  key: x,
  place: (c, frame) => pixelsOf(frame, vec(c[x], c[y])),
  moved: (c, frame, by) => ({ [x]: shifted(c[x], frame, by.x), [y]: shifted(c[y], frame, by.y) }),
});

/** It lies to the right of its centre. @type {(key: Key, name: string, x: Key, y: Key) => Handle} */
const ofRadius = (key, name, x, y) => ({
  sign: key,
  name,
  key,
  isOfSize: true,
  place(c, frame) {
    const center = pixelsOf(frame, vec(c[x], c[y]));
    return {
      ...center,
      x: center.x + Math.max(exact(c[key]).over(frame.unit).toNumber(), leastPixels),
    };
  },
  moved: (c, frame, by) => ({ [key]: Math.max(shifted(c[key], frame, by.x), 0) }),
});

/** It lies at the arc's middle, and moves across the chord. @type {Handle} */
const ofBulge = {
  sign: "m",
  name: "the arc's middle, which sets its bulge",
  key: "bulge",
  place: (c, frame) => pixelsOf(frame, new Bow(c).middle),
  moved(c, frame, by) {
    const { chord } = new Bow(c);
    if (chord.dot(chord).sign === 0) return {};
    const rise = vec(by.x, by.y).dot(chord.turnedRight()).times(frame.unit).over(chord.dot(chord));
    const bulge = c.bulge + 2 * Number(rise.toNumber().toPrecision(3));
    return Number.isFinite(bulge) ? { bulge: Number(bulge.toPrecision(15)) } : {};
  },
};

const handles = [
  ofPoint("A", "the start", "x1", "y1"),
  ofPoint("B", "the end", "x2", "y2"),
  ofRadius("r1", "the mover's radius", "x1", "y1"),
  ofPoint("C", "the target's centre or start", "cx", "cy"),
  ofPoint("C′", "the target's end", "x4", "y4"),
  ofRadius("r", "the target's radius", "cx", "cy"),
  ofPoint("a", "the arc's start", "ax", "ay"),
  ofPoint("m", "a point of the arc", "mx", "my"),
  ofBulge,
  ofPoint("b", "the arc's end", "bx", "by"),
];

/** @param {() => Frame} frameNow */
export function makeHandles(frameNow) {
  const buttons = handles.map(({ sign, name, key, isOfSize, moved }) => {
    const className = isOfSize ? "handle radius" : "handle";
    const button = made("button", { className, value: key }, made("span", {}, sign));
    button.setAttribute("aria-label", `${sign}, ${name}: move it with the arrow keys`);

    // The frame is pinned, so that the picture holds still while the case moves.
    const start = () => {
      const [c, frame] = [state.case, frameNow()];
      return (/** @type {number} */ x, /** @type {number} */ y) => {
        const next = { ...c, ...moved(c, frame, { x, y }) };
        if (!doublesBack(next)) change({ case: next, frame, origin: undefined });
      };
    };
    onDrag(button, start);
    button.addEventListener("keydown", (event) => {
      const way = arrowOf(event);
      if (way) start()(2 * (isOfSize ? way.x + way.y : way.x), 2 * way.y);
    });
    return button;
  });
  element("handles", HTMLElement).append(...buttons);

  /** @type {(c: Case, frame: Frame) => void} */
  return (c, frame) =>
    handles.forEach(({ key, place }, i) => {
      const isInput = inputsOf(c.geometry).some(([, other]) => other === key);
      buttons[i].hidden = !isInput || (state.follows && key === "x2");
      if (buttons[i].hidden) return;
      const { x, y } = place(c, frame);
      const [left, top] = [x, -y].map(
        (pixels) => `calc(50% + ${clamped(pixels || 0, -1e4, 1e4)}px)`,
      );
      Object.assign(buttons[i].style, { left, top });
    });
}
