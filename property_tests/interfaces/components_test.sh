#!/usr/bin/env bash
# The package says which of its components there are. Usage: components_test.sh SOURCE_DIR BINARY_DIR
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

# Installing a component that does not exist copies nothing, so nothing need be built.
cmake -S "$source" -B bare -G Ninja -DSEGCIRCLE_BUILD_PROGRAM=OFF -DCMAKE_DISABLE_FIND_PACKAGE_hwy=ON
cmake --install bare --prefix "$work/unused" --component none 2>log
grep -F 'segcircle::batch is left out' log
