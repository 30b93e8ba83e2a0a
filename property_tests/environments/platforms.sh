#!/usr/bin/env bash
# Builds the whole library for other systems and CPUs, and requires the same bits of each.
# Usage: platforms.sh BUILD_DIR [PLATFORM...]
set -euo pipefail
# shellcheck source=property_tests/environments/toolchains.sh
source "$(dirname "$0")/toolchains.sh"
export WINEPREFIX=$build/wine WINEDEBUG=-all

check() {
  local library=$root/src/library work=$build/$1 options=() batch=()
  choose "$1"
  if [[ $1 == 32-bit ]]; then options=(--x87 --sample); fi
  if [[ $1 == big-endian ]]; then options=(--sample); fi
  mkdir -p "$work" && cd "$work"
  printf '#include "%s"\n' "$library"/{source,scenes}/*.cpp >library.cpp
  "${compiler[@]}" -O2 -w -c library.cpp "$here"/{caller,runner}.cpp
  "${compiler[@]}" -O2 -ffast-math -DCALLER=flagged_caller -c "$here/caller.cpp" -o flagged.o
  "${compiler[@]}" library.o caller.o flagged.o runner.o -o runner.exe

  # Highway's headers serve every platform, if no target is chosen at run time. They need GNU's
  # extensions or the real MSVC, so Microsoft mode has no batch.
  if [[ $1 != microsoft-mode ]]; then
    ln -sfn /usr/include/hwy hwy
    batch=(-DWITH_THE_BATCH -DHWY_COMPILE_ONLY_STATIC -isystem . "-I$library/batch" "$library"/batch/*.cpp)
  fi
  "${compiler[@]}" -std=c++20 -O2 "${batch[@]}" "$here/crowd.cpp" library.o -o crowd.exe
  "${compiler[@]}" -std=c++20 -O2 "$here/walker.cpp" library.o -o walker.exe

  if "${emulator[@]}" ./runner.exe "${options[@]}" "$root"/reference/suite/*.csv &&
    "${emulator[@]}" ./crowd.exe && "${emulator[@]}" ./walker.exe; then
    echo "ok      $1"
  else
    echo "FAILED  $1"
    return 1
  fi
}

if [[ ${2-} == --call ]]; then
  "${@:3}"
  exit
fi
platforms=("${@:2}")
((${#platforms[@]})) || platforms=(windows 32-bit big-endian libc++ microsoft-mode)
printf '%s\n' "${platforms[@]}" | each_line check
