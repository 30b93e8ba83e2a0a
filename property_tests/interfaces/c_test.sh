#!/usr/bin/env bash
# Uses the installed C library through pkg-config and ctypes. Usage: c_test.sh SOURCE_DIR BINARY_DIR
set -euo pipefail
source=$1 binary=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

cmake --install "$binary" --prefix "$work/prefix" >/dev/null
PKG_CONFIG_PATH=$(dirname "$(find "$work/prefix" -name segcircle.pc)")
LD_LIBRARY_PATH=$(pkg-config --with-path "$PKG_CONFIG_PATH" --variable libdir segcircle)
export PKG_CONFIG_PATH LD_LIBRARY_PATH

for static in '' --static; do
  read -ra flags <<<"$static $(pkg-config --cflags --libs $static segcircle)"
  for example in 'main:(-4, 3)' 'spheres:(-2, 1, 2)' 'impacts:(4, 0)' 'walls:(4, 0)' 'scene:(-4, 3)' 'arcs:(-4, 3)'; do
    cc -std=c99 -pedantic -Wall -Wextra -Werror "$source/docs/examples/c/${example%:*}.c" "${flags[@]}" -o example
    ./example | grep -Fx "hit at ${example#*:}"
  done
done

shared=$LD_LIBRARY_PATH/libsegcircle_c.so
grep -o 'segcircle_[a-z_]*(' prefix/include/segcircle/segcircle.h | tr -d '(' | sort >declared
nm --defined-only --format=just-symbols -D "$shared" | sort | diff declared -
nm --defined-only --format=just-symbols -g "${shared%.so}.a" | grep -v -e '^_Z' -e '^$' | sort | diff declared -
# Every name of the first release is still there.
comm -23 <(sort "$source/property_tests/interfaces/released_c_names.txt") declared | diff /dev/null -
readelf -d "$shared" >dynamic
grep -F 'soname: [libsegcircle_c.so.1]' dynamic
if grep -F 'c++' dynamic; then exit 1; fi
if nm --undefined-only -D "$shared" | grep -e ' _Z' -e __gxx; then exit 1; fi

python3 "$source/docs/examples/c/from_python.py" | grep -x 1
python3 -B "$source/property_tests/interfaces/ctypes_test.py"
