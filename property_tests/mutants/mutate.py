"""Plants each mistake of mutants.toml in a copy of the library, and names the check that kills it.

Usage: mutate.py [WORD], for the mutants with WORD in their names, or for "coverage" alone.
"""
import os
import re
import shutil
import subprocess
import sys

from branches import library_tests, report_branches
from planting import MUTANTS, ROOT, planted, require_that_all_apply

COPY = ROOT / "build/mutants/source"
BUILD = ROOT / "build/mutants/build"
SECONDS_FOR_A_CHECK = 240


def run(*command: object, timeout: float | None = None) -> subprocess.CompletedProcess[str]:
    return subprocess.run([str(word) for word in command], text=True, errors="replace",
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=timeout)


def must(*command: object) -> None:
    result = run(*command)
    if result.returncode != 0:
        sys.exit(result.stdout)


def killer() -> str | None:
    """The first check that fails, the quickest to build first."""
    suite = sorted((COPY / "reference/suite").glob("*.csv"))
    checks = {"suite_runner": [BUILD / "property_tests/suite_runner", *suite],
              "library_tests": library_tests(BUILD)}
    for target, command in checks.items():
        built = run("cmake", "--build", BUILD, "--target", target)
        if "static assertion failed" in built.stdout or "static_assert failed" in built.stdout:
            return "a static assertion"
        if built.returncode != 0:
            sys.exit(built.stdout)
        try:
            result = run(*command, timeout=SECONDS_FOR_A_CHECK)
        except subprocess.TimeoutExpired:
            return f"{target} hangs"
        if result.returncode == 0:
            continue
        if case := re.search(r"Wrong on ([^,(]*)", result.stdout):
            return f"the suite: {case[1].strip()}"
        failed = re.search(r"tests FAILED:\s+\d+ - (\S+)", result.stdout)
        return f"`{failed[1]}`" if failed else f"{target} crashes"
    return None


def broken_proof(name: str) -> str | None:
    """That file of the proofs, if it is the one that fails for the copy's source."""
    work = ROOT / "build/mutants/proofs"
    work.mkdir(exist_ok=True)
    result = run("make", "-s", f"-j{os.cpu_count()}", "-C", work,
                 "-f", COPY / "reference/proofs/Makefile", f"{name}.vo")
    if "cannot be traced" in result.stdout:
        return "the tracer"
    if result.returncode != 0 and f'/{name}.v", line' not in result.stdout:
        sys.exit(result.stdout)
    return f"`{name}.v`" if result.returncode != 0 else None


def try_mutant(mutant: dict[str, str]) -> str | None:
    path = COPY / "src/library" / mutant["file"]
    original = path.read_text()
    changed = planted(COPY, mutant)
    try:
        path.write_text(changed)
        return broken_proof(mutant["proof"]) if "proof" in mutant else killer()
    finally:
        path.write_text(original)


def report_mutants(word: str) -> bool:
    chosen = {name: mutant for name, mutant in MUTANTS.items() if word in name}
    if not chosen:
        sys.exit(f"No mutant has '{word}' in its name")
    if not all("proof" in mutant for mutant in chosen.values()):
        # Asserts are on.
        must("cmake", "-S", COPY, "-B", BUILD, "-G", "Ninja", "-DSEGCIRCLE_BUILD_TESTS=ON",
             "-DCMAKE_CXX_FLAGS_RELEASE=-O1", "-DCMAKE_UNITY_BUILD=ON")
        if unprovoked := killer():
            sys.exit(f"A check fails with no mutant: {unprovoked}")

    print("| Mistake | Killed by |\n|---|---|")
    all_explained = True
    for name, mutant in chosen.items():
        check = try_mutant(mutant)
        survival = f"harmless: {mutant['harmless']}" if "harmless" in mutant else "SURVIVED"
        print(f"| {name} | {check or survival} |", flush=True)
        all_explained &= (check is None) == ("harmless" in mutant)
    return all_explained


if __name__ == "__main__":
    word = sys.argv[1] if len(sys.argv) > 1 else ""
    require_that_all_apply()
    shutil.rmtree(COPY, ignore_errors=True)
    shutil.copytree(ROOT, COPY, copy_function=shutil.copy,
                    ignore=shutil.ignore_patterns("build", ".git", "node_modules"))
    passed = word == "coverage" or report_mutants(word)
    if word in ("", "coverage"):
        passed &= report_branches(COPY, ROOT / "build/mutants/coverage")
    sys.exit(0 if passed else 1)
