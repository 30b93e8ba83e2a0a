#!/usr/bin/env bash
# The example C++ adapter reads every double, under each standard library.
set -euo pipefail
adapters=$(dirname "$(readlink -f "$0")")/../../docs/examples/adapters
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

for library in libstdc++ libc++; do
  clang++-19 -std=c++17 -stdlib=$library "$adapters/adapter.cpp" -o "$work/adapter"
  "$work/adapter" <<'CASES' | diff <(printf '%s\n' 1 0 1) -
5e-324 0 1 0 0 0 1
-2.225073858507201e-308 2 1 2 0 -0 1
0 0 0 0 0 0 1.7976931348623157e+308
CASES
  echo "ok      the example adapter, with $library"
done
