#!/usr/bin/env bash
# Builds the wheel with tools from conda-forge, and then tests or times it.
# Usage: run.sh BUILD_DIR [test|bench], or run.sh BUILD_DIR dist PROGRAM OUTPUT_DIR
set -euo pipefail
root=$(dirname "$(readlink -f "$0")")/../..
build=$1 tools=$1/tools

if [[ ! -x $tools/bin/mypy ]]; then
  if ! command -v micromamba >/dev/null; then
    echo "./run python needs micromamba. To use the package, 'pip install .' is enough." >&2
    exit 2
  fi
  echo "Installing with micromamba, into $tools" >&2
  micromamba create -q -y -p "$tools" --override-channels -c conda-forge \
    python pip 'numpy>=2' scikit-build-core shapely dask-core pandas xarray pytest ruff mypy >&2
fi

rm -rf "$build/wheel" "$build/site"
"$tools/bin/pip" wheel -q --no-build-isolation --no-deps -C build-dir="$build/cmake" \
  -C cmake.define.SEGCIRCLE_CARRIED_PROGRAM="${3-}" -w "$build/wheel" "$root" >&2
"$tools/bin/pip" install -q --root-user-action=ignore --no-index --no-deps --target "$build/site" "$build"/wheel/*.whl >&2

cd "$root"
export PYTHONPATH=$build/site PYTHONDONTWRITEBYTECODE=1
case ${2-} in
  test)
    tests=(-m pytest -q -p no:cacheprovider -W error property_tests/python)
    "$tools/bin/python" "${tests[@]}"
    # The same wheel, under Debian's Python and its NumPy 1.24.
    /usr/bin/python3 "${tests[@]}" -k 'not dask and not labelled'
    git ls-files --cached --others --exclude-standard '*.py' '*.pyi' | xargs "$tools/bin/ruff" check -q
    PYTHONPATH='' "$tools/bin/mypy"
    ;;
  dist)
    cp "$build"/wheel/*.whl "$4"
    # From this, pip builds the library on any other platform.
    "$tools/bin/python" -c 'import sys, scikit_build_core.build as b; b.build_sdist(sys.argv[1])' "$4" >&2
    ;;
  bench) "$tools/bin/python" src/bench/python.py ;;
  *) echo "$build"/wheel/*.whl ;;
esac
