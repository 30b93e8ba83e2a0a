#!/usr/bin/env bash
# Builds the suite's runner under each compiler and set of flags, and runs it.
# Usage: matrix.sh BUILD_DIR
set -euo pipefail
here=$(dirname "$(readlink -f "$0")")
root=$here/../.. build=$1
cross=aarch64-linux-gnu

compiler_of() {
  case $1 in
    gcc) echo g++ ;;
    clang) echo clang++-19 ;;
    gcc-arm) echo "$cross-g++ -static" ;;
    clang-arm) echo "clang++-19 --target=$cross -static" ;;
  esac
}

# compile TOOLCHAIN DIRECTORY FLAGS...: a caller, and the whole library as one unit.
compile() {
  local compiler directory=$2
  read -ra compiler <<<"$(compiler_of "$1") -std=c++17 -c -I$root/src/library/include"
  mkdir -p "$directory"
  "${compiler[@]}" "${@:3}" "$here/caller.cpp" -o "$directory/caller.o"
  "${compiler[@]}" "${@:3}" "$build/library.cpp" -o "$directory/library.o"
}

prepare() {
  local compiler
  read -ra compiler <<<"$(compiler_of "$1")"
  compile "$1" "$build/$1" -O1 -fno-inline
  "${compiler[@]}" -std=c++17 -O1 -c -I"$root/src/library/include" "$here/runner.cpp" -o "$build/$1/runner.o"
}

# check TOOLCHAIN FLAGS...: of two copies of an inline function, the linker keeps the first. So the
# flagged code goes first with the strict library, and last with a library that has the flags too.
check() {
  local compiler emulator=() x87=() strict=$build/$1 flagged=$build/${*//[ :]/_} objects
  read -ra compiler <<<"$(compiler_of "$1")"
  if [[ $1 == *-arm ]]; then emulator=(qemu-aarch64); fi
  if [[ $* == *=387* || $* == *=extended* ]]; then x87=(--x87); fi
  compile "$1" "$flagged" "${@:2}" -DCALLER=flagged_caller
  for objects in "$flagged/caller.o|$strict/caller.o|$strict/library.o" \
    "$strict/caller.o|$flagged/caller.o|$flagged/library.o"; do
    IFS='|' read -ra objects <<<"$objects"
    "${compiler[@]}" "${@:2}" "${objects[@]}" "$strict/runner.o" -o "$flagged/runner"
    if ! "${emulator[@]}" "$flagged/runner" "${x87[@]}" "$root"/reference/suite/*.csv; then
      echo "FAILED  $*"
      return 1
    fi
  done
  echo "ok      $*"
}

environments() {
  for toolchain in gcc clang; do
    echo "$toolchain -O0"
    echo "$toolchain -O3 -march=native -ffp-contract=off"
    echo "$toolchain -O3 -march=native -ffp-contract=fast"
    echo "$toolchain -O2 -ffast-math"
    echo "$toolchain -O3 -ffast-math -march=native -flto=auto"
    echo "$toolchain -O2 -DSEGCIRCLE_PORTABLE"
    echo "$toolchain -O3 -ffast-math -march=native -DSEGCIRCLE_PORTABLE"
    echo "$toolchain -O3 -ffast-math -march=native -DSEGCIRCLE_NO_FMA"
    echo "$toolchain-arm -O2"
    echo "$toolchain-arm -O3 -ffast-math"
  done
  for code in -USEGCIRCLE_PORTABLE -DSEGCIRCLE_PORTABLE; do
    echo "clang-arm -O2 -ffast-math -mrecip=sqrtd:1,divd:1 $code"
    echo "gcc-arm -O2 -ffast-math -mlow-precision-sqrt -mlow-precision-div $code"
  done
  echo "gcc -Ofast -march=native -fsingle-precision-constant"
  echo "clang -Ofast -march=native -Wno-deprecated-ofast"
  if [[ $(uname -m) == x86_64 ]]; then
    echo "gcc -O2 -mfpmath=387"
    echo "gcc -Ofast -mfpmath=387"
    echo "clang -O1 -ffp-eval-method=extended"
  fi
}

if (($# > 1)); then
  "${@:2}"
  exit
fi
mkdir -p "$build"
printf '#include "%s"\n' "$root"/src/library/source/*.cpp >"$build/library.cpp"
each_line() { xargs -L 1 -P "$(getconf _NPROCESSORS_ONLN)" "$0" "$build" "$1"; }
printf '%s\n' gcc clang gcc-arm clang-arm | each_line prepare
environments | each_line check
