"""The `segcircle` command, which runs the program that a released wheel carries."""
import os
import sys
from pathlib import Path

_HOW_TO_BUILD = """\
segcircle: this package has the library, but no program for this platform.
To build one, get segcircle's source, and in its folder call: ./run --version
The program is then build/segcircle. docs/building.md lists what that needs."""


def main() -> int:
    program = Path(__file__).parent / "bin" / "segcircle"
    if not program.exists():
        print(_HOW_TO_BUILD, file=sys.stderr)
        return 2
    os.execv(program, ["segcircle", *sys.argv[1:]])
