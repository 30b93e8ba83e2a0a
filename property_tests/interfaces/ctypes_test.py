"""The shared C library, from Python. Structs are read as bytes, which pins their layout."""
import csv
import ctypes
import math
import struct
import unittest
from pathlib import Path

LIBRARY = ctypes.CDLL("libsegcircle_c.so.1")
SUITE = Path(__file__).resolve().parents[2] / "reference/suite"
CONTACTS = ["apart", "touch", "overlap", "invalid"]
SIDES = ["inside", "on", "outside"]
HIT, EXIT, IGNORE = range(3)
SEGMENT = (-10, 3, 10, 3, 0, 0, 5)
RAY = (-10, 3, 20, 0, 0, 0, 5)
UNTOUCHED = b"\xab" * 64


def call(name, numbers, *rest):
    return getattr(LIBRARY, "segcircle_" + name)(*map(ctypes.c_double, numbers), *rest)


def ask(name, numbers, layout, *rest):
    """The returned value, and the fields written through the out-pointer."""
    out = ctypes.create_string_buffer(UNTOUCHED)
    returned = call(name, numbers, *rest, out)
    size = struct.calcsize(layout + "0d")
    assert out.raw[size:64] == UNTOUCHED[size:], f"{name} wrote past its struct"
    return returned, struct.unpack_from(layout, out)


def answers(numbers, form):
    _, (contact, start, end, count) = ask("classify" + form, numbers, "4i")
    _, (t, x, y, distance) = ask("find_nearest" + form, numbers[:6], "4d")
    found = {"hit": call("intersects" + form, numbers), "contact": CONTACTS[contact],
             "start": SIDES[start], "end": SIDES[end], "crossings": count,
             "distance": distance, "nearest_t": t, "nearest_x": x, "nearest_y": y}
    written, crossings = ask("find_crossings" + form, numbers, "6d")
    columns = ["first_t", "first_x", "first_y", "second_t", "second_x", "second_y"]
    found.update(zip(columns[:3 * written], crossings))
    if written:
        mode = EXIT if found["start"] == "inside" or found["contact"] == "touch" else HIT
        _, hit = ask("raycast" + form, numbers, "7di", mode)
        found.update(zip(["normal_x", "normal_y", "reflect_x", "reflect_y"], hit[3:]))
    assert call("intersects_outline" + form, numbers) == (count > 0)
    return {name: str(value) for name, value in found.items()}


class CInterface(unittest.TestCase):
    def test_the_suite_has_the_same_bits(self):
        rows = [row for path in SUITE.glob("*.csv")
                for row in csv.DictReader(path.read_text().splitlines())]
        self.assertGreater(len(rows), 4000)
        for row in rows:
            numbers = [float(row[name]) for name in "x1 y1 x2 y2 cx cy r".split()]
            if row["shape"] == "ray":
                numbers[2:4] = numbers[2] - numbers[0], numbers[3] - numbers[1]
            names = list(row)
            expected = {name: row[name] for name in "hit contact start end crossings".split()}
            expected.update((name, str(float(row[name])))
                            for name in names[names.index("distance"):names.index("note")]
                            if row[name])
            form = "_ray" if row["shape"] == "ray" else ""
            self.assertEqual(answers(numbers, form), expected, row["id"])

    def test_angles_bounces_and_boxes(self):
        for form, numbers, onward in (("", SEGMENT, (-7.92, 16.44)), ("_ray", RAY, (-5.6, 19.2))):
            found, (angle,) = ask("incidence_angle" + form, numbers, "d", HIT)
            self.assertEqual(found, 1)
            self.assertAlmostEqual(angle, math.atan2(3, 4), 15)
            found, rest = ask("bounce_off" + form, numbers, "4d")
            self.assertEqual((found, [round(n, 12) for n in rest]), (1, [-4, 3, *onward]))
        self.assertEqual(ask("bounding_box", (4, 1, 2, 3), "4d")[1], (2, 1, 4, 3))
        self.assertEqual(ask("bounding_box_ray", (4, 1, 2, 0), "4d")[1], (4, 1, math.inf, 1))
        self.assertEqual(ask("bounding_box_circle", (4, 1, 2), "4d")[1], (2, -1, 6, 3))

    def test_each_way_to_start_inside(self):
        inside = (0, 0, 10, 0, 0, 0, 5)
        self.assertEqual(ask("raycast", inside, "7di", HIT), (1, (0, 0, 0, 0, 0, 10, 0, 1)))
        self.assertEqual(ask("raycast", inside, "7di", EXIT), (1, (0.5, 5, 0, 1, 0, -10, 0, 1)))
        self.assertEqual(ask("raycast", inside, "64s", IGNORE), (0, (UNTOUCHED,)))

    def test_bad_arguments_meet_nothing(self):
        for form in ("", "_ray"):
            for radius, problem in ((5, 0), (math.nan, 1), (-5, 2)):
                numbers = (*(RAY if form else SEGMENT)[:6], radius)
                self.assertEqual(call("validate" + form, numbers), problem)
                self.assertEqual(call("intersects" + form, numbers), problem == 0)
            for name in ("raycast", "incidence_angle"):
                for mode in (-1, 3):
                    self.assertEqual(ask(name + form, SEGMENT, "64s", mode), (0, (UNTOUCHED,)))

    def test_out_pointers_may_be_null(self):
        call("classify", SEGMENT, None)
        self.assertEqual(call("find_crossings", SEGMENT, None), 2)
        self.assertEqual(call("raycast", SEGMENT, HIT, None), 1)


unittest.main()
