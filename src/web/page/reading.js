// Numbers and whole cases from text, in the forms that the program reads. A problem is thrown.
import { geometries, inputsOf, withNumbers } from "./case.js";
import { Exact } from "./exact.js";

/** @import { Case } from "./case.js" */

export class Problem extends Error {
  /** @param {string} message @param {string} [input] The name of the one at fault. */
  constructor(message, input) {
    super(message);
    this.input = input;
  }
}

/** NaN for other text. @param {string} text */
export function numberIn(text) {
  const plain = text.trim().replaceAll("−", "-").toLowerCase();
  const decimal = /^([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)(f?)$/.exec(plain);
  if (decimal) return decimal[2] ? Math.fround(Number(decimal[1])) : Number(decimal[1]);
  const hex = /^([+-]?)0x(?=\.?[\da-f])([\da-f]*)\.?([\da-f]*)(?:p([+-]?\d+))?$/.exec(plain);
  if (!hex) return NaN;
  const [, sign, whole, fraction, exponent = "0"] = hex;
  const bits = BigInt(`0x${whole}${fraction}`);
  const size = new Exact(bits, Number(exponent) - 4 * fraction.length).toNumber();
  return sign === "-" ? -size : size;
}

/** @type {(name: string, text?: string) => number} */
export function readInput(name, text = "") {
  const number = numberIn(text);
  const refuse = (/** @type {string} */ cause) => new Problem(`${name} ${cause}.`, name);
  if (text.includes(",") && Number.isFinite(numberIn(text.replaceAll(".", "").replace(",", ".")))) {
    throw refuse("has a comma: write a decimal point, as in 4.5, and do not group thousands");
  }
  if (Number.isNaN(number)) throw refuse("must be a number, such as -1.5 or 2e9");
  if (!Number.isFinite(number)) throw refuse("is too large for a double");
  if (name.startsWith("r") && number < 0) throw refuse("must not be negative");
  return number;
}

/** @type {(c: Case, textOf: (name: string, index: number) => string | undefined) => Case} */
export function readInputs(c, textOf) {
  const numbers = inputsOf(c.geometry).map(([name], i) => readInput(name, textOf(name, i)));
  return withNumbers(c, c.geometry, numbers);
}

/** @param {string} line */
function fieldsOf(line) {
  const bare = line.replace(/[()[\]{}"']/g, " ").trim();
  const words = bare.split(/,?\s+/);
  if (/[;\t]/.test(bare)) return bare.replace(/;$/, "").split(/[;\t]/);
  // Between spaces, a comma inside a word is a decimal one, unless brackets make the word a point.
  if (words.length >= 7 || (words.length > 3 && bare === line.trim() && !/,\s/.test(bare)))
    return words.map((word) => word.replace(/,$/, ""));
  return bare.split(/\s*,\s*|\s+/);
}

/** Whether it is more than one input. @param {string} text */
export const isWholeCase = (text) => text.trim().split(/[\s,;&]+/).length > 3;

/** By name, from `x1=0`, JSON, or a header and a row. @param {string} text */
function namedIn(text) {
  const pairs = [...text.matchAll(/(\w+)"?\s*[=:]\s*"?([^\s,;&"}]+(?:,\d+)?)/g)];
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  const at = lines.findIndex((line) => /\bx1\b/i.test(line));
  const row = lines.slice(at + 1).find((line) => !line.startsWith("#"));
  const header = at < 0 ? [] : fieldsOf(lines[at].replace(/^#|\s*[([]\w+[)\]]/g, ""));
  const entries =
    row && at >= 0 && pairs.length < 7
      ? header.map((name, i) => [name, fieldsOf(row)[i]])
      : pairs.map((pair) => pair.slice(1));
  return new Map(
    entries.map(([name, value]) => [name.trim().toLowerCase().replace("radius", "r"), value]),
  );
}

/** `text` replaces the numbers of `c`. @type {(c: Case, text: string) => Case} */
export function readCase(c, text) {
  const [, stated] = /--geometry[ =](\w+)/.exec(text) ?? [];
  const rest = text.replace(/^.*query\s|--(geometry|svg)[ =]\S+|--json/g, "").trim();
  const named = namedIn(rest);
  const fields = fieldsOf(
    rest
      .split(/[\r\n]+/)
      .filter((line) => !line.startsWith("#"))
      .join(" "),
  );
  if ([8, 11].includes(fields.length) && /^[^\d+\-−.]/.test(fields[0])) fields.shift();
  const isCircle = named.has("x1") ? named.has("cx") : fields.length === 7;
  const geometry = geometries.find(
    (name) => name === (stated ?? named.get("geometry") ?? (isCircle ? "circle" : c.geometry)),
  );
  if (!geometry) throw new Problem("The page shows circles, moving circles and walls only.");
  if (named.has("x1")) return readInputs({ ...c, geometry }, (name) => named.get(name));
  const names = inputsOf(geometry).map(([name]) => name);
  if (fields.length === names.length) return readInputs({ ...c, geometry }, (_, i) => fields[i]);
  const advice =
    fields.length === 10
      ? " For ten, first choose a moving circle or a wall."
      : /\d,\d/.test(rest)
        ? " For a decimal comma, write a point."
        : "";
  throw new Problem(
    `A case is ${names.length} numbers, ${names.join(" ")}, not ${fields.length}.${advice}`,
  );
}
