"""Checks that each #include respects the layers. Their order is read from docs/building.md."""
import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
LIBRARY = ROOT / "src/library"
HEADERS = LIBRARY / "include/segcircle"
INCLUDE_PATH = [ROOT / folder for folder in (
    "src/library/include", "src/library", "src", "reference/include", "reference/suite/include",
    "reference", "property_tests", ".")]
# The proofs are about the library's own formulas, so their tracer must read them.
TRACER = ROOT / "reference/proofs/trace"
# It judges a user's loop and never the library, so it may measure a loop's end with the library.
ROOM_SUITE = ROOT / "reference/suite/include/segcircle/detail/suite_rooms.hpp"


def read_layers() -> list[str]:
    page = (ROOT / "docs/building.md").read_text()
    line = re.search(r"^The layers, from the bottom: (.*)", page, re.MULTILINE)
    if line is None:
        sys.exit('docs/building.md has no line that starts "The layers, from the bottom: "')
    layers = re.findall(r"`(\w+)`", line[1])
    folders = sorted(path.name for path in (HEADERS / "detail").iterdir() if path.is_dir())
    if sorted(layers) != folders:
        sys.exit(f"docs/building.md names the layers {layers}, but the folders are {folders}")
    return layers


def has_only_types(path: Path) -> bool:
    return path in (HEADERS / "detail/worlds.hpp", HEADERS / "version.h") or (
        path.parent == HEADERS and path.name.endswith("types.hpp"))


def height(path: Path, layers: list[str]) -> int:
    """The types lie below every layer. The queries' public headers and the interfaces lie above."""
    if has_only_types(path):
        return -1
    for i, layer in enumerate(layers):
        if path.is_relative_to(HEADERS / "detail" / layer) or path.is_relative_to(LIBRARY / layer):
            return i
    return len(layers)


def broken_rule(source: Path, included: Path, layers: list[str]) -> str | None:
    if source.is_relative_to(LIBRARY):
        if not included.is_relative_to(LIBRARY):
            return "the library includes nothing else of the project"
        if height(included, layers) > height(source, layers):
            return "a layer includes nothing from above it"
    elif source.is_relative_to(TRACER) or source == ROOM_SUITE:
        return None
    elif source.is_relative_to(ROOT / "reference"):
        if not included.is_relative_to(ROOT / "reference") and not has_only_types(included):
            return "of the rest of the project, the reference includes only the library's types"
    elif source.is_relative_to(ROOT / "src/bench"):
        if included.is_relative_to(ROOT / "property_tests"):
            return "the benchmarks include nothing of the tests"
    return None


def includes_of(source: Path) -> Iterator[tuple[int, Path]]:
    """Each of the project's own files that it includes, with the line."""
    for number, line in enumerate(source.read_text().splitlines(), 1):
        if name := re.match(r'\s*#\s*include\s*["<](.*?)[">]', line):
            for folder in (source.parent, *INCLUDE_PATH):
                if (folder / name[1]).is_file():
                    yield number, (folder / name[1]).resolve()
                    break


def main() -> None:
    layers = read_layers()
    sources = [path for folder in ("src/library", "src/bench", "reference")
               for path in sorted((ROOT / folder).rglob("*"))
               if path.suffix in (".cpp", ".hpp", ".inc", ".h")]
    faults = [f"{source.relative_to(ROOT)}:{line}: includes {included.relative_to(ROOT)}, "
              f"but {rule}"
              for source in sources for line, included in includes_of(source)
              if (rule := broken_rule(source, included, layers))]
    if faults:
        sys.exit("\n".join(faults))


main()
