#!/usr/bin/env bash
# Runs each fuzzer, or those named, for MINUTES. New inputs and any failing one stay in the build
# directory. Usage: fuzz.sh BUILD_DIR MINUTES [NAME...]
set -euo pipefail
corpus=$(dirname "$0")/corpus build=$1 minutes=${2-}

seconds=$(LC_ALL=C awk -v m="$minutes" 'BEGIN { print m ~ /^[0-9.]+$/ ? int(m * 60 + 0.5) : 0 }')
if ((seconds == 0)); then
  echo "Usage: ./run fuzz MINUTES [NAME...], such as ./run fuzz 0.5" >&2
  exit 2
fi
names=("${@:3}")
if ((${#names[@]} == 0)); then
  names=("$build"/fuzz/fuzz_*)
  names=("${names[@]##*/fuzz_}")
fi

for name in "${names[@]}"; do
  found=$build/corpus/$name log=$build/$name.log
  mkdir -p "$found"
  if [[ $name == raw_bits ]]; then "$build/fuzz/write_seeds" "$found"; fi
  if ! "$build/fuzz/fuzz_$name" -max_total_time="$seconds" -max_len=512 -timeout=25 \
    -artifact_prefix="$build/$name-" "$found" "$corpus/$name" 2>"$log"; then
    tail -n 40 "$log" >&2
    exit 1
  fi
  echo "$name: $(tail -n 1 "$log")"
done
