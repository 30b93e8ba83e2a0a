#!/usr/bin/env bash
# The single header serves spheres with nothing linked, and links beside the compiled library.
# Usage: single_header_test.sh COMPILER SOURCE_DIR SINGLE_INCLUDE LIBRARY
set -euo pipefail
compiler=$1 source=$2 single=$3 library=$4
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

"$compiler" -std=c++17 -I"$single" -c "$source/docs/examples/library/spheres.cpp" -o spheres.o
"$compiler" spheres.o -o alone
./alone
"$compiler" spheres.o -Wl,--whole-archive "$library" -Wl,--no-whole-archive -o mixed
./mixed
