"""The library's branch coverage under its tests, by Clang's source-based coverage."""
import json
import os
import shutil
import subprocess
from collections import defaultdict
from pathlib import Path

# The branches that no test can reach, by a text in their line.
UNREACHABLE = {
    "assert(": "an assertion that holds",
    "cpu_has_fma()": "set by the CPU; `./run environments` takes the other way",
    "__builtin_cpu_supports": "set by the CPU; the tests ask for the narrow vectors by a flag",
    "__builtin_constant_p": "settled by the compiler; `./run environments` has it refuse",
    "left > right ? left : right": "a choice in each lane of a vector, and no branch",
    "rounds < 64": "only input made to defeat the pivots; a heap then goes on",
    "has_full_precision()": "x87 only; `./run environments` takes the other way",
}


def library_tests(build: Path) -> list[str]:
    """Each in its own process, as in CI: RapidCheck takes its number of cases once."""
    return ["ctest", "--test-dir", str(build), "--label-regex", "library", "--no-tests=error",
            "--stop-on-failure", "--timeout", "60", "--parallel", str(os.cpu_count())]


def measure(root: Path, build: Path) -> dict[tuple[str, int, int], list[int]]:
    """How often each condition was true and false, over all instances of a template."""
    tests = build / "property_tests/library_tests"
    raw, merged = build / "counts", build / "tests.profdata"
    shutil.rmtree(raw, ignore_errors=True)
    raw.mkdir(parents=True)
    (build / "files").write_text("src:*/src/library/*\n")
    flags = f"-O1 -fprofile-instr-generate -fcoverage-mapping -fprofile-list={build}/files"
    for command in (
        ["cmake", "-S", root, "-B", build, "-G", "Ninja", "-DCMAKE_CXX_COMPILER=clang++-19",
         "-DSEGCIRCLE_BUILD_TESTS=ON", f"-DCMAKE_CXX_FLAGS_RELEASE={flags}"],
        ["cmake", "--build", build, "--target", "library_tests"],
        library_tests(build),
        ["llvm-profdata-19", "merge", raw, "-o", merged],
    ):
        subprocess.run(command, check=True, capture_output=True,
                       env={**os.environ, "LLVM_PROFILE_FILE": str(raw / "%m.profraw")})
    export = subprocess.check_output(
        ["llvm-cov-19", "export", tests, f"-instr-profile={merged}", root / "src/library"])

    counts: dict[tuple[str, int, int], list[int]] = defaultdict(lambda: [0, 0])
    for function in json.loads(export)["data"][0]["functions"]:
        for line, column, _, _, true, false, file, *_ in function["branches"]:
            path = function["filenames"][file]
            if path.startswith(str(root / "src/library")):
                counts[path, line, column][0] += true
                counts[path, line, column][1] += false
    return counts


def report_branches(root: Path, build: Path) -> bool:
    counts = measure(root, build)
    taken = sum((true > 0) + (false > 0) for true, false in counts.values())
    print(f"\n{taken} of the library's {2 * len(counts)} branches are taken.")
    all_explained = True
    for (path, line, column), (true, false) in sorted(counts.items()):
        if true > 0 and false > 0:
            continue
        text = Path(path).read_text().splitlines()[line - 1]
        reason = next((why for mark, why in UNREACHABLE.items() if mark in text), None)
        print(f"{Path(path).relative_to(root)}:{line}:{column} is never "
              f"{'false' if true else 'true'}: {reason or 'NOT REACHED'}")
        all_explained &= reason is not None
    return all_explained
