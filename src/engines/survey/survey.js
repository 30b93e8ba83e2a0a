// Audits each engine, and rewrites the tables in docs/survey.md.
// Usage: node survey.js PROGRAM BUILD_DIR
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

/**
 * @typedef {{name: string, convention: string, geometry?: string, precision?: string,
 *            tolerance?: number, command?: string[]}} Engine
 * @typedef {{kind: string, severity: string, cause: string | null, replay: string,
 *            message: string | null, end_fault?: string}} Failure
 * @typedef {{column: string, graded: number, exact: number, wrong: number,
 *            median_gap_ulps: number}} Grade
 * @typedef {{geometry: string, convention: string, precision: string, tolerance: number | null,
 *            totals: Record<string, number>, findings: {example: Failure}[], numbers: Grade[],
 *            notes: string[]}} Report
 * @typedef {{name: string, title: string, everywhere: Report, everyday: Report, suite: Report}} Result
 */

const [segcircle, build] = process.argv.slice(2);
const reports = join(build, "reports");
const page = new URL("../../../docs/survey.md", import.meta.url);

/** @param {string} name */
const native = (name) => [join(build, "src/engines/survey", `adapter_${name}`)];
/** @param {string} name */
const script = (name) => ["node", fileURLToPath(new URL("adapter.js", import.meta.url)), name];

/** An arc has no radius among its inputs. @type {(engine: Engine) => string[]} */
const everydaySizes = ({ geometry }) => [
  "--range",
  "0.01:1000",
  ...(geometry?.includes("arc") ? [] : ["--radius", "0.01:1000"]),
];

/** docs/survey.md gives the source of each convention and tolerance. @type {Engine[]} */
const engines = [
  { name: "textbook", convention: "disk" },
  { name: "CGAL", convention: "disk", command: native("cgal") },
  { name: "GEOS", convention: "disk", command: native("geos") },
  { name: "Boost.Geometry", convention: "disk", command: native("boost") },
  {
    name: "Box2D",
    convention: "cast",
    precision: "f32",
    tolerance: 3.5e-4,
    command: native("box2d"),
  },
  {
    name: "Box2D, swept",
    geometry: "wall",
    convention: "disk",
    precision: "f32",
    tolerance: 0.013,
    command: native("box2d_swept"),
  },
  {
    name: "Bullet",
    geometry: "sphere",
    convention: "cast",
    precision: "f32",
    tolerance: 0.01,
    command: native("bullet"),
  },
  { name: "Chipmunk", convention: "disk", command: native("chipmunk") },
  {
    name: "Chipmunk, thick",
    geometry: "wall",
    convention: "disk",
    command: native("chipmunk_thick"),
  },
  { name: "GLM", convention: "ray", tolerance: 2.3e-16, command: native("glm") },
  { name: "Phaser", convention: "disk", command: script("phaser") },
  { name: "planck", convention: "cast", tolerance: 3.2e-5, command: script("planck") },
  {
    name: "flatten-js",
    convention: "outline",
    tolerance: 1e-6,
    command: script("@flatten-js/core"),
  },
  {
    name: "flatten-js, arcs",
    geometry: "bulge_arc",
    convention: "outline",
    tolerance: 1e-6,
    command: script("@flatten-js/core:arc"),
  },
  { name: "three.js", geometry: "sphere", convention: "ray", command: script("three") },
  {
    name: "Rapier",
    convention: "disk",
    precision: "f32",
    command: script("@dimforge/rapier2d-compat"),
  },
  {
    name: "Rapier, swept",
    geometry: "wall",
    convention: "approach",
    precision: "f32",
    command: script("@dimforge/rapier2d-compat:castShape"),
  },
  { name: "cannon-es", geometry: "sphere", convention: "outline", command: script("cannon-es") },
  { name: "p2-es", convention: "outline", precision: "f32", command: script("p2-es") },
  { name: "PlayCanvas", geometry: "sphere", convention: "ray", command: script("playcanvas") },
];

/** Whole loops, which slide through a room. @type {Engine[]} */
const loops = [
  { name: "textbook", geometry: "room", convention: "approach" },
  {
    name: "Rapier, controller",
    geometry: "room",
    convention: "approach",
    precision: "f32",
    tolerance: 0.02,
    command: script("@dimforge/rapier2d-compat:controller"),
  },
];

/** @type {(engine: Engine, label: string, options: string[], input?: string) => Report} */
function audit(engine, label, options, input) {
  const { name, geometry = "circle", convention, precision = "f64", tolerance, command } = engine;
  const report = join(reports, `${name.replace(", ", "-")}-${label}`);
  rmSync(`${report}.json`, { force: true });
  const flags = {
    geometry,
    convention,
    precision,
    tolerance,
    jobs: availableParallelism(),
    json: `${report}.json`,
    html: `${report}.html`,
  };
  const words = Object.entries(flags).flatMap(([flag, value]) =>
    value ? [`--${flag}`, `${value}`] : [],
  );
  const { status } = spawnSync(
    segcircle,
    ["audit", ...words, ...options, ...(command ? ["--", ...command] : ["--engine", name])],
    { input, stdio: ["pipe", "ignore", "inherit"] },
  );
  if (status !== 0 && status !== 1) throw new Error(`the audit of ${name} did not finish`);
  return JSON.parse(readFileSync(`${report}.json`, "utf8"));
}

/** The header, and the rows of the engine's own shape. @type {(engine: Engine) => string} */
function suiteFor({ geometry = "circle", convention, precision = "f64" }) {
  const words = ["suite", "--geometry", geometry, "--precision", precision];
  const [header, ...rows] = `${execFileSync(segcircle, words)}`.trimEnd().split("\n");
  return [header, ...rows.filter((row) => row.includes(",ray,") === (convention === "ray"))].join(
    "\n",
  );
}

/** With its version. @type {(engine: Engine) => string} */
function titleOf({ name, command }) {
  const [program, ...words] = command ?? [];
  console.error(`Auditing ${name}`);
  return program ? `${name} (${`${execFileSync(program, [...words, "--version"])}`.trim()})` : name;
}

/** @type {(failure: Failure) => string} */
const inputsOf = ({ replay }) => `\`${replay.slice("echo ".length, replay.indexOf(" |"))}\``;

/** @type {(engine: Engine) => (string | number)[]} */
function loopRow(engine) {
  const title = titleOf(engine);
  const { totals, findings } = audit(engine, "rooms", [
    "--range",
    "0.01:1000",
    "--radius",
    "0.1:10",
  ]);
  const { example } = findings[0];
  return [
    title,
    engine.tolerance ?? "",
    totals.leaks,
    totals.sunk,
    totals.snags,
    inputsOf(example),
    `${example.end_fault}: ${example.message?.split(";")[0]}`,
  ];
}

/** @type {(engine: Engine) => Result} */
function survey(engine) {
  return {
    name: engine.name,
    title: titleOf(engine),
    everywhere: audit(engine, "everywhere", []),
    everyday: audit(engine, "everyday", everydaySizes(engine)),
    suite: audit(engine, "suite", [...everydaySizes(engine), "--cases", "-"], suiteFor(engine)),
  };
}

/** @type {(heading: string[], rows: (string | number)[][]) => string} */
const table = (heading, rows) =>
  [heading, heading.map(() => "---"), ...rows]
    .map((cells) => `| ${cells.map((cell) => `${cell}`.replaceAll("|", "\\|")).join(" | ")} |`)
    .join("\n");

/** @type {(result: Result) => (string | number)[]} */
function countsRow({ title, everywhere, everyday, suite }) {
  const { geometry, convention, precision, tolerance, totals } = everyday;
  return [
    title,
    `${geometry}, ${convention}, ${precision}`,
    tolerance ?? "",
    totals.gross_disallowed,
    totals.gross - totals.gross_disallowed,
    totals.wrong - totals.gross,
    totals.errors + totals.crashed + totals.timed_out,
    suite.totals.gross_disallowed,
    everywhere.totals.gross_disallowed,
  ];
}

/** The first two gross verdicts that were found. @type {(result: Result) => string[][]} */
const exampleRows = ({ name, everyday }) =>
  everyday.findings
    .map(({ example }) => example)
    .filter(({ kind, severity }) => severity === "gross" && kind !== "wrong_number")
    .slice(0, 2)
    .map((example) => [
      name,
      inputsOf(example),
      example.kind.replace("_", " "),
      example.cause ?? "none shows",
    ]);

/** @type {(result: Result) => string[][]} */
const safetyRows = ({ name, everyday }) =>
  everyday.notes.flatMap((note) => {
    const [, limits] = note.match(/none had a gross fault while (.*?)\.( |$)/) ?? [];
    return limits ? [[name, limits]] : [];
  });

/** @type {(result: Result) => (string | number)[][]} */
const gradeRows = ({ name, everyday }) =>
  everyday.numbers
    .filter(({ column }) => !/_[yz]$/.test(column))
    .map(({ column, graded, exact, wrong, median_gap_ulps }) => [
      name,
      `\`${column}\``,
      `${Math.round((100 * exact) / graded)}%`,
      Number(median_gap_ulps.toPrecision(2)),
      `${((100 * wrong) / graded).toFixed(1)}%`,
    ]);

mkdirSync(reports, { recursive: true });
const results = engines.map(survey);
const tables = [
  table(
    [
      "Engine",
      "Audited as",
      "Tolerance",
      "Gross",
      "Gross, but tolerated",
      "Other wrong",
      "Errors",
      "Suite rows that catch it",
      "Gross at all scales",
    ],
    results.map(countsRow),
  ),
  table(["Engine", "Inputs", "Fault", "Likely cause"], results.flatMap(exampleRows)),
  table(["Engine", "No case asked had a gross fault while"], results.flatMap(safetyRows)),
  table(
    ["Engine", "Number", "Exact", "Median gap, ulps", "Grossly wrong"],
    results.flatMap(gradeRows),
  ),
  table(
    ["Loop", "Tolerance", "Leaks", "Sunk", "Snags", "First example", "Its fault"],
    loops.map(loopRow),
  ),
];
let next = 0;
const text = readFileSync(page, "utf8").replace(
  /(?<=<!-- survey -->\n)[^]*?(?=<!-- end -->)/g,
  () => `${tables[next++]}\n`,
);
writeFileSync(page, text);
console.log(`${tables.join("\n\n")}\n\nThe full reports are in ${reports}`);

for (const { name, everyday, suite } of results) {
  if (everyday.totals.gross_disallowed === 0 || suite.totals.gross_disallowed > 0) continue;
  console.error(`No row of the suite catches the gross faults of ${name}.`);
  process.exitCode = 1;
}
