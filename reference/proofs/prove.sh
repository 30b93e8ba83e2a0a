#!/usr/bin/env bash
# Checks the proofs, and that they assume nothing of their own. Usage: prove.sh BUILD_DIR
set -euo pipefail
proofs=$(dirname "$(readlink -f "$0")") build=$1
mkdir -p "$build"
cd "$build" # The tactics leave their caches here.

for name in Constants Geometry ErrorBound Machine Filter Assumptions; do
  echo "Checking $name.v"
  coqc -q -no-glob -Q "$build" Segcircle -o "$build/$name.vo" "$proofs/$name.v" >"$build/$name.log"
done

# Coq's reals, and so Flocq, rest on these four.
standard='ClassicalDedekindReals.sig_forall_dec
ClassicalDedekindReals.sig_not_dec
Classical_Prop.classic
FunctionalExtensionality.functional_extensionality_dep'
assumed=$(grep -o '^[^ ]*' "$build/Assumptions.log" | grep -vx 'Axioms:' | LC_ALL=C sort -u)
if [[ $assumed != "$standard" ]]; then
  printf 'The theorems assume more than the real numbers do:\n%s\n' "$assumed" >&2
  exit 1
fi
echo "Proved, from the axioms of the real numbers alone."
