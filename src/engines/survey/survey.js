// Audits each engine, and rewrites the tables in docs/survey.md.
// Usage: node survey.js PROGRAM BUILD_DIR
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/**
 * @typedef {{name: string, convention: string, precision?: string, command?: string[]}} Engine
 * @typedef {{kind: string, severity: string, gap_radii: number | string, cause: string | null,
 *            replay: string}} Failure
 * @typedef {{column: string, graded: number, exact: number, median_ulps: number | string,
 *            worst_ulps: number | string}} Grade
 * @typedef {{convention: string, precision: string, totals: Record<string, number>,
 *            failures: Failure[], numbers: Grade[]}} Report
 * @typedef {{name: string, version: string, everywhere: Report, everyday: Report}} Result
 */

const [segcircle, build] = process.argv.slice(2);
const reports = join(build, "reports");
const page = new URL("../../../docs/survey.md", import.meta.url);

/** @param {string} name */
const native = (name) => [join(build, "src/engines/survey", `adapter_${name}`)];
/** @param {string} name */
const script = (name) => ["node", fileURLToPath(new URL("adapter.js", import.meta.url)), name];

/** @type {Engine[]} */
const engines = [
  { name: "textbook", convention: "disk" },
  { name: "CGAL", convention: "disk", command: native("cgal") },
  { name: "GEOS", convention: "disk", command: native("geos") },
  { name: "Boost.Geometry", convention: "disk", command: native("boost") },
  { name: "Box2D", convention: "cast", precision: "f32", command: native("box2d") },
  { name: "Chipmunk", convention: "disk", command: native("chipmunk") },
  { name: "GLM", convention: "ray", command: native("glm") },
  { name: "Phaser", convention: "disk", command: script("phaser") },
  { name: "planck", convention: "cast", command: script("planck") },
  { name: "flatten-js", convention: "outline", command: script("@flatten-js/core") },
];

/** @type {(engine: Engine, label: string, options: string[]) => Report} */
function audit({ name, convention, precision = "f64", command }, label, options) {
  const report = join(reports, `${name}-${label}`);
  rmSync(`${report}.json`, { force: true });
  const { status } = spawnSync(
    segcircle,
    [
      ...["audit", "--convention", convention, "--precision", precision, ...options],
      ...[
        "--jobs",
        `${availableParallelism()}`,
        "--json",
        `${report}.json`,
        "--html",
        `${report}.html`,
      ],
      ...(command ? ["--", ...command] : ["--engine", name]),
    ],
    { stdio: ["ignore", "ignore", "inherit"] },
  );
  if (status !== 0 && status !== 1) throw new Error(`the audit of ${name} did not finish`);
  return JSON.parse(readFileSync(`${report}.json`, "utf8"));
}

/** @type {(engine: Engine) => Result} */
function survey(engine) {
  console.error(`Auditing ${engine.name}`);
  const [program, ...words] = engine.command ?? [];
  return {
    name: engine.name,
    version: program ? `${execFileSync(program, [...words, "--version"])}`.trim() : "",
    everywhere: audit(engine, "everywhere", []),
    everyday: audit(engine, "everyday", ["--range", "1e-6:1e6"]),
  };
}

/** @type {(heading: string[], rows: (string | number)[][]) => string} */
const table = (heading, rows) =>
  [heading, heading.map(() => "---"), ...rows]
    .map((cells) => `| ${cells.map((cell) => `${cell}`.replaceAll("|", "\\|")).join(" | ")} |`)
    .join("\n");

/** @type {(result: Result) => (string | number)[]} */
const countsRow = ({ name, version, everywhere, everyday: { convention, precision, totals } }) => [
  `${name} ${version}`.trim(),
  `${convention}, ${precision}`,
  totals.gross_false_hit,
  totals.gross - totals.gross_false_hit,
  totals.wrong - totals.gross,
  totals.errors + totals.crashed + totals.timed_out,
  everywhere.totals.gross,
];

/**
 * The shortest gross counterexample of each kind and likely cause.
 * @type {(result: Result) => string[][]}
 */
function exampleRows({ name, everyday }) {
  const rows = new Map();
  for (const { kind, severity, cause, replay } of everyday.failures) {
    if (severity !== "gross") continue;
    const numbers = `\`${replay.slice("echo ".length, replay.indexOf(" |"))}\``;
    const key = `${kind} ${cause}`;
    if (rows.has(key) && rows.get(key)[1].length <= numbers.length) continue;
    rows.set(key, [name, numbers, kind.replace("_", " "), cause ?? "none shows"]);
  }
  return [...rows.values()];
}

/** @type {(result: Result) => (string | number)[][]} */
const gradeRows = ({ name, everyday }) =>
  everyday.numbers
    .filter(({ column }) => !column.endsWith("_y"))
    .map(({ column, graded, exact, median_ulps, worst_ulps }) => [
      name,
      `\`${column}\``,
      `${Math.round((100 * exact) / graded)}%`,
      median_ulps,
      typeof worst_ulps === "number" ? worst_ulps.toExponential(0) : worst_ulps,
    ]);

mkdirSync(reports, { recursive: true });
const results = engines.map(survey);
const tables = [
  table(
    [
      "Engine",
      "Audited as",
      "Gross false hits",
      "Gross false misses",
      "Other wrong",
      "Errors",
      "Gross at all scales",
    ],
    results.map(countsRow),
  ),
  table(["Engine", "x1 y1 x2 y2 cx cy r", "Fault", "Likely cause"], results.flatMap(exampleRows)),
  table(["Engine", "Number", "Exact", "Median ulps", "Worst ulps"], results.flatMap(gradeRows)),
];
let next = 0;
const text = readFileSync(page, "utf8").replace(
  /(?<=<!-- survey -->\n)[^]*?(?=<!-- end -->)/g,
  () => `${tables[next++]}\n`,
);
writeFileSync(page, text);
console.log(`${tables.join("\n\n")}\n\nThe full reports are in ${reports}`);
