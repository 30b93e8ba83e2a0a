// All that the page shows. Controls change it, and views draw it.
import { firstCase } from "./case.js";

/** @import { Point } from "segcircle" */
/** @import { Case } from "./case.js" */
/** @import { Frame } from "./frame.js" */
/** @import { Problem } from "./reading.js" */
/** @import { Fault } from "./room/referee.js" */
/**
 * @typedef {object} State
 * @property {string} view
 * @property {Case} case The last one that was valid.
 * @property {Problem} [problem] With what is typed. While there is one, nothing is answered.
 * @property {{ notice: string, fault?: Fault }} [origin] Where the case came from.
 * @property {Frame} [frame] Without one, the picture fits the case.
 * @property {number} [time] Without one, the moment of the impact is shown.
 * @property {boolean} follows Whether B follows the pointer.
 * @property {number} zoom A microscope's cell is two to this power of ulps.
 * @property {Point} cell From the middle of the microscope.
 * @property {Point[]} stroke In fractions of the canvas, so that it survives a resize.
 * @property {number} skin That of the room's usual loop.
 */

export const views = ["room", "explore", "trail", "microscope"];

export const skins = [0, 1e-9, 1e-6, 0.001, 0.01, 0.03, 0.1];

/** @type {Readonly<State>} */
export const firstState = {
  view: "explore",
  case: firstCase,
  follows: false,
  zoom: 0,
  cell: { x: 0, y: 0 },
  stroke: [
    { x: 0.08, y: 0.82 },
    { x: 0.3, y: 0.42 },
    { x: 0.52, y: 0.68 },
    { x: 0.72, y: 0.3 },
    { x: 0.93, y: 0.16 },
  ],
  skin: 0,
};

export let state = firstState;

/** @type {(() => void)[]} */
export const observers = [];

/** @param {Partial<State>} changes */
export function change(changes) {
  state = { ...state, ...changes };
  for (const observer of observers) observer();
}

/** A case that was not dragged there is shown afresh. @type {(c: Case, others?: Partial<State>) => void} */
export function show(c, others = {}) {
  const afresh = { problem: undefined, origin: undefined, frame: undefined, time: undefined };
  change({ ...afresh, case: c, follows: false, cell: { x: 0, y: 0 }, ...others });
}
