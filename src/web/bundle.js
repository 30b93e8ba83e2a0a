// Writes segcircle.tgz and index.html beside segcircle.wasm. Usage: node bundle.js DIRECTORY VERSION
import { execFileSync } from "node:child_process";
import { copyFileSync, cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { buildSync } from "esbuild";

import { spell } from "./package/spelling.js";

const [directory, version] = process.argv.slice(2);
const folder = join(directory, "package");

/** @param {string} path */
const source = (path) => fileURLToPath(new URL(path, import.meta.url));

function writePackage() {
  const spelt = join(directory, "segcircle.wasm.json");
  writeFileSync(spelt, JSON.stringify(spell(readFileSync(join(directory, "segcircle.wasm")))));
  buildSync({
    entryPoints: [source("package/index.js")],
    outfile: join(folder, "segcircle.js"),
    alias: { "segcircle.wasm": spelt },
    bundle: true,
    format: "esm",
    minify: true,
    target: "es2020",
  });
  for (const name of ["segcircle.d.ts", "suite.js", "suite.d.ts", "README.md"]) {
    copyFileSync(source(`package/${name}`), join(folder, name));
  }
  cpSync(source("../../reference/suite"), join(folder, "suites"), {
    recursive: true,
    filter: (path) => /(suite|\.csv)$/.test(path),
  });
  copyFileSync(source("../../LICENSE"), join(folder, "LICENSE"));
  const manifest = {
    name: "segcircle",
    version,
    description: "Exact segment-circle tests",
    license: "MIT",
    type: "module",
    types: "./segcircle.d.ts",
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
      alias: { segcircle: join(folder, "segcircle.js") },
      bundle: true,
      minify: true,
      write: false,
    }).outputFiles[0].text;
  const page = readFileSync(source("page/index.html"), "utf8")
    .replace(
      '<link rel="stylesheet" href="style.css">',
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
