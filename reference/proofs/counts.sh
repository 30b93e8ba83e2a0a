#!/usr/bin/env bash
# Checks each count that docs/evidence.md quotes. Usage: counts.sh BUILD_DIR, after prove.sh.
set -euo pipefail
root=$(dirname "$(readlink -f "$0")")/../.. build=$1
page=$(tr '\n' ' ' <"$root/docs/evidence.md")
status=0

quotes() {
  if [[ $page == *"$1"* ]]; then return; fi
  echo "docs/evidence.md should say '$1'" >&2
  status=1
}

# lines PATTERN START END FILE: how many match, from one line to the next that is like END.
lines() { sed -n "/$2/,/$3/p" "$4" | grep -c -- "$1"; }

source=$build/Source.v environments=$root/property_tests/environments
quotes "the $(grep -c 'Statements\.[at]' "$root/reference/proofs/Theorems.v") statements"
quotes "the $(grep -o '^[^ ]*' "$build/Theorems.log" | grep -cvx 'Axioms:') axioms"
quotes "each of $(lines '^|\|::$' '^Definition margin' '^nil' "$source") predicates"
quotes "on $(lines '::$' '^Definition interval_examples' '^nil' "$source") examples"
quotes "for $(grep -c '^proof = ' "$root/property_tests/mutants/mutants.toml") changes"
quotes "the $(lines echo '^likeliest_to_break()' '^}' "$environments/matrix.sh") builds"
quotes "each of these $(grep -oP '\|\| platforms=\(\K[^)]*' "$environments/platforms.sh" | wc -w),"
exit $status
