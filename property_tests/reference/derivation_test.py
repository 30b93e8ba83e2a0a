"""The derivation's Python has the suites' answers."""
import csv
import sys
import unittest
from fractions import Fraction
from math import inf, nan
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "docs/examples/derivation"))

from arcs import bulged, curves_meet, through  # noqa: E402
from exact import dot, intersects  # noqa: E402
from others import balls_collide, meets_ball, meets_wall, minus  # noqa: E402


def meets_capsule(A, B, r1, C, C2, r2):
    """Two segments are nearest at an end of one, or else where their lines are."""
    r = Fraction(r1) + Fraction(r2)
    if any(meets_ball(A, B, end, r) for end in (C, C2)):
        return True
    if any(meets_ball(C, C2, end, r) for end in (A, B)):
        return True
    a, d, e = minus(C, A), minus(B, A), minus(C2, C)
    det = dot(d, d) * dot(e, e) - dot(d, e) ** 2
    if det == 0:
        return False
    t = (dot(a, d) * dot(e, e) - dot(a, e) * dot(d, e)) / det
    s = (dot(a, d) * dot(d, e) - dot(a, e) * dot(d, d)) / det
    gap = [x + s * z - t * y for x, y, z in zip(a, d, e, strict=True)]
    return 0 <= t <= 1 and 0 <= s <= 1 and dot(gap, gap) <= r * r


GEOMETRIES = {
    "f": lambda x: intersects(*x),
    "sphere-": lambda x: meets_ball(x[:3], x[3:6], x[6:9], x[9]),
    "moving_circle-": lambda x: balls_collide(x[:2], x[2:4], x[4], x[5:7], x[7:9], x[9]),
    "moving_sphere-": lambda x: balls_collide(x[:3], x[3:6], x[6], x[7:10], x[10:13], x[13]),
    "wall-": lambda x: meets_wall(x[:2], x[2:4], x[4], x[5:7], x[7:9], x[9]),
    "capsule-": lambda x: meets_capsule(x[:3], x[3:6], x[6], x[7:10], x[10:13], x[13]),
    "arc-": lambda x: curves_meet(bulged(x[:2], x[2:4]), through(x[4:6], x[6:8], x[8:])),
    "bulge_arc-": lambda x: curves_meet(bulged(x[:2], x[2:4]), bulged(x[4:6], x[6:8], x[8])),
    "arc_pair-": lambda x: curves_meet(through(x[:2], x[2:4], x[4:6]),
                                       through(x[6:8], x[8:10], x[10:])),
}


def segment_rows(prefix):
    for path in (ROOT / "reference/suite").glob(f"suite-{prefix}*.csv"):
        with path.open() as file:
            yield from (row for row in csv.DictReader(file) if row["shape"] == "segment")


class Derivation(unittest.TestCase):
    def test_has_the_suites_verdicts(self):
        for prefix, meets in GEOMETRIES.items():
            rows = list(segment_rows(prefix))
            self.assertGreater(len(rows), 600)
            for row in rows:
                inputs = [float(text) for text in list(row.values())[3:list(row).index("gap")]]
                self.assertEqual(meets(inputs), row["hit"] == "1", row["id"])

    def test_invalid_input_meets_nothing(self):
        hit = [-10, 3, 10, 3, 0, 0, 5]
        self.assertTrue(intersects(*hit))
        self.assertFalse(intersects(*hit[:6], -5))
        for i in range(len(hit)):
            for bad in (nan, inf, -inf):
                self.assertFalse(intersects(*hit[:i], bad, *hit[i + 1:]))


unittest.main()
