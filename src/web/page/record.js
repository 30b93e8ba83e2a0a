// Pasted text as fields: a row with or without its header, names with values, a call, or a command.
import { isNumeric } from "./numbers.js";

/**
 * @typedef {object} CaseRecord
 * @property {Map<string, string>} named Empty, unless the text names its fields.
 * @property {string[]} fields The rest, in order.
 * @property {string} [geometry] As a command states it.
 * @property {boolean} isRay Whether a flag says so.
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

/** @param {string[]} lines @returns {[string, string][]} */
function namedIn(lines) {
  const text = lines.join("\n");
  if (/\bx1"?\s*[=:]/i.test(text)) {
    const pairs = text.matchAll(/\b(\w+)"?\s*[=:]\s*"?([^\s,;&")}]+(?:,\d+)?)/g);
    return [...pairs].map(([, name, value]) => [plainName(name), value]);
  }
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
  const bare = (called ?? text).replace(/[()[\]{}]/g, " ").trim();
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
  };
}
