#!/usr/bin/env bash
# The batch's screen refuses each flag that would break it, unless our CMake's flags follow.
set -euo pipefail
library=$(dirname "$(readlink -f "$0")")/../../src/library
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# compile COMPILER FLAGS...: for one SIMD target, which is quick.
compile() {
  "$1" -std=c++20 -O2 -DHWY_COMPILE_ONLY_STATIC -I"$library/include" -I"$library/batch" "${@:2}" \
    -c "$library/batch/screen.cpp" -o "$work/screen.o" 2>"$work/log"
}

fail() {
  cat "$work/log"
  echo "FAILED  $*"
  exit 1
}

accepts() {
  compile "$@" || fail "the batch is refused under $*"
  echo "ok      the batch accepts $*"
}

refuses() {
  if compile "$@" || ! grep -q 'error.*needs strict arithmetic' "$work/log"; then
    fail "the batch is not refused under $*"
  fi
  echo "ok      the batch refuses $*"
}

for compiler in g++ clang++-19; do
  refuses $compiler -ffast-math
  refuses $compiler -ffast-math -fno-finite-math-only
  refuses $compiler -ffinite-math-only
  refuses $compiler -funsafe-math-optimizations
  refuses $compiler -fassociative-math -fno-signed-zeros -fno-trapping-math
  accepts $compiler -Ofast -ffinite-math-only -funsafe-math-optimizations -fno-fast-math
  # It has no division, no zero whose sign matters, and a bound that allows for fusing.
  accepts $compiler -freciprocal-math -fno-signed-zeros -fno-trapping-math -ffp-contract=fast
done
refuses clang++-19 -D_M_FP_FAST # As MSVC has it under /fp:fast.
refuses clang++-19 -fno-honor-nans
refuses clang++-19 -fno-honor-infinities
accepts clang++-19 -fno-honor-nans -fno-honor-infinities -fno-fast-math
