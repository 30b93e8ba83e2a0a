// The published suites, for testing a function of one's own in Node.
import { readFileSync } from "node:fs";

const geometries = ["circle", "sphere", "moving_circle", "wall", "moving_sphere"];
const words = ["id", "family", "shape", "contact", "start", "end", "note"];

/** @type {(name: string, cell: string) => string | number | boolean | null} */
function valueOf(name, cell) {
  if (cell === "") return null;
  if (words.includes(name)) return cell;
  return name === "hit" || name === "approaching"
    ? cell === "1"
    : Number(cell.replace("inf", "Infinity"));
}

/** @type {typeof import("./suite.d.ts").suite} */
export function suite({ geometry = "circle", precision = "f64", shape = "segment" } = {}) {
  const choices = { geometry: geometries, precision: ["f64", "f32"], shape: ["segment", "ray"] };
  for (const [name, value] of Object.entries({ geometry, precision, shape })) {
    const known = choices[/** @type {keyof typeof choices} */ (name)];
    if (!known.includes(value))
      throw new RangeError(`segcircle: ${name} must be one of ${known.join(", ")}`);
  }
  const file = `suites/suite-${geometry === "circle" ? "" : `${geometry}-`}${precision}.csv`;
  const [names, ...rows] = readFileSync(new URL(file, import.meta.url), "utf8")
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
          inputs: cells.slice(names.indexOf("x1"), names.indexOf("gap")).map(Number),
        }),
    );
}
