// Pasted text as fields: a row with or without its header, names with values, a call, or a command.
import { isNumeric } from "./numbers.js";

/**
 * @typedef {object} CaseRecord
 * @property {Map<string, string>} named Empty, unless the text names its fields.
 * @property {string[]} fields The rest, in order.
 * @property {string} [geometry] As a command states it.
 * @property {boolean} isRay Whether a flag says so.
 * @property {boolean} hasDirection Whether it has the library's ray, whose second pair is no point.
 */

/** The program allows 100 lines of title. */
const mostLines = 120;

/** @type {(line: string, separator: string) => string[]} */
const split = (line, separator) =>
  line
    .split(new RegExp(`(?:${separator})(?=(?:[^"]*"[^"]*")*[^"]*$)`))
    .map((field) => field.trim().replace(/^(["'])(.*)\1$/, "$2"));

const separators = ["[;\\t]", ",", ",?\\s+"];

/** The way of splitting that scores best. @type {(line: string, score: (fields: string[]) => number, more?: string[]) => string[]} */
const bestSplit = (line, score, more = []) =>
  [...separators, ...more]
    .map((separator) => split(line, separator))
    .reduce((best, next) => (score(next) > score(best) ? next : best));

/** @param {string[]} fields */
const numbersAmong = (fields) => fields.filter(isNumeric).length;

/** @param {string} name */
const plainName = (name) => name.toLowerCase().replace(/^radius$/, "r");

/** The package's points, and their names in a case. */
const namesOfPoints = { start: ["x1", "y1"], end: ["x2", "y2"], center: ["cx", "cy"] };

/** From the package's segment and circle, as JavaScript or JSON. A field that comes twice has no one value. @param {string} text @returns {[string, string][]} */
function nestedIn(text) {
  const valuesOf = (/** @type {string} */ name, within = text) =>
    [...within.matchAll(new RegExp(`\\b${name}"?\\s*:\\s*(\\{[^}]*|[^\\s,}]+)`, "g"))].map(
      ([, value]) => value,
    );
  const coordinates = Object.entries(namesOfPoints).flatMap(([point, names]) =>
    names.map((name, i) => [name, valuesOf(point).flatMap((fields) => valuesOf("xy"[i], fields))]),
  );
  const found = /** @type {[string, string[]][]} */ ([
    ...coordinates,
    ["r", valuesOf("radius")],
    ["z1", valuesOf("z")],
  ]);
  return found.flatMap(([name, values]) =>
    values.length === 1 || (name === "z1" && values.length > 0) ? [[name, values[0]]] : [],
  );
}

/** @param {string[]} lines @returns {[string, string][]} */
function namedIn(lines) {
  const text = lines.join("\n");
  if (/\bx1"?\s*[=:]/i.test(text)) {
    const pairs = text.matchAll(/\b(\w+)"?\s*[=:]\s*"?([^\s,;&")}]+(?:,\d+)?)/g);
    return [...pairs].map(([, name, value]) => [plainName(name), value]);
  }
  if (/\bx"?\s*:/.test(text)) return nestedIn(text);
  const at = lines.findIndex((line) => /\bx1\b/i.test(line));
  const row = lines.slice(at + 1).find((line) => !line.startsWith("#"));
  if (at < 0 || !row) return [];
  const withoutUnits = lines[at].replace(/^#\s*|\s*[([]\w+[)\]]/g, "");
  const header = bestSplit(
    withoutUnits,
    (names) => names.filter((name) => /^[xy][12]$/i.test(name)).length,
  );
  const values = bestSplit(row, numbersAmong);
  return header.map((name, i) => [plainName(name), values[i] ?? ""]);
}

/** @param {string[]} lines */
function fieldsIn(lines) {
  const rows = lines
    .filter((line) => !line.startsWith("#"))
    .map((line) => line.replace(/\s+(#|\/\/).*/, ""));
  // Rows with names are cases of their own, so the first is taken. Others are parts of one case.
  const hasName = /^[a-z][\w-]*,/i.test(rows[0] ?? "");
  const text = (hasName ? rows[0] : rows.join(" ")).replace(/;\s*$/, "");
  const [, called] = /^[^,(]*[a-z_]\w*\((.*)\)$/i.exec(text.trim()) ?? [];
  // A name before a bracket is a type's, as in `vec2(1, 2)` or `Circle{…}`.
  const bare = (called ?? text).replace(/\b(new )?[a-z_][\w:.]*[({]|[()[\]{}]/gi, " ").trim();
  // Brackets or lines may have parted the points, and then no comma is a decimal one.
  const isGrouped = bare !== text.trim() || rows.length > 1;
  return bestSplit(bare, numbersAmong, isGrouped ? ["[\\s,]+"] : []);
}

/** @param {string} text @returns {CaseRecord} */
export function recordIn(text) {
  const bare = text
    .replace(/^printf '%s\\n' (\S+) (\S+) \|.*/, "$1\n$2")
    .replace(/^\s*\(echo ([^;]*); echo ([^|]*)\) \|[^]*/, "$1\n$2")
    .replace(/^\s*echo ([^|]*)\|[^]*/, "$1")
    .replace(/^.*(segcircle|run) query\s|--(geometry|svg)[ =]\S+|--json/g, "");
  const lines = bare
    .split(/[\r\n]+/)
    .filter((line) => line.trim())
    .slice(0, mostLines);
  const isCommand = /(segcircle|run) (query|audit)\s/.test(text);
  const named = new Map(namedIn(lines));
  return {
    named,
    fields: named.size > 0 ? [] : fieldsIn(lines),
    geometry: /--geometry[ =](\w+)/.exec(text)?.[1] ?? (isCommand ? "circle" : undefined),
    isRay: /--convention[ =]ray\b/.test(text),
    hasDirection: /\bRay\s*[({]|\bdirection"?\s*:/.test(text),
  };
}
