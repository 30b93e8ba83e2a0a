"""The published suites: hard cases with their exact answers, to test a function of your own on."""
import csv
from importlib.resources import files
from typing import NamedTuple

__all__ = ["Case", "load"]


class Case(NamedTuple):
    """`inputs` are in the geometry's order, such as x1, y1, x2, y2, cx, cy, r."""

    id: str
    inputs: tuple[float, ...]
    hit: bool
    gap_ulps: float
    """How far the radius is from the other verdict, in ulps of the largest input."""
    columns: dict[str, str]
    """The whole row, as it is published."""


def load(geometry: str = "circle", precision: str = "f64", shape: str = "segment") -> list[Case]:
    """A suite's cases of one shape. A ray goes from the first point through the second."""
    # Each is named suite-GEOMETRY-PRECISION.csv, and the circle's just suite-PRECISION.csv.
    published = {("circle", *path.name.removesuffix(".csv").split("-")[1:])[-2:]: path
                 for path in (files("segcircle") / "suites").iterdir()}
    for name, value, known in (("geometry", geometry, {key[0] for key in published}),
                               ("precision", precision, {key[1] for key in published}),
                               ("shape", shape, {"segment", "ray"})):
        if value not in known:
            raise ValueError(f"{name} must be one of {sorted(known)}, not {value!r}")
    rows = list(csv.DictReader(published[geometry, precision].read_text("utf-8").splitlines()))
    names = list(rows[0])
    inputs = names[names.index("shape") + 1:names.index("gap")]
    return [Case(row["id"], tuple(float(row[name]) for name in inputs), row["hit"] == "1",
                 float(row["gap_ulps"]), row) for row in rows if row["shape"] == shape]
