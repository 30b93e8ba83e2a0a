// The case to scale, with the derivation's steps beside it.
import { answerOf } from "./answer.js";
import { arcStepsOf } from "./arc_steps.js";
import { isImpact } from "./case.js";
import { arrowOf, element, made, onDrag, onPinch, say } from "./dom.js";
import { drawFigure, figureOf, momentOf } from "./figure.js";
import { Frame } from "./frame.js";
import { makeHandles } from "./handles.js";
import { clamped } from "./pen.js";
import { Plotter } from "./plotter.js";
import { withFault } from "./room/fault_figure.js";
import { change, state } from "./state.js";
import { stepsOf } from "./steps.js";

/** @import { Answer } from "./answer.js" */

const canvas = element("stage", HTMLCanvasElement);
const inset = element("inset", HTMLCanvasElement);
const follow = element("follow", HTMLInputElement);
const slider = element("time", HTMLInputElement);

/** @param {Answer} answer */
function figureNow(answer = answerOf(state.case)) {
  const [figure, fault] = [figureOf(answer, state.time), state.origin?.fault];
  return fault ? withFault(figure, fault) : figure;
}

const frameNow = () => state.frame ?? Frame.fitting(figureNow(), canvas);
const placeHandles = makeHandles(frameNow);

/** @param {MouseEvent} event */
const pointOf = ({ offsetX, offsetY }) =>
  frameNow().toPlane(offsetX - canvas.clientWidth / 2, canvas.clientHeight / 2 - offsetY);

/** The buttons close in on what the close-up shows, while that is in view. @param {number} factor */
function zoom(factor) {
  const frame = frameNow();
  const middle = figureNow().focus;
  const { x, y } = frame.toPixels(middle);
  const isInView =
    2 * x.abs().toNumber() < canvas.clientWidth && 2 * y.abs().toNumber() < canvas.clientHeight;
  change({ frame: frame.zoomed(factor, isInView ? middle : frame.middle) });
}

/** By the id of each button. @type {Record<string, { keys: string[], act: () => void }>} */
const tools = {
  "zoom-in": { keys: ["+", "="], act: () => zoom(2) },
  "zoom-out": { keys: ["-"], act: () => zoom(0.5) },
  fit: { keys: ["0"], act: () => change({ frame: undefined }) },
};
for (const [id, { act }] of Object.entries(tools))
  element(id, HTMLButtonElement).addEventListener("click", act);

canvas.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey) return;
  const way = arrowOf(event);
  if (way) change({ frame: frameNow().panned(20 * way.x, 20 * way.y) });
  Object.values(tools)
    .find(({ keys }) => keys.includes(event.key))
    ?.act();
});
canvas.addEventListener("wheel", (event) => {
  event.preventDefault();
  const steps = clamped(event.deltaY / 200, -1, 1);
  change({ frame: frameNow().zoomed(2 ** -steps, pointOf(event)) });
});
onDrag(canvas, () => {
  const frame = frameNow();
  change({ follows: false });
  return (x, y) => change({ frame: frame.panned(-x, -y) });
});
// On the whole picture, since a finger may land on a handle.
onPinch(element("drawing", HTMLElement), (factor, from, to) => {
  const frame = frameNow();
  const zoomed = frame.zoomed(factor, frame.toPlane(from.x, from.y));
  change({ frame: zoomed.panned(from.x - to.x, from.y - to.y) });
});
canvas.addEventListener("pointermove", (event) => {
  if (!state.follows || state.problem) return;
  const [frame, { x, y }] = [frameNow(), pointOf(event)];
  change({ case: { ...state.case, x2: frame.tidy(x), y2: frame.tidy(y) }, frame });
});
follow.addEventListener("change", () => change({ follows: follow.checked }));
slider.addEventListener("input", () => change({ time: slider.valueAsNumber }));
element("to-impact", HTMLButtonElement).addEventListener("click", () =>
  change({ time: undefined }),
);
element("to-nearest", HTMLButtonElement).addEventListener("click", () => {
  const answer = answerOf(state.case);
  if (!answer.isArc) change({ time: answer.closest.t.toNumber() });
});

/** @param {Answer} answer */
export function drawExplore(answer) {
  const figure = figureNow(answer);
  const frame = state.frame ?? Frame.fitting(figure, canvas);
  drawFigure(canvas, frame, figure);
  figure.drawShapes(new Plotter(inset, Frame.closeUp(figure, inset)));
  placeHandles(state.case, frame);
  say("gap", `Close-up: ${figure.caption}`);
  const pixels = answer.isArc ? 0 : answer.symbols.r2.over(frame.unit).toNumber();
  say(
    "too-small",
    pixels > 0 && pixels < 2 ? "The target's radius is too small to see at this scale." : "",
  );

  follow.checked = state.follows;
  element("timing", HTMLElement).hidden = !isImpact(answer.geometry);
  if (!answer.isArc) slider.valueAsNumber = momentOf(answer, state.time).t.toNumber();
  element("to-impact", HTMLElement).hidden = answer.contact === "apart";
  say("moment", figure.caption);

  const steps = answer.isArc ? arcStepsOf(answer) : stepsOf(answer);
  const rows = steps.map(([colour, name, working, result]) => {
    const row = made(
      "li",
      {},
      made("b", {}, name),
      made("small", {}, working),
      made("code", {}, result),
    );
    row.style.setProperty("--ink", `var(--${colour})`);
    return row;
  });
  element("steps", HTMLElement).replaceChildren(...rows);
}
