#!/usr/bin/env bash
# Installs what a release publishes, away from the checkout and with no compiler, and audits an
# adapter with each. Usage: dist_test.sh DIST_DIR
set -euo pipefail
dist=$1
adapters=$(dirname "$(readlink -f "$0")")/../../docs/examples/adapters
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
cp "$adapters"/*.{py,mjs} .

# Debian's NumPy serves, so that nothing is fetched.
/usr/bin/python3 -m venv --system-site-packages venv
mkdir tools
for tool in node npm npx sh env grep rm ls; do ln -s "$(command -v "$tool")" tools/; done
ldd "$dist"/segcircle-linux-* >needs 2>&1 || true
export PATH=$work/tools
if command -v c++ cc g++ cmake; then exit 1; fi

# expect STATUS TEXT COMMAND...
expect() {
  local status=0
  "${@:3}" >out 2>&1 || status=$?
  if ((status != $1)) || ! grep -q "$2" out; then
    echo "FAILED  ${*:3}: status $status, and: $(<out)"
    exit 1
  fi
  echo "ok      ${*:3}"
}

# audits_with ADAPTER_RUNNER ADAPTER COMMAND...
audits_with() {
  expect 1 'Likely cause' "${@:3}" audit --count 100 --html report.html -- "$1" "$2"
  expect 0 'Cure: ' grep 'Cure: ' report.html
  rm report.html
  expect 0 PASSED "${@:3}" audit --count 100 --range 1e-6:1e6 --allow-ulps 16 -- "$1" "$2"
}

expect 0 'not a dynamic' grep . needs
audits_with node adapter.mjs "$dist"/segcircle-linux-*

venv/bin/pip install -q --no-index "$dist"/segcircle-*.whl
audits_with venv/bin/python adapter.py venv/bin/segcircle
rm venv/lib/*/site-packages/segcircle/bin/segcircle
expect 2 'To build one' venv/bin/segcircle audit
expect 0 True venv/bin/python -c 'import segcircle; print(segcircle.intersects((-1, 7), (7, 1), (0, 0), 5))'

echo '{}' >package.json
npm install --silent --offline --no-audit "$dist"/segcircle-*.tgz
audits_with node adapter.mjs npx --offline segcircle
rm node_modules/segcircle/bin/*
expect 2 'To build one' npx --offline segcircle audit
expect 0 true node --input-type=module -e \
  'import * as s from "segcircle"; console.log(s.isSegmentIntersectingCircle(-1, 7, 7, 1, 0, 0, 5))'
