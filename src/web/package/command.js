#!/usr/bin/env node
// The `segcircle` command, which runs the program that a released package carries.
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { constants } from "node:os";
import { fileURLToPath } from "node:url";

const platform = `${process.platform}-${process.arch}`;
const program = fileURLToPath(new URL(`bin/segcircle-${platform}`, import.meta.url));

if (existsSync(program)) {
  const child = spawn(program, process.argv.slice(2), { stdio: "inherit" });
  // The program stops its engine and removes its unfinished reports, so it must hear of these.
  for (const signal of /** @type {const} */ (["SIGINT", "SIGTERM", "SIGHUP"]))
    process.on(signal, () => child.kill(signal));
  child.on("error", (error) => {
    console.error(`segcircle: cannot run the program: ${error.message}`);
    process.exit(2);
  });
  child.on("exit", (status, signal) =>
    process.exit(signal ? 128 + constants.signals[signal] : status),
  );
} else {
  console.error(`segcircle: this package has the library, but no program for ${platform}.
To build one, get segcircle's source, and in its folder call: ./run --version
The program is then build/segcircle. docs/building.md lists what that needs.`);
  process.exitCode = 2;
}
