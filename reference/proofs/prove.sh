#!/usr/bin/env bash
# Checks the proofs against the library's source, and that they assume nothing of their own.
# Usage: prove.sh BUILD_DIR
set -euo pipefail
proofs=$(dirname "$(readlink -f "$0")") build=$1
mkdir -p "$build"
make -s -C "$build" -f "$proofs/Makefile" -j "$(getconf _NPROCESSORS_ONLN)"

# Coq's reals, and so Flocq, rest on these four.
standard='ClassicalDedekindReals.sig_forall_dec
ClassicalDedekindReals.sig_not_dec
Classical_Prop.classic
FunctionalExtensionality.functional_extensionality_dep'
assumed=$(grep -o '^[^ ]*' "$build/Theorems.log" | grep -vx 'Axioms:' | LC_ALL=C sort -u)
if [[ $assumed != "$standard" ]]; then
  printf 'The theorems assume more than the real numbers do:\n%s\n' "$assumed" >&2
  exit 1
fi

stated=$(grep -ohP "^Definition \K(the|any)_[\w']+" "$proofs"/{,Top}Statements.v)
diff <(echo "$stated") <(grep -oP "Statements\.\K(the|any)_[\w']+" "$proofs/Theorems.v")
echo "Proved all $(wc -l <<<"$stated") statements, from the axioms of the real numbers alone."
