// A scene's `slide` beside Rapier's character controller, in one level.
// Usage: node controllers.mjs BUILD_DIR
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

/** @import { Point, Wall } from "segcircle" */
/** @typedef {(place: Point, step: Point) => Point} Controller Where a character ends a frame. */

/** @type {typeof import("segcircle")} */
const { Scene, clearance } = await import(
  pathToFileURL(join(process.argv[2], "package/segcircle.js")).href
);
const rapier = createRequire(import.meta.url)("@dimforge/rapier2d-compat");
await rapier.init();

const radius = 0.4;
const frames = 100;
let seed = 1;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;

/** @type {(from: Point, angle: number, length: number) => Point} */
const toward = ({ x, y }, angle, length) => ({
  x: Math.fround(x + length * Math.cos(angle)),
  y: Math.fround(y + length * Math.sin(angle)),
});

// 125 closed rooms of eight thin walls, with sharp, blunt and reflex corners. Rapier keeps floats,
// so the corners are floats.
const middles = Array.from({ length: 125 }, (_, i) => ({
  x: 16 * (i % 12) - 88,
  y: 16 * Math.floor(i / 12) - 80,
}));
/** @type {Wall[]} */
const walls = middles.flatMap((middle) => {
  const corners = Array.from({ length: 8 }, (_, i) =>
    toward(middle, ((i + random() / 2) * Math.PI) / 4, 2 + 5 * random()),
  );
  return corners.map((start, i) => ({ axis: { start, end: corners[(i + 1) % 8] }, radius: 0 }));
});
const scene = new Scene([], walls);

/** Each walk holds one direction, at a tenth of a unit a frame. */
const walks = Array.from({ length: 1000 }, (_, i) => ({
  start: middles[i % middles.length],
  step: toward({ x: 0, y: 0 }, 2 * Math.PI * random(), 0.1),
}));

/** @type {Controller} */
const slide = (start, { x, y }) =>
  scene.slide({ path: { start, end: { x: start.x + x, y: start.y + y } }, radius }).end;

/** With the skin that Rapier's guide suggests, and set to slide on any slope. @returns {Controller} */
function rapierController() {
  const world = new rapier.World({ x: 0, y: 0 });
  for (const { axis } of walls)
    world.createCollider(rapier.ColliderDesc.segment(axis.start, axis.end));
  const ball = world.createCollider(rapier.ColliderDesc.ball(radius).setTranslation(0, 1000));
  world.step();
  const controller = world.createCharacterController(0.01);
  controller.setMaxSlopeClimbAngle(Math.PI);
  controller.setMinSlopeSlideAngle(0);
  controller.disableSnapToGround();
  return (place, step) => {
    ball.setTranslation(place);
    controller.computeColliderMovement(ball, step);
    const { x, y } = controller.computedMovement();
    return { x: Math.fround(place.x + x), y: Math.fround(place.y + y) };
  };
}

/** In microseconds a frame. @param {Controller} controller */
function timeOf(controller) {
  const began = performance.now();
  for (const { start, step } of walks) {
    for (let frame = 0, place = start; frame < frames; frame++) place = controller(place, step);
  }
  return ((performance.now() - began) * 1000) / (walks.length * frames);
}

/** Whether only one wall is near, and running along it would cover over a fifth of the step. @type {(place: Point, step: Point) => boolean} */
function isFreeToSlide(place, step) {
  const near = scene.findHits({ path: { start: place, end: place }, radius: radius + 0.15 });
  if (near.length !== 1) return near.length === 0;
  const { start, end } = walls[near[0]].axis;
  const [x, y] = [end.x - start.x, end.y - start.y];
  return Math.abs(x * step.x + y * step.y) / Math.hypot(x, y) > 0.02;
}

/** @param {Controller} controller */
function faultsOf(controller) {
  let [leaks, sunk, stuck] = [0, 0, 0];
  for (const { start, step } of walks) {
    for (let frame = 0, place = start; frame < frames; frame++) {
      const end = controller(place, step);
      leaks += +scene.anyHit({ start: place, end });
      sunk += +((scene.nearest({ center: end, radius })?.clearance ?? 0) < 0);
      stuck += +(clearance(place, end) < 0.002 && isFreeToSlide(place, step));
      place = end;
    }
  }
  return [leaks, sunk, stuck];
}

const contenders = { "`slide`": slide, [`Rapier ${rapier.version()}`]: rapierController() };
const rounds = Array.from({ length: 5 }, () => Object.values(contenders).map(timeOf));
console.log(
  "\n| Controller | µs a frame | Over ours | Leaks | Sunk | Stuck |\n|---|--:|--:|--:|--:|--:|",
);
Object.entries(contenders).forEach(([name, controller], i) => {
  const best = Math.min(...rounds.map((times) => times[i])).toFixed(2);
  const ratios = rounds.map((times) => times[i] / times[0]);
  const range = [Math.min(...ratios), Math.max(...ratios)].map((ratio) => ratio.toFixed(1));
  console.log(`| ${[name, best, range.join(" to "), ...faultsOf(controller)].join(" | ")} |`);
});
