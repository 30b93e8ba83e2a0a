#!/usr/bin/env bash
# Builds and runs the program with conda-forge's {fmt}, which is several versions ahead of Debian's.
# Usage: newest_fmt.sh BUILD_DIR
set -euo pipefail
root=$(dirname "$(readlink -f "$0")")/../..
build=$1

if ! command -v micromamba >/dev/null; then echo "This check needs micromamba." >&2 && exit 2; fi
if [[ ! -d $build/fmt/include ]]; then
  micromamba create -q -y -p "$build/fmt" --override-channels -c conda-forge 'fmt>=12' >&2
fi
cmake -S "$root" -B "$build/program" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=None \
  -Dfmt_DIR="$build/fmt/lib/cmake/fmt" >/dev/null
cmake --build "$build/program" --target segcircle_program | sed '/^\[/d'
ninja -C "$build/program" -t deps | grep -F "$build/fmt/include/fmt/format.h" >/dev/null
"$build/program/segcircle" audit --count 5 --html /dev/null | tail -n 1
echo "ok      the program, with conda-forge's {fmt}"
