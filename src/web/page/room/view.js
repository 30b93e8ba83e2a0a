// The room: the same steering and the same shots, played by the library and by the usual loop.
import { replaceCase } from "../address.js";
import { withNumbers } from "../case.js";
import { element, made, say } from "../dom.js";
import { change, skins, state } from "../state.js";
import { drawPlay, mappingOf } from "./drawing.js";
import { exactLoop, usualLoop } from "./loops.js";
import { Play } from "./play.js";
import { tourAt } from "./tour.js";
import { lengthOf, minus, plus } from "./vectors.js";

/** @import { Point, Vector } from "segcircle" */
/** @import { Steering } from "./play.js" */
/** @import { Fault } from "./referee.js" */

const frameTime = 1000 / 60;

/** @type {Record<string, Vector>} */
// prettier-ignore
const waysOfKeys = {
  ArrowLeft: { x: -1, y: 0 }, ArrowRight: { x: 1, y: 0 }, ArrowUp: { x: 0, y: 1 }, ArrowDown: { x: 0, y: -1 },
  KeyA: { x: -1, y: 0 }, KeyD: { x: 1, y: 0 }, KeyW: { x: 0, y: 1 }, KeyS: { x: 0, y: -1 },
};

const sides = ["exact", "usual"].map((id) => ({
  id,
  canvas: element(`${id}-room`, HTMLCanvasElement),
}));
const slider = element("skin", HTMLInputElement);
const list = element("faults", HTMLElement);
const pause = element("pause", HTMLButtonElement);

/** @param {number} skin */
const newGame = (skin) => ({
  skin,
  plays: [new Play(exactLoop), new Play(usualLoop(skin))],
  frame: 0,
  listed: [0, 0],
});

let game = newGame(state.skin);
let isTouring = true;
let isPaused = matchMedia("(prefers-reduced-motion: reduce)").matches;
/** Where the pointer is held. @type {Point | undefined} */
let target;
/** @type {Set<string>} */
const heldKeys = new Set();
/** The way that the ball was last steered, which is the way that it fires. */
let aim = { x: 1, y: 0 };

/** @param {boolean} touring */
function restart(touring) {
  game = newGame(state.skin);
  isTouring = touring;
  list.replaceChildren();
}

function takeOver() {
  isTouring = isPaused = false;
}

/** Both fire from the library's ball, so that they get the same shots. */
function fire() {
  for (const play of game.plays) play.fire(game.plays[0].ball.place, aim);
}

/** @returns {(Steering & { fires?: boolean }) | undefined} */
function steeringNow() {
  if (isTouring) return tourAt(game.frame);
  if (target) return { toward: target };
  const way = [...heldKeys].reduce((sum, key) => plus(sum, waysOfKeys[key]), { x: 0, y: 0 });
  return lengthOf(way) > 0 ? { way } : undefined;
}

function advance() {
  const steering = steeringNow();
  const way = steering && game.plays[0].wayOf(steering);
  if (way && lengthOf(way) > 0.1) aim = way;
  if (steering?.fires) fire();
  for (const play of game.plays) play.advance(steering);
  game.frame++;
}

/** @param {number} side */
const nameOf = (side) => (side === 0 ? "segcircle" : `the usual loop, with a skin of ${game.skin}`);

/** @type {(fault: Fault, side: number) => void} */
function open(fault, side) {
  const { kind, mover, obstacle, account } = fault;
  const numbers = [mover.path, obstacle.axis].flatMap(({ start, end }, i) => [
    start.x,
    start.y,
    end.x,
    end.y,
    [mover, obstacle][i].radius,
  ]);
  const notice = `A ${kind} of ${nameOf(side)}: ${account} The steps below are the exact answer for that obstacle.`;
  replaceCase(withNumbers(state.case, "wall", numbers), {
    view: "explore",
    zoom: 0,
    origin: { notice, fault },
  });
}

function drawGame() {
  const steering = steeringNow();
  sides.forEach(({ id, canvas }, side) => {
    const { faults } = game.plays[side];
    drawPlay(
      canvas,
      game.plays[side],
      steering && "toward" in steering ? steering.toward : undefined,
    );
    for (const kind of ["leak", "snag"]) {
      const count = faults.filter((fault) => fault.kind === kind).length;
      say(`${id}-${kind}s`, `${count} ${kind}${count === 1 ? "" : "s"}`);
    }
    for (const fault of faults.slice(game.listed[side])) {
      const { kind, place } = fault;
      const textContent = `${side === 0 ? "segcircle" : "Usual loop"}: a ${kind} at (${place.x.toFixed(2)}, ${place.y.toFixed(2)})`;
      list.append(
        made(
          "li",
          {},
          made("button", { className: kind, textContent, onclick: () => open(fault, side) }),
        ),
      );
    }
    game.listed[side] = faults.length;
  });
  const label = isPaused ? "Play" : "Pause";
  if (pause.textContent !== label) pause.textContent = label;
}

let request = 0;
let playedUntil = 0;

/** Frames are a fixed length, so a game is the same on any screen. @param {number} now */
function animate(now) {
  request = state.view === "room" ? requestAnimationFrame(animate) : 0;
  if (!request) return;
  playedUntil = Math.max(playedUntil, now - 6 * frameTime);
  for (; playedUntil < now; playedUntil += frameTime) if (!isPaused) advance();
  drawGame();
}

sides.forEach(({ canvas }, side) => {
  /** @param {MouseEvent} event */
  const placeOf = ({ offsetX, offsetY }) => mappingOf(canvas).toLevel({ x: offsetX, y: offsetY });
  /** A short press on a mark opens it. A longer one only steers. @type {{ fault?: Fault, time: number }} */
  let press = { time: 0 };
  canvas.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    const place = (target = placeOf(event));
    const distanceTo = (/** @type {Fault} */ fault) =>
      lengthOf(minus(fault.place, place)) * mappingOf(canvas).scale;
    const [fault] = game.plays[side].faults
      .filter((fault) => distanceTo(fault) < 12)
      .sort((a, b) => distanceTo(a) - distanceTo(b));
    press = { fault, time: event.timeStamp };
    takeOver();
  });
  canvas.addEventListener("pointermove", (event) => {
    if (target && event.isPrimary) target = placeOf(event);
  });
  canvas.addEventListener("lostpointercapture", () => (target = undefined));
  canvas.addEventListener("click", ({ timeStamp }) => {
    if (press.fault && timeStamp - press.time < 300) open(press.fault, side);
  });
});

addEventListener("keydown", (event) => {
  const { code, target, altKey, ctrlKey, metaKey, repeat } = event;
  if (state.view !== "room" || target instanceof HTMLInputElement || altKey || ctrlKey || metaKey)
    return;
  const fires = code === "KeyF" || (code === "Space" && !(target instanceof HTMLButtonElement));
  if (!fires && !(code in waysOfKeys)) return;
  event.preventDefault();
  takeOver();
  if (!fires) heldKeys.add(code);
  else if (!repeat) fire();
});
addEventListener("keyup", ({ code }) => heldKeys.delete(code));
addEventListener("blur", () => heldKeys.clear());

slider.max = String(skins.length - 1);
slider.addEventListener("input", () => change({ skin: skins[slider.valueAsNumber] }));
element("fire", HTMLButtonElement).addEventListener("click", () => {
  takeOver();
  fire();
});
element("tour", HTMLButtonElement).addEventListener("click", () => {
  restart(true);
  isPaused = false;
});
pause.addEventListener("click", () => (isPaused = !isPaused));

export function drawRoom() {
  // Counts are of one skin.
  if (game.skin !== state.skin) restart(isTouring);
  slider.valueAsNumber = skins.indexOf(state.skin);
  slider.ariaValueText = String(state.skin);
  say("skin-size", state.skin);
  drawGame();
  request ||= requestAnimationFrame(animate);
}
