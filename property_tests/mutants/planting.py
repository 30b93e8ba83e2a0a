"""Where each mistake of mutants.toml goes. Run by itself, it checks that each has one place."""
import re
import sys
import tomllib
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
MUTANTS: dict[str, dict[str, str]] = tomllib.loads((HERE / "mutants.toml").read_text("utf-8"))


def pattern_of(code: str) -> str:
    """Matches the same tokens, however the formatter has wrapped them."""
    return r"\s*".join(rf"\b{token}\b" if re.match(r"\w", token) else re.escape(token)
                       for token in re.findall(r"\w+|\S", code))


def planted(root: Path, mutant: dict[str, str]) -> str:
    """The text of the mutant's file, with the mistake in it."""
    original = (root / "src/library" / mutant["file"]).read_text("utf-8")
    changed, places = re.subn(pattern_of(mutant["right"]), lambda _: mutant["wrong"], original)
    if places != 1:
        raise LookupError(f"'{mutant['right']}' occurs {places} times in {mutant['file']}")
    return changed


def require_that_all_apply() -> None:
    problems = []
    for name, mutant in MUTANTS.items():
        try:
            planted(ROOT, mutant)
        except (LookupError, FileNotFoundError) as problem:
            problems.append(f"{name}: {problem}")
    if problems:
        sys.exit("\n".join([*problems, "Bring mutants.toml up to date with the code."]))


if __name__ == "__main__":
    require_that_all_apply()
