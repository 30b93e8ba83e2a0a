// The case to scale, with the derivation's steps beside it.
import { answerOf } from "./answer.js";
import { arrowOf, element, made, onDrag, say } from "./dom.js";
import { exact } from "./exact.js";
import { drawCloseUp, drawFigure, momentOf } from "./figure.js";
import { Frame } from "./frame.js";
import { makeHandles } from "./handles.js";
import { change, state } from "./state.js";
import { stepsOf } from "./steps.js";

/** @import { Answer } from "./answer.js" */
/** @import { Exact } from "./exact.js" */

const canvas = element("stage", HTMLCanvasElement);
const inset = element("inset", HTMLCanvasElement);
const follow = element("follow", HTMLInputElement);
const slider = element("time", HTMLInputElement);

const frameNow = () => state.frame ?? Frame.fitting(answerOf(state.case), canvas);
const placeHandles = makeHandles(frameNow);

/** @param {MouseEvent} event */
const pointOf = ({ offsetX, offsetY }) =>
  frameNow().toPlane(offsetX - canvas.clientWidth / 2, canvas.clientHeight / 2 - offsetY);

/** The buttons close in on the nearest point, while that is in view. @param {number} factor */
function zoom(factor) {
  const frame = frameNow();
  const { middle } = Frame.closeUp(answerOf(state.case), inset);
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
  const steps = Math.max(-1, Math.min(event.deltaY / 200, 1));
  change({ frame: frameNow().zoomed(2 ** -steps, pointOf(event)) });
});
onDrag(canvas, () => {
  const frame = frameNow();
  change({ follows: false });
  return (x, y) => change({ frame: frame.panned(-x, -y) });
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

/** @param {Exact} gap */
const gapText = (gap) => [`overlap ${gap.abs()}`, "exactly touching", `gap ${gap}`][gap.sign + 1];

/** @param {Answer} answer */
function timeText({ symbols, impact, closest }) {
  const { time } = state;
  if (time === undefined || time === impact?.t)
    return impact ? `t = ${impact.t}: the first touch` : `t = ${closest.t}: the nearest`;
  return `t = ${time}: ${gapText(symbols.at(exact(time)).distance.minus(symbols.r))}`;
}

/** @param {Answer} answer */
export function drawExplore(answer) {
  const frame = state.frame ?? Frame.fitting(answer, canvas);
  drawFigure(canvas, frame, answer, state.time);
  drawCloseUp(inset, Frame.closeUp(answer, inset), answer);
  placeHandles(state.case, frame);
  const pixels = answer.symbols.r2.over(frame.unit).toNumber();
  say("gap", `Close-up: ${gapText(answer.gap)}`);
  say(
    "too-small",
    pixels > 0 && pixels < 2 ? "The target's radius is too small to see at this scale." : "",
  );

  follow.checked = state.follows;
  element("timing", HTMLElement).hidden = answer.geometry === "circle";
  slider.valueAsNumber = state.time ?? momentOf(answer).toNumber();
  say("moment", timeText(answer));

  const rows = stepsOf(answer).map(([colour, name, working, result]) => {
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
