#!/usr/bin/env bash
# Builds and runs an example project, as a user with nothing but a compiler would.
# Usage: package_test.sh WAY SOURCE_DIR BINARY_DIR
set -euo pipefail
way=$1 source=$2 binary=$3
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

flags='-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Werror'
case $way in
  library/find_package | billiards | c | engine | scene)
    cmake --install "$binary" --prefix "$work/prefix"
    "$work/prefix/bin/segcircle" --version
    setting=-DCMAKE_PREFIX_PATH=$work/prefix
    ;;
  library/add_subdirectory)
    setting=--no-warn-unused-cli
    ;;
  library/fetch_content)
    git init -q -b main "$work/repository"
    cp -r "$source"/{CMakeLists.txt,src,reference} "$work/repository"
    git -C "$work/repository" add .
    git -C "$work/repository" -c user.name=test -c user.email=test@example.invalid \
      -c commit.gpgsign=false commit -qm snapshot
    setting=-DSEGCIRCLE_URL=file://$work/repository
    # The way above compiles the same sources, so this one tries their standard fallbacks.
    flags+=' -DSEGCIRCLE_PORTABLE'
    ;;
esac

alone=ON
if [[ $way == scene ]]; then alone=OFF; fi
cmake -S "$source/docs/examples/$way" -B "$work/build" -G Ninja "$setting" \
  -DCMAKE_DISABLE_FIND_PACKAGE_{Boost,hwy}="$alone" -DCMAKE_CXX_STANDARD=17 -DCMAKE_CXX_EXTENSIONS=OFF \
  -DCMAKE_CXX_FLAGS="$flags"
cmake --build "$work/build"
ctest --test-dir "$work/build" --output-on-failure --no-tests=error
if [[ $way == library/find_package ]]; then test -x "$work/build/against_reference"; fi

headers=$(ninja -C "$work/build" -t deps)
grep -qE 'segcircle/(types.hpp|segcircle.h)' <<<"$headers"
if [[ $alone == ON ]] && grep -E '/(hwy|boost|fmt|nlohmann|CLI)/' <<<"$headers"; then
  echo "The library must need no other library's headers." >&2
  exit 1
fi
