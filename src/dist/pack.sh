#!/usr/bin/env bash
# Gathers what a release publishes, from the standalone program and the JavaScript package.
# Usage: pack.sh BUILD_DIR
set -euo pipefail
root=$(dirname "$(readlink -f "$0")")/../..
build=$1 dist=$1/dist
program=$dist/segcircle-$(node -p 'process.platform + "-" + process.arch')

rm -rf "$dist"
mkdir -p "$dist"
cp "$build/segcircle_standalone" "$program"
"$root/src/python/run.sh" "$build/python" dist "$program" "$dist"

cp -r "$build/web/package" "$dist/package"
install -D -t "$dist/package/bin" "$program"
(cd "$dist/package" && npm pack --silent --offline --pack-destination .. >/dev/null)
rm -r "$dist/package"
printf '%s\n' "$dist"/*
