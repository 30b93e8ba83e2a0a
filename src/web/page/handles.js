// The buttons on the picture that move the case, by a drag or by the arrow keys.
import { arrowOf, element, made, onDrag } from "./dom.js";
import { exact, vec } from "./exact.js";
import { change, state } from "./state.js";

/** @import { Case, Key } from "./case.js" */
/** @import { Frame } from "./frame.js" */

/** A radius's handle lies to the right of its centre. @type {{ sign: string, name: string, x: Key, y: Key, radius?: Key, isForImpacts?: boolean }[]} */
const handles = [
  { sign: "A", name: "A, the start", x: "x1", y: "y1" },
  { sign: "B", name: "B, the end", x: "x2", y: "y2" },
  {
    sign: "r1",
    name: "r1, the mover's radius",
    x: "x1",
    y: "y1",
    radius: "r1",
    isForImpacts: true,
  },
  { sign: "C", name: "C, the target's centre or start", x: "cx", y: "cy" },
  { sign: "C′", name: "C′, the target's end", x: "x4", y: "y4", isForImpacts: true },
  { sign: "r", name: "r, the target's radius", x: "cx", y: "cy", radius: "r" },
];

/** Keeps a radius's handle off its centre's. */
const leastPixels = 30;

/** @param {() => Frame} frameNow */
export function makeHandles(frameNow) {
  const buttons = handles.map(({ sign, name, x, y, radius }) => {
    const button = made(
      "button",
      { className: radius ? "handle radius" : "handle", value: radius ?? x },
      made("span", {}, sign),
    );
    button.setAttribute("aria-label", `${name}: move it with the arrow keys`);

    // The frame is pinned, so that the picture holds still while the case moves.
    const start = () => {
      const [c, frame] = [state.case, frameNow()];
      const shifted = (/** @type {Key} */ key, /** @type {number} */ pixels) =>
        pixels === 0 ? c[key] : frame.tidy(exact(c[key]).plus(frame.unit.times(exact(pixels))));
      return (/** @type {number} */ right, /** @type {number} */ up) => {
        const moved = radius
          ? { [radius]: Math.max(shifted(radius, right), 0) }
          : { [x]: shifted(x, right), [y]: shifted(y, up) };
        change({ case: { ...c, ...moved }, frame, notice: undefined });
      };
    };
    onDrag(button, start);
    button.addEventListener("keydown", (event) => {
      const way = arrowOf(event);
      if (way)
        start()(
          .../** @type {[number, number]} */ (
            radius ? [2 * (way.x + way.y), 0] : [2 * way.x, 2 * way.y]
          ),
        );
    });
    return button;
  });
  element("handles", HTMLElement).append(...buttons);

  /** @type {(c: Case, frame: Frame) => void} */
  return (c, frame) =>
    handles.forEach(({ x, y, radius, isForImpacts }, i) => {
      const place = frame.toPixels(vec(c[x], c[y]));
      const beside = radius
        ? Math.max(exact(c[radius]).over(frame.unit).toNumber(), leastPixels)
        : 0;
      const [left, top] = [place.x.toNumber() + beside, -place.y.toNumber()].map(
        (pixels) => `calc(50% + ${Math.max(-1e4, Math.min(pixels || 0, 1e4))}px)`,
      );
      Object.assign(buttons[i].style, { left, top });
      buttons[i].hidden =
        (isForImpacts && c.geometry === "circle") || (state.follows && x === "x2");
    });
}
