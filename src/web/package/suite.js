// The published suites, for testing a function of one's own in Node.
import { readdirSync, readFileSync } from "node:fs";

import { fileOf, geometriesAmong } from "./suite_files.js";

const folder = new URL("suites/", import.meta.url);

/** A cell that reads as a number is one, but for the two verdicts. @type {(name: string, cell: string) => string | number | boolean | null} */
function valueOf(name, cell) {
  if (cell === "") return null;
  if (name === "hit" || name === "approaching") return cell === "1";
  const number = Number(cell.replace("inf", "Infinity"));
  return Number.isNaN(number) ? cell : number;
}

/** @type {typeof import("./suite.d.ts").suite} */
export function suite({ geometry = "circle", precision = "f64", shape = "segment" } = {}) {
  const choices = {
    geometry: geometriesAmong(readdirSync(folder)),
    precision: ["f64", "f32"],
    shape: ["segment", "ray"],
  };
  for (const [name, value] of Object.entries({ geometry, precision, shape })) {
    const known = choices[/** @type {keyof typeof choices} */ (name)];
    if (!known.includes(value))
      throw new RangeError(`segcircle: ${name} must be one of ${known.join(", ")}`);
  }
  const [names, ...rows] = readFileSync(new URL(fileOf(geometry, precision), folder), "utf8")
    .trim()
    .split("\n")
    // Only a note may hold a comma, and then it is quoted.
    .map((line) =>
      line.split(/,(?=(?:[^"]*"[^"]*")?[^"]*$)/).map((cell) => cell.replaceAll('"', "")),
    );
  return rows
    .filter((cells) => cells[names.indexOf("shape")] === shape)
    .map(
      (cells) =>
        /** @type {import("./suite.d.ts").Row} */ ({
          ...Object.fromEntries(names.map((name, i) => [name, valueOf(name, cells[i])])),
          inputs: cells.slice(names.indexOf("shape") + 1, names.indexOf("gap")).map(Number),
        }),
    );
}
