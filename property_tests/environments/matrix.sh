#!/usr/bin/env bash
# Builds the suite's runner under each compiler and set of flags, and runs it.
# Usage: matrix.sh BUILD_DIR [all]
set -euo pipefail
# shellcheck source=property_tests/environments/toolchains.sh
source "$(dirname "$0")/toolchains.sh"

# Strict code, with its own copy of each inline function. Both compilers of a CPU share it.
prepare() {
  choose "$1"
  if [[ $2 == *walker* ]]; then compiler+=(-std=c++20); fi
  "${compiler[@]}" -O1 -fno-inline -c "$root/$2" -o "$build/strict-$1-$(basename "$2").o"
}

# check TOOLCHAIN FLAGS...: of two copies of a function, the linker keeps the first. So the flagged
# caller goes first with the strict library, and last with a plane and arcs that have the flags too. The plane
# uses every kind of number that the library has.
check() {
  local options=() strict=$build/strict-${1/clang/gcc} name="$*" objects
  local flagged=$build/${name//[ :]/_}
  choose "$1"
  if [[ $* == *=387* || $* == *=extended* ]]; then options=(--x87 --sample); fi
  if [[ $1 == *-arm || $2 == -O0 ]]; then options=(--sample); fi
  mkdir -p "$flagged"
  "${compiler[@]}" "${@:2}" -DCALLER=flagged_caller -c "$here/caller.cpp" -o "$flagged/caller.o"
  "${compiler[@]}" "${@:2}" -c "$root/src/library/source/plane.cpp" -o "$flagged/plane.o"
  "${compiler[@]}" "${@:2}" -c "$root/src/library/source/arcs.cpp" -o "$flagged/arcs.o"
  for objects in "$flagged/caller.o|$strict-caller.cpp.o|$strict-plane.cpp.o|$strict-arcs.cpp.o" \
    "$strict-caller.cpp.o|$flagged/caller.o|$flagged/plane.o|$flagged/arcs.o"; do
    IFS='|' read -ra objects <<<"$objects"
    "${compiler[@]}" "${@:2}" "${objects[@]}" "$strict"-{runner,space}.cpp.o -o "$flagged/runner"
    if ! "${emulator[@]}" "$flagged/runner" "${options[@]}" "$root"/reference/suite/*.csv; then
      echo "FAILED  $*"
      return 1
    fi
  done
  "${compiler[@]}" "${@:2}" "$root/src/library/scenes/moves.cpp" "$flagged/plane.o" \
    "$strict"-{walker,space,building,walks}.cpp.o -o "$flagged/walker"
  if ! "${emulator[@]}" "$flagged/walker"; then
    echo "FAILED  $*"
    return 1
  fi
  echo "ok      $*"
}

# `./run test` has -ffast-math on this CPU. These add approximate roots, with and without the fences.
likeliest_to_break() {
  echo "clang-arm -O2 -ffast-math -mrecip=sqrtd:1,divd:1"
  echo "gcc-arm -O2 -ffast-math -mlow-precision-sqrt -mlow-precision-div -DSEGCIRCLE_PORTABLE"
}

the_rest() {
  for toolchain in gcc clang; do
    echo "$toolchain -O0"
    echo "$toolchain -O3 -march=native -ffp-contract=off"
    echo "$toolchain -O3 -march=native -ffp-contract=fast"
    echo "$toolchain -O2 -ffast-math"
    echo "$toolchain -O3 -ffast-math -march=native -flto=auto"
    echo "$toolchain -O3 -ffast-math -march=native -DSEGCIRCLE_NO_FMA"
    echo "$toolchain -O2 -ffast-math -march=native -DSEGCIRCLE_PORTABLE"
    echo "$toolchain-arm -O2"
  done
  echo "clang-arm -O2 -ffast-math -mrecip=sqrtd:1,divd:1 -DSEGCIRCLE_PORTABLE"
  echo "gcc-arm -O2 -ffast-math -mlow-precision-sqrt -mlow-precision-div"
  echo "gcc -Ofast -march=native -fsingle-precision-constant"
  echo "clang -Ofast -march=native -Wno-deprecated-ofast"
  if [[ $(uname -m) == x86_64 ]]; then
    echo "gcc -O2 -mfpmath=387"
    echo "gcc -Ofast -mfpmath=387"
    echo "clang -O1 -ffp-eval-method=extended"
  fi
}

if [[ ${2-} == --call ]]; then
  "${@:3}"
  exit
fi
cd "$root"
# With this flag a sum of doubles is a long double, which neither braces nor std::min will narrow.
choose clang
"${compiler[@]}" -ffp-eval-method=extended -fsyntax-only src/library/{source,scenes,c}/*.cpp -std=c++20
cpus=(gcc-arm)
if [[ ${2-} == all ]]; then cpus+=(gcc); fi
for file in src/library/{source/{arcs,plane,space},scenes/{building,walks}}.cpp \
  property_tests/environments/{caller,runner,walker}.cpp; do
  printf "%s $file\n" "${cpus[@]}"
done | each_line prepare
{
  likeliest_to_break
  if [[ ${2-} == all ]]; then the_rest; fi
} | each_line check
