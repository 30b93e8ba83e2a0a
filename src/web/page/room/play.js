// One loop's game: its ball, its points, and its faults so far.
import { isOutside, radius, start } from "./level.js";
import { isLost, leakIn, snagIn } from "./referee.js";
import { dot, lengthOf, minus, plus, withLength } from "./vectors.js";

/** @import { MovingCircle, Point, Vector } from "segcircle" */
/** @import { Loop, Way } from "./loops.js" */
/** @import { Fault } from "./referee.js" */
/** @typedef {{ place: Point, leak?: Fault, isLost?: boolean }} Body `leak` is how it came to be outside. */
/** @typedef {Body & { velocity: Vector, frames: number }} Shot */
/** @typedef {{ toward: Point } | { way: Vector }} Steering */

/** In a frame, which is a sixtieth of a second. */
const speeds = { ball: 0.12, shot: 0.17 };
const shotFrames = 600;
const shotsInFan = 24;
const mostShots = 10 * shotsInFan;

export class Play {
  /** @type {Body} */
  ball = { place: start };
  /** @type {Shot[]} */
  shots = [];
  /** @type {Fault[]} */
  faults = [];
  /** A ball that stays snagged counts once, until it has got away from here. @type {Point | undefined} */
  #snaggedAt;
  /** Where the ball began each of its last frames. @type {Point[]} */
  #lately = [];

  /** @param {Loop} loop */
  constructor(loop) {
    this.loop = loop;
  }

  /** @type {(from: Point, way: Vector) => void} */
  fire(from, way) {
    const fan = Array.from({ length: shotsInFan }, (_, i) => {
      const heading = Math.atan2(way.y, way.x) + 0.3 * (i / (shotsInFan - 1) - 0.5);
      return {
        place: from,
        velocity: withLength({ x: Math.cos(heading), y: Math.sin(heading) }, speeds.shot),
        frames: shotFrames,
      };
    });
    this.shots = [...this.shots, ...fan].slice(-mostShots);
  }

  /** The way in which this steers its ball. @param {Steering} steering */
  wayOf(steering) {
    return "way" in steering ? steering.way : minus(steering.toward, this.ball.place);
  }

  /** Plays one frame. @param {Steering} [steering] */
  advance(steering) {
    if (steering) this.#slide(steering);
    for (const shot of this.shots) this.#bounce(shot);
    this.shots = this.shots.filter(({ frames }) => frames > 0);
  }

  /** @param {Steering} steering */
  #slide(steering) {
    const { place } = this.ball;
    const way = this.wayOf(steering);
    const motion = withLength(way, Math.min(lengthOf(way), speeds.ball));
    const mover = { path: { start: place, end: plus(place, motion) }, radius };
    const taken = this.loop(mover, false);
    this.#follow(this.ball, mover, taken);
    if (this.ball.isLost) this.ball = { place: start };

    this.#lately = [...this.#lately, place].slice(-12);
    if (this.#snaggedAt && lengthOf(minus(place, this.#snaggedAt)) < radius) return;
    const snag = snagIn(mover, taken, this.#lately);
    this.#snaggedAt = snag?.place;
    if (snag) this.faults.push(snag);
  }

  /** @param {Shot} shot */
  #bounce(shot) {
    const mover = { path: { start: shot.place, end: plus(shot.place, shot.velocity) }, radius: 0 };
    const taken = this.loop(mover, true);
    for (const { normal } of taken.turns)
      shot.velocity = plus(shot.velocity, normal, -2 * dot(shot.velocity, normal));
    this.#follow(shot, mover, taken);
    // A lost one flies on for a second, to be seen.
    shot.frames = Math.min(shot.frames - 1, shot.isLost ? 60 : Infinity);
  }

  /** @type {(body: Body, mover: MovingCircle, taken: Way) => void} */
  #follow(body, mover, taken) {
    body.place = taken.end;
    if (body.isLost) return;
    body.leak = isOutside(taken.end) ? (body.leak ?? leakIn(mover, taken)) : undefined;
    if (!body.leak || !isLost(taken.end)) return;
    body.isLost = true;
    this.faults.push(body.leak);
  }
}
