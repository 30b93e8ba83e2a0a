// A segment that follows the pointer, with the derivation drawn and listed.
import { shapesOf } from "./case.js";
import { element, say } from "./dom.js";
import { degrees, derive, drawFigure } from "./figure.js";
import { Frame } from "./frame.js";
import { distance, placeOf } from "./pen.js";

/** @import { Point } from "segcircle" */
/** @import { Case } from "./case.js" */
/** @import { Derivation } from "./figure.js" */
/** @import { View } from "./main.js" */
/** @typedef {"start" | "end" | "center" | "outline"} Handle */

/** @param {number} value */
const short = (value, digits = 5) => String(Number(value.toPrecision(digits)));

/** @param {Point} vector */
const pair = ({ x, y }) => `(${short(x)}, ${short(y)})`;

/** With digits enough to tell pixels apart. @type {(point: Point, frame: Frame) => string} */
function coordinates({ x, y }, { unit }) {
  const digits = Math.ceil(Math.log10(Math.max(Math.abs(x), Math.abs(y)) / unit)) + 1;
  return `(${[x, y].map((value) => short(value, Math.min(Math.max(digits, 5), 17))).join(", ")})`;
}

/** Never "5 > 5". @param {Derivation} derivation */
function comparison({ nearest: { distance: gap }, circle: { radius }, relation: { contact } }) {
  if (contact === "touch") return `${short(gap)} = ${short(radius)}`;
  if (gap === radius) return `${contact === "apart" ? "just over" : "just under"} ${radius}`;
  let digits = 5;
  while (short(gap, digits) === short(radius, digits)) digits++;
  return `${short(gap, digits)} ${contact === "apart" ? ">" : "<"} ${short(radius, digits)}`;
}

/** @type {(derivation: Derivation, frame: Frame) => void} */
function listSteps(derivation, frame) {
  const { projection, nearest, crossings, hit, angle } = derivation;
  const steps = [
    ["quiet", "Projection", `t = ${short(projection.t)}`],
    ["nearest", "Clamped", `t = ${short(nearest.t)}`],
    ["nearest", "Nearest", coordinates(nearest.point, frame)],
    ["nearest", "Distance", comparison(derivation)],
    ["hit", "First crossing", crossings[0] ? coordinates(crossings[0].point, frame) : "none"],
    ["hit", "Second", crossings[1] ? coordinates(crossings[1].point, frame) : "none"],
    ["normal", "Normal", hit ? pair(hit.normal) : "none"],
    ["reflected", "Reflected", hit ? pair(hit.reflected) : "none"],
    ["reflected", "Angle", hit ? degrees(angle) : "none"],
  ];
  const rows = steps.flatMap(([colour, name, value]) => {
    const term = Object.assign(document.createElement("dt"), { textContent: name });
    term.style.setProperty("--ink", `var(--${colour})`);
    return [term, Object.assign(document.createElement("dd"), { textContent: value })];
  });
  element("steps", HTMLElement).replaceChildren(...rows);
}

/** @param {Derivation} derivation */
function announce({ relation: { contact } }) {
  say("verdict", { apart: "Miss", touch: "Hit: just touching", overlap: "Hit" }[contact]);
  const colour = contact === "apart" ? "var(--miss)" : "var(--hit)";
  element("verdict", HTMLElement).style.setProperty("--ink", colour);
}

/** @type {(changed: () => void) => View} */
export function explore(changed) {
  const canvas = element("stage", HTMLCanvasElement);
  const follow = element("follow", HTMLInputElement);
  /** @type {Case} */
  let numbers = [-8, -1, 7, 4.2, 1, 0, 3.5];
  /** It stays put under the pointer. @type {Frame | undefined} */
  let frame;
  /** @type {{ handle: Handle, from: Point, hasMoved: boolean } | undefined} */
  let drag;

  const framed = () => (frame ??= new Frame(canvas, numbers));

  /** @type {(event: PointerEvent) => Handle} */
  function handleAt(event) {
    const { segment, circle } = shapesOf(numbers);
    const isMouse = event.pointerType === "mouse";
    const away = (/** @type {Point} */ point) => distance(placeOf(event), framed().toScreen(point));
    /** @type {[Handle, number][]} */
    const gaps = [
      ["end", isMouse && follow.checked ? Infinity : away(segment.end)],
      ["start", away(segment.start)],
      ["center", away(circle.center)],
      // A point on the outline wins over the outline.
      ["outline", Math.abs(away(circle.center) - circle.radius / framed().unit) + 6],
    ];
    const [handle, gap] = gaps.reduce((best, next) => (next[1] < best[1] ? next : best));
    return gap < (isMouse ? 14 : 26) ? handle : "end";
  }

  /** @type {(handle: Handle, place: Point) => void} */
  function move(handle, place) {
    if (handle === "outline") {
      const center = framed().toScreen(shapesOf(numbers).circle.center);
      numbers[6] = framed().tidy(distance(place, center) * framed().unit);
    } else {
      const { x, y } = framed().toPlane(place);
      numbers.splice({ start: 0, end: 2, center: 4 }[handle], 2, x, y);
    }
    changed();
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    drag = { handle: handleAt(event), from: placeOf(event), hasMoved: false };
    if (drag.handle === "end") move("end", drag.from);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    if (drag) {
      drag.hasMoved ||= distance(drag.from, placeOf(event)) > 3;
      if (drag.hasMoved) move(drag.handle, placeOf(event));
      return;
    }
    canvas.style.cursor = handleAt(event) === "end" ? "" : "grab";
    if (follow.checked) move("end", placeOf(event));
  });
  canvas.addEventListener("pointerup", (event) => {
    if (drag && event.pointerType === "mouse" && (drag.handle === "end" || !drag.hasMoved)) {
      follow.checked = false;
    }
  });
  canvas.addEventListener("lostpointercapture", () => (drag = undefined));

  return {
    getCase: () => numbers,
    setCase(given) {
      // An end that was typed or shared should survive the pointer's return.
      if (given[2] !== numbers[2] || given[3] !== numbers[3]) follow.checked = false;
      numbers = given;
      frame = undefined;
    },
    draw() {
      if (frame?.width !== canvas.clientWidth || frame.height !== canvas.clientHeight)
        frame = undefined;
      const derivation = derive(numbers);
      drawFigure(canvas, framed(), derivation);
      announce(derivation);
      listSteps(derivation, framed());
    },
  };
}
