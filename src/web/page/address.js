// The address holds the state that is worth keeping, so a link, a reload, Back and Forward restore it.
import { firstCase, geometries, inputsOf } from "./case.js";
import { Problem, readInput, readInputs } from "./reading.js";
import { change, observers, show, state } from "./state.js";

/** @import { Case } from "./case.js" */

/** A circle has no use for these, but the user may come back to them. */
const ofImpactsAlone = /** @type {const} */ (["r1", "x4", "y4"]);

function hashOf() {
  const { view, case: c, zoom, time } = state;
  const fields = new URLSearchParams({ view });
  if (c.geometry !== "circle") fields.set("geometry", c.geometry);
  for (const [name, key] of inputsOf(c.geometry)) fields.set(name, `${c[key]}`.replace("+", ""));
  for (const key of c.geometry === "circle" ? ofImpactsAlone : []) {
    if (c[key] !== firstCase[key]) fields.set(key, `${c[key]}`.replace("+", ""));
  }
  if (zoom > 0) fields.set("zoom", `${zoom}`);
  if (time !== undefined) fields.set("time", `${time}`);
  return `#${fields}`;
}

/** Browsers refuse more than some 100 changes in 30 seconds. So a burst is free, and then they wait. */
const pace = { burst: 30, milliseconds: 500 };
let dueAt = -Infinity;
let timer = 0;

function write() {
  clearTimeout(timer);
  if (location.hash === hashOf()) return;
  dueAt = Math.max(dueAt, performance.now() - pace.burst * pace.milliseconds);
  if (dueAt < performance.now()) return writeNow();
  timer = window.setTimeout(write, dueAt - performance.now());
}

function writeNow() {
  dueAt += pace.milliseconds;
  history.replaceState(null, "", hashOf());
}

/** Back then returns to the case that this one replaces. @type {(c: Case, zoom?: number) => void} */
export function replaceCase(c, zoom = state.zoom) {
  writeNow();
  history.pushState(null, "", hashOf());
  show(c, { zoom });
  writeNow();
}

function read() {
  const fields = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B"));
  const upTo = (/** @type {string} */ name, /** @type {number} */ most) => {
    const number = Number(fields.get(name) ?? NaN);
    return number >= 0 && number <= most ? number : undefined;
  };
  const view = ["trail", "microscope"].find((name) => name === fields.get("view")) ?? "explore";
  const others = { view, zoom: Math.round(upTo("zoom", 52) ?? 0), time: upTo("time", 1) };
  const geometry = geometries.find((name) => name === fields.get("geometry")) ?? "circle";
  if (!inputsOf(geometry).some(([name]) => fields.has(name))) return change(others);
  try {
    const kept = ofImpactsAlone.filter((key) => fields.has(key));
    const rest = Object.fromEntries(
      kept.map((key) => [key, readInput(key, fields.get(key) ?? "")]),
    );
    show(
      readInputs({ ...firstCase, ...rest, geometry }, (name) => fields.get(name) ?? ""),
      others,
    );
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    change({ view, notice: `The address was not used: ${problem.message}` });
  }
}

export function keepAddress() {
  observers.push(write);
  addEventListener("hashchange", read);
  // After a gesture, the page may be left at once.
  for (const ending of ["pointerup", "change", "beforeunload"]) {
    addEventListener(ending, () => location.hash === hashOf() || writeNow());
  }
  read();
}
