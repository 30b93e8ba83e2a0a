#!/usr/bin/env bash
# The package says which of its components there are, and only those who ask for the batch need Highway.
# Usage: components_test.sh SOURCE_DIR BINARY_DIR
set -euo pipefail
source=$1 binary=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

cmake --install "$binary" --prefix "$work/prefix" >/dev/null
cat >CMakeLists.txt <<'PROJECT'
cmake_minimum_required(VERSION 3.21)
project(user CXX)
find_package(segcircle REQUIRED COMPONENTS c ${ALSO} OPTIONAL_COMPONENTS suite ${MAYBE})
message("c=${segcircle_c_FOUND} suite=${segcircle_suite_FOUND} batch=${segcircle_batch_FOUND}")
PROJECT
# configure WITHOUT_HIGHWAY ALSO MAYBE
configure() {
  cmake -B build -G Ninja -DCMAKE_PREFIX_PATH="$work/prefix" -DCMAKE_DISABLE_FIND_PACKAGE_hwy="$1" \
    -DALSO="$2" -DMAYBE="$3" >log 2>&1
}

configure OFF '' batch
grep -x 'c=TRUE suite=TRUE batch=TRUE' log
configure ON '' batch
grep -x 'c=TRUE suite=TRUE batch=FALSE' log
if configure ON batch ''; then exit 1; fi
grep -F 'segcircle::batch is not installed' log

# From here on, configuring shows enough, so nothing is compiled.
# library WITHOUT_HIGHWAY [OPTION...]
library() {
  cmake -S "$source" -B library -G Ninja -DSEGCIRCLE_BUILD_PROGRAM=OFF \
    -DCMAKE_DISABLE_FIND_PACKAGE_hwy="$1" "${@:2}" >log 2>&1
}
# builds_batch BUILD_DIR
builds_batch() { [[ $(ninja -C "$1" -t commands all) == *screen.cpp* ]]; }

library ON
library OFF
if builds_batch library; then exit 1; fi
library OFF -DSEGCIRCLE_BUILD_BATCH=ON
builds_batch library
if library ON -DSEGCIRCLE_BUILD_BATCH=ON; then exit 1; fi
grep -F hwy log

mkdir parent
cat >parent/CMakeLists.txt <<PROJECT
cmake_minimum_required(VERSION 3.21)
project(parent CXX)
add_subdirectory("$source" segcircle)
add_executable(planner "$source/docs/examples/scene/planner.cpp")
target_link_libraries(planner PRIVATE segcircle::\${LINKED})
PROJECT
# parent WITHOUT_HIGHWAY LINKED
parent() {
  cmake -S parent -B parent/build -G Ninja -DCMAKE_DISABLE_FIND_PACKAGE_hwy="$1" -DLINKED="$2" >log 2>&1
}

parent ON segcircle
parent OFF segcircle
if builds_batch parent/build; then exit 1; fi
parent OFF batch
builds_batch parent/build
if parent ON batch; then exit 1; fi
grep -F 'install Highway' log
