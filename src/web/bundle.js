// Writes segcircle.tgz and index.html beside segcircle.wasm. Usage: node bundle.js DIRECTORY VERSION
import { execFileSync } from "node:child_process";
import {
  copyFileSync,
  cpSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { buildSync } from "esbuild";

import { spell } from "./package/spelling.js";
import { split } from "./package/streams.js";
import { geometriesAmong } from "./package/suite_files.js";

const [directory, version] = process.argv.slice(2);
const folder = join(directory, "package");

/** @param {string} path */
const source = (path) => fileURLToPath(new URL(path, import.meta.url));

/** Runs describe.wasm, which prints the table of queries, and spells its names in camelCase. */
function describe() {
  let json = "";
  /** @param {number} address */
  function print(address) {
    const text = Buffer.from(memory.buffer, address);
    json += text.toString("utf8", 0, text.indexOf(0));
  }
  const module = new WebAssembly.Module(readFileSync(join(directory, "describe.wasm")));
  const { exports } = new WebAssembly.Instance(module, { env: { print } });
  const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  /** @type {() => void} */ (exports.describe)();
  return json.replace(/_([a-z])/g, (_, letter) => letter.toUpperCase());
}

function writeModule() {
  const table = join(directory, "segcircle.table.json");
  writeFileSync(table, describe());
  const spelt = join(directory, "segcircle.wasm.json");
  const wasm = new Uint8Array(readFileSync(join(directory, "segcircle.wasm")));
  writeFileSync(spelt, JSON.stringify(split(wasm).map(spell)));
  buildSync({
    entryPoints: [source("package/index.js")],
    outfile: join(folder, "segcircle.js"),
    alias: { "segcircle.wasm": spelt, "segcircle.table": table },
    bundle: true,
    format: "esm",
    minify: true,
    target: "es2020",
  });
}

function writeSuites() {
  cpSync(source("../../reference/suite"), join(folder, "suites"), {
    recursive: true,
    filter: (path) => /(suite|\.csv)$/.test(path),
  });
  const geometries = geometriesAmong(readdirSync(join(folder, "suites"))).map(
    (name) => `"${name}"`,
  );
  const types = readFileSync(source("package/suite.d.ts"), "utf8").replace(
    /type Geometry = .*/,
    `type Geometry = ${geometries.join(" | ")};`,
  );
  writeFileSync(join(folder, "suite.d.ts"), types);
}

function writePackage() {
  writeModule();
  writeSuites();
  for (const name of ["segcircle.d.ts", "suite.js", "suite_files.js", "command.js", "README.md"]) {
    copyFileSync(source(`package/${name}`), join(folder, name));
  }
  copyFileSync(source("../../LICENSE"), join(folder, "LICENSE"));
  cpSync(source("../../docs/recipes.md"), join(folder, "docs/recipes.md"));
  const manifest = {
    name: "segcircle",
    version,
    description: "Exact segment-circle tests",
    license: "MIT",
    type: "module",
    types: "./segcircle.d.ts",
    bin: { segcircle: "command.js" },
    exports: {
      ".": { types: "./segcircle.d.ts", default: "./segcircle.js" },
      "./suite": { types: "./suite.d.ts", default: "./suite.js" },
      "./suites/*": "./suites/*",
      "./package.json": "./package.json",
    },
    sideEffects: false,
    engines: { node: ">=20" },
  };
  writeFileSync(join(folder, "package.json"), JSON.stringify(manifest, null, 2));
  execFileSync("npm", ["pack", "--silent", "--offline"], { cwd: folder });
  renameSync(join(folder, `segcircle-${version}.tgz`), join(directory, "segcircle.tgz"));
}

// Browsers refuse modules to a page opened as a file, so everything goes inside it.
function writePage() {
  /** @param {string} path */
  const bundled = (path) =>
    buildSync({
      entryPoints: [source(path)],
      alias: { segcircle: join(folder, "segcircle.js"), "page.wasm": join(directory, "page.wasm") },
      loader: { ".wasm": "base64" },
      bundle: true,
      minify: true,
      write: false,
    }).outputFiles[0].text;
  const page = readFileSync(source("page/index.html"), "utf8")
    .replace(
      '<link rel="stylesheet" href="style.css" />',
      () => `<style>${bundled("page/style.css")}</style>`,
    )
    .replace(
      '<script src="main.js"></script>',
      () => `<script>${bundled("page/main.js")}</script>`,
    );
  writeFileSync(join(directory, "index.html"), page);
}

writePackage();
writePage();
