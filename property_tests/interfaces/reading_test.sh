#!/usr/bin/env bash
# The example C++ adapter and the compiled-in suite read every double, under each standard library.
set -euo pipefail
root=$(dirname "$(readlink -f "$0")")/../..
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

mkdir -p "$work/segcircle/detail"
echo '"id,shape,x1,y1,gap,gap_ulps", "first,segment,5e-324,0.1,0,inf"' |
  tee "$work"/segcircle/detail/suite_f{64,32}.inc >/dev/null
cat >"$work/suite.cpp" <<'PROGRAM'
#include <segcircle/detail/suite_rows.hpp>
int main() {
  using namespace segcircle::detail;
  const SuiteRow row = suite_rows(false, "first").at(0);
  return row.inputs() == std::vector{5e-324, 0.1} && number_in(row["gap_ulps"]) > 1e308 ? 0 : 1;
}
PROGRAM

for library in libstdc++ libc++; do
  clang++-19 -std=c++17 -stdlib=$library "$root/docs/examples/adapters/adapter.cpp" -o "$work/adapter"
  "$work/adapter" <<'CASES' | diff <(printf '%s\n' 1 0 1) -
5e-324 0 1 0 0 0 1
-2.225073858507201e-308 2 1 2 0 -0 1
0 0 0 0 0 0 1.7976931348623157e+308
CASES
  clang++-19 -std=c++17 -stdlib=$library -I"$work" -I"$root/reference/suite/include" \
    "$work/suite.cpp" -o "$work/suite"
  "$work/suite"
  echo "ok      the example adapter and the suite's rows, with $library"
done
