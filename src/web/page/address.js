// The address holds the state that is worth keeping, so a link, a reload, Back and Forward restore it.
// Each change of view, and each edit of the case, such as a drag or a paste, is one entry of the history.
import { firstCase, geometries, inputsOf, keys } from "./case.js";
import { Problem, readInput, readInputs } from "./reading.js";
import { change, firstState, observers, show, skins, state, views } from "./state.js";

/** @import { Case, Geometry } from "./case.js" */
/** @import { State } from "./state.js" */

/** The geometry has no use for these, but the user may come back to them. @param {Geometry} geometry */
const otherKeys = (geometry) =>
  keys.filter((key) => !inputsOf(geometry).some(([, used]) => used === key));

/** @param {Case} c */
function fieldsOf(c) {
  const kept = otherKeys(c.geometry).filter((key) => c[key] !== firstCase[key]);
  const named = [...inputsOf(c.geometry), ...kept.map((key) => /** @type {const} */ ([key, key]))];
  const numbers = named.map(([name, key]) => `${name}=${c[key]}`.replace("+", ""));
  return [...(c.geometry === "circle" ? [] : [`geometry=${c.geometry}`]), ...numbers].join("&");
}

/** @param {State} shown */
function hashOf({ view, case: c, zoom, time, skin }) {
  const others = [
    zoom > 0 && `zoom=${zoom}`,
    time !== undefined && `time=${time}`,
    skin !== firstState.skin && `skin=${skin}`,
  ];
  return [`#view=${view}`, fieldsOf(c), ...others.filter(Boolean)].join("&");
}

/** Browsers refuse more than some 100 changes in 30 seconds. So a burst is free, and then they wait. */
const pace = { burst: 30, milliseconds: 500 };
let dueAt = -Infinity;
let timer = 0;

/** What the present entry is to hold. A broken link is left as it is, for its reader to mend. @type {State | undefined} */
let held;
let isEditing = false;
let isReading = false;

function writeNow() {
  clearTimeout(timer);
  if (!held || location.hash === hashOf(held)) return;
  dueAt += pace.milliseconds;
  history.replaceState(held.origin, "", hashOf(held));
}

function write() {
  if (isReading || (!held && state.problem)) return;
  const isEdited = !held || fieldsOf(held.case) !== fieldsOf(state.case);
  if ((isEdited && !isEditing) || held?.view !== state.view) {
    writeNow();
    history.pushState(state.origin, "", hashOf(state));
    isEditing = isEdited;
  }
  held = state;
  clearTimeout(timer);
  dueAt = Math.max(dueAt, performance.now() - pace.burst * pace.milliseconds);
  if (dueAt < performance.now()) writeNow();
  else timer = window.setTimeout(writeNow, dueAt - performance.now());
}

/** The next change of the case is an entry of its own. */
export function endEdit() {
  writeNow();
  isEditing = false;
}

/** Back then returns to the case that this one replaces. @type {(c: Case, others?: Partial<State>) => void} */
export function replaceCase(c, others) {
  endEdit();
  show(c, others);
  endEdit();
}

/** Throws for a broken link. @type {(fields: URLSearchParams) => Case} */
function caseIn(fields) {
  const name = fields.get("geometry") ?? "circle";
  const geometry = geometries.find((known) => known === name);
  if (!geometry) throw new Problem(`the page has no geometry “${name.slice(0, 40)}”.`);
  if (!inputsOf(geometry).some(([name]) => fields.has(name)))
    return fields.has("geometry") ? { ...firstCase, geometry } : state.case;
  const kept = otherKeys(geometry).filter((key) => fields.has(key));
  const rest = Object.fromEntries(kept.map((key) => [key, readInput(key, fields.get(key) ?? "")]));
  return readInputs({ ...firstCase, ...rest, geometry }, (name) => fields.get(name) ?? "");
}

function read() {
  const fields = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B"));
  const upTo = (/** @type {string} */ name, /** @type {number} */ most) => {
    const number = Number(fields.get(name) ?? NaN);
    return number >= 0 && number <= most ? number : undefined;
  };
  const view =
    views.find((name) => name === fields.get("view")) ?? (location.hash ? "explore" : "room");
  const skin = skins.find((known) => known === upTo("skin", 1)) ?? firstState.skin;
  clearTimeout(timer);
  isReading = true;
  try {
    show(caseIn(fields), {
      view,
      skin,
      origin: history.state ?? undefined,
      zoom: Math.round(upTo("zoom", 52) ?? 0),
      time: upTo("time", 1),
    });
    held = state;
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    change({
      view,
      problem: new Problem(
        `This link is broken: ${problem.message} Choose a preset, or edit a field.`,
      ),
    });
    held = undefined;
  }
  isReading = false;
  endEdit();
}

export function keepAddress() {
  observers.push(write);
  addEventListener("hashchange", read);
  // A press or a move of the focus begins an edit, and Enter in a field ends one.
  addEventListener("change", endEdit);
  for (const start of ["pointerdown", "focusin"])
    addEventListener(start, endEdit, { capture: true });
  // After a gesture, the page may be left at once.
  for (const ending of ["pointerup", "beforeunload"]) addEventListener(ending, writeNow);
  read();
}
