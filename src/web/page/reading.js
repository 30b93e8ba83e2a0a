// A case from what was typed or pasted. A problem is thrown, and names its cause.
import { doublesBack, geometries, inputsOf, withNumbers } from "./case.js";
import { hasDecimalComma, isNumeric, numberIn } from "./numbers.js";
import { recordIn } from "./record.js";

/** @import { Case, Geometry } from "./case.js" */

export class Problem extends Error {
  /** The name of the field at fault. @type {string | undefined} */
  field;

  /** The geometries that the text could be read as. @type {Geometry[]} */
  choices = [];

  /** @param {string} message @param {Partial<Problem>} [details] */
  constructor(message, details) {
    super(message);
    Object.assign(this, details);
  }
}

const longestLine = 10_000;

/** @type {(name: string, text?: string) => number} */
export function readInput(name, text = "") {
  const refuse = (/** @type {string} */ cause) => new Problem(`${name} ${cause}.`, { field: name });
  if (text.length > longestLine) throw refuse("has over 10,000 characters");
  const number = numberIn(text);
  if (hasDecimalComma(text))
    throw refuse("has a comma: write a decimal point, as in 4.5, and do not group thousands");
  if (Number.isNaN(number)) throw refuse("must be a number, such as -1.5 or 2e9");
  if (!Number.isFinite(number))
    throw refuse(`is too large for a ${/f\s*$/i.test(text) ? "float" : "double"}`);
  if (name.startsWith("r") && number < 0) throw refuse("must not be negative");
  return number;
}

/** @type {(c: Case, textOf: (name: string, index: number) => string | undefined) => Case} */
export function readInputs(c, textOf) {
  const numbers = inputsOf(c.geometry).map(([name], i) => readInput(name, textOf(name, i)));
  const read = withNumbers(c, c.geometry, numbers);
  if (doublesBack(read))
    throw new Problem("The arc's three points are in line, and m is beyond an end.", {
      field: "mx",
    });
  return read;
}

/** Whether it is more than one input. @param {string} text */
export const isWholeCase = (text) => text.trim().split(/[\s,;&]+/, 4).length > 3;

/** @param {string} name */
function geometryNamed(name) {
  const geometry = geometries.find((known) => known === name);
  if (geometry) return geometry;
  throw new Problem(`The page cannot show the geometry ${name}. The program's query command can.`);
}

/** The columns that give away a geometry which the page lacks. */
const foreignColumns = { "in space": ["z1"], "of two arcs": ["ax2"], "of a room": ["ax", "dx"] };

/** Of the geometries that fit, the one that is on show, or the only one. @type {(fitting: Geometry[], shown: Geometry) => Geometry} */
function choose(fitting, shown) {
  // A ray has a circle's inputs, and is told from one by its shape.
  const choices = fitting.filter((geometry) => geometry !== "ray" || fitting.length === 1);
  if (fitting.includes(shown)) return shown;
  if (choices.length === 1) return choices[0];
  throw new Problem("These numbers fit more than one geometry. Which is it?", { choices });
}

/** @type {(named: Map<string, string>, shown: Geometry) => Geometry} */
function geometryOfColumns(named, shown) {
  for (const [what, columns] of Object.entries(foreignColumns)) {
    if (columns.every((column) => named.has(column)))
      throw new Problem(`The page cannot show a case ${what}. The program's query command can.`);
  }
  const missingFrom = (/** @type {Geometry} */ geometry) =>
    inputsOf(geometry).flatMap(([name]) => (named.has(name) ? [] : name));
  const fitting = geometries.filter((geometry) => missingFrom(geometry).length === 0);
  if (fitting.length > 0) return choose(fitting, shown);
  const [missing] = geometries.map(missingFrom).sort((a, b) => a.length - b.length);
  throw new Problem(`The case has no ${missing.join(", ")}.`);
}

/** Those that hold its inputs: a name may come before them, and a note after. @type {(fields: string[], shown: Geometry) => string[]} */
function inputsAmong(fields, shown) {
  const rest = fields.slice(Math.max(fields.findIndex(isNumeric), 0));
  const count = [...rest, ""].findIndex((field) => !isNumeric(field));
  const isWhole = geometries.some((geometry) => inputsOf(geometry).length === count);
  // A row as long as the case on show is that case, with a bad field.
  const hasBadField = rest.length === inputsOf(shown).length && isNumeric(rest.at(-1) ?? "");
  return isWhole && !hasBadField ? rest.slice(0, count) : rest;
}

/** It comes just before the inputs, or alone after them. Any other such word is part of a note. @param {string[]} fields */
function shapeAmong(fields) {
  const before = fields[fields.findIndex(isNumeric) - 1];
  const after = isNumeric(fields.at(-2) ?? "") ? fields.at(-1) : undefined;
  return [before, after].find((field) => /^(ray|segment)$/i.test(field ?? ""));
}

/** @type {(inputs: string[], geometry: Geometry, text: string) => Problem} */
function wrongCount(inputs, geometry, text) {
  const names = inputsOf(geometry).map(([name]) => name);
  const count = [...inputs, ""].findIndex((field) => !isNumeric(field));
  if (count < inputs.length && count < names.length)
    return new Problem(
      inputs[count] ? `“${inputs[count].slice(0, 40)}” is not a number.` : "A field is empty.",
    );
  const advice = [
    count > names.length && " If the row has other columns, paste its header with it.",
    /\d,\d/.test(text) && " If a number has a decimal comma, write a point.",
  ];
  return new Problem(
    `A case is ${names.length} numbers, ${names.join(" ")}, not ${count}.${advice.filter(Boolean).join("")}`,
  );
}

/** `text` replaces the numbers of `c`. `chosen` settles a geometry that it leaves open. @type {(c: Case, text: string, chosen?: Geometry) => Case} */
export function readCase(c, text, chosen) {
  if (text.split("\n", 120).some((line) => line.length > longestLine))
    throw new Problem("A line of that case has over 10,000 characters.");
  const { named, fields, ...flags } = recordIn(text);
  if (flags.hasDirection)
    throw new Problem(
      "That ray has a direction. The page takes a ray by two of its points, as in ray,x1,y1,x2,y2,cx,cy,r.",
    );
  // The id of a suite's row starts with its geometry, or for a circle with its precision.
  const ofSuite = /^(?:([a-z_]+)-)?f(?:32|64)-/.exec(named.get("id") ?? fields[0] ?? "");
  const name =
    chosen ?? flags.geometry ?? named.get("geometry") ?? (ofSuite && (ofSuite[1] ?? "circle"));
  const stated = name ? geometryNamed(name) : undefined;
  const shape = (named.get("shape") ?? shapeAmong(fields))?.toLowerCase();
  if (shape && shape !== "ray" && shape !== "segment")
    throw new Problem(`The shape must be segment or ray, not “${shape.slice(0, 40)}”.`);

  /** @param {Geometry} geometry */
  function withShape(geometry) {
    // Bare numbers keep a ray that is on show. A row with a header says when it is one.
    const isRay =
      shape === "ray" ||
      flags.isRay ||
      (geometry === "ray" && !shape && (!!stated || named.size === 0));
    if (geometry === "circle" || geometry === "ray")
      return { ...c, geometry: /** @type {Geometry} */ (isRay ? "ray" : "circle") };
    if (isRay)
      throw new Problem("That case is a ray, and the page shows a ray only against a circle.");
    return { ...c, geometry };
  }

  if (named.size > 0) {
    return readInputs(withShape(stated ?? geometryOfColumns(named, c.geometry)), (name) =>
      named.get(name),
    );
  }
  const found = inputsAmong(fields, stated ?? c.geometry);
  const inputs = ofSuite && stated ? found.slice(0, inputsOf(stated).length) : found;
  const fitting = (stated ? [stated] : geometries).filter(
    (geometry) => inputsOf(geometry).length === inputs.length,
  );
  if (fitting.length === 0) throw wrongCount(inputs, stated ?? c.geometry, text);
  // Nine numbers are more often a slip than an arc with a bulge, so that is only offered.
  if (!stated && fitting[0] === "bulge_arc" && c.geometry !== "bulge_arc")
    throw Object.assign(wrongCount(inputs, c.geometry, text), { choices: fitting });
  return readInputs(withShape(choose(fitting, c.geometry)), (_, i) => inputs[i]);
}
