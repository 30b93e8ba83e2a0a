"""The derivation's Python has the suites' answers."""
import csv
import sys
import unittest
from math import inf, nan
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "docs/examples/derivation"))

from exact import intersects  # noqa: E402
from others import balls_collide, meets_ball, meets_wall  # noqa: E402

GEOMETRIES = {
    "f": lambda x: intersects(*x),
    "sphere-": lambda x: meets_ball(x[:3], x[3:6], x[6:9], x[9]),
    "moving_circle-": lambda x: balls_collide(x[:2], x[2:4], x[4], x[5:7], x[7:9], x[9]),
    "moving_sphere-": lambda x: balls_collide(x[:3], x[3:6], x[6], x[7:10], x[10:13], x[13]),
    "wall-": lambda x: meets_wall(x[:2], x[2:4], x[4], x[5:7], x[7:9], x[9]),
}


def segment_rows(prefix):
    for path in (ROOT / "reference/suite").glob(f"suite-{prefix}*.csv"):
        with path.open() as file:
            yield from (row for row in csv.DictReader(file) if row["shape"] == "segment")


class Derivation(unittest.TestCase):
    def test_has_the_suites_verdicts(self):
        for prefix, meets in GEOMETRIES.items():
            rows = list(segment_rows(prefix))
            self.assertGreater(len(rows), 1000)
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
