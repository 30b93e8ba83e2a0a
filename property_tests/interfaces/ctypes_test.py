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
SPACE_SEGMENT = (-10, 1, 2, 10, 1, 2, 0, 0, 0, 3)
SPACE_RAY = (-10, 1, 2, 9, 0, 0, 0, 0, 0, 3)
UNTOUCHED = b"\xab" * 96


def call(name, numbers, *rest):
    return getattr(LIBRARY, "segcircle_" + name)(*map(ctypes.c_double, numbers), *rest)


def ask(name, numbers, layout, *rest):
    """The returned value, and the fields written through the out-pointer."""
    out = ctypes.create_string_buffer(UNTOUCHED)
    returned = call(name, numbers, *rest, out)
    size = struct.calcsize(layout + "0d")
    assert out.raw[size:96] == UNTOUCHED[size:], f"{name} wrote past its struct"
    return returned, struct.unpack_from(layout, out)


def answers(numbers, form, axes="xy"):
    """By column. With three `axes`, of a sphere, and under those names for its axes."""
    space, n = "space_" * (len(axes) == 3), len(axes)

    def place(name):
        return [f"{name}_{part}" for part in "t" + axes]

    _, (contact, start, end, count) = ask(f"{space}classify{form}", numbers, "4i")
    found = {"hit": call(f"{space}intersects{form}", numbers), "contact": CONTACTS[contact],
             "start": SIDES[start], "end": SIDES[end], "crossings": count}
    _, nearest = ask(f"{space}find_nearest{form}", numbers[:-1], f"{n + 2}d")
    found.update(zip(place("nearest") + ["distance"], nearest))
    written, crossings = ask(f"{space}find_crossings{form}", numbers, f"{2 * n + 2}d")
    found.update(zip(place("first") + place("second"), crossings[:(n + 1) * written]))
    if written:
        mode = EXIT if found["start"] == "inside" or found["contact"] == "touch" else HIT
        _, hit = ask(f"{space}raycast{form}", numbers, f"{3 * n + 1}di", mode)
        found.update(zip(place("first") + place("normal")[1:] + place("reflect")[1:], hit))
    assert call(f"{space}intersects_outline{form}", numbers) == (count > 0)
    return {name: str(value) for name, value in found.items()}


def lifted(numbers, axes):
    """The case in space, with its x and y where `axes` has them, and 0 for w."""
    points = [dict(zip("xyw", (*numbers[i:i + 2], 0))) for i in (0, 2, 4)]
    return [point[axis] for point in points for axis in axes] + [numbers[6]]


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
            for axes in ("xyw", "wxy", "ywx"):
                flat = {name[:-1] + "w": "0.0" for name in expected if name.endswith("_x")}
                self.assertEqual(answers(lifted(numbers, axes), form, axes), expected | flat,
                                 f"{row['id']} in {axes}")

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

    def test_a_spheres_angles_bounces_and_boxes(self):
        for form, numbers, onward in (("", SPACE_SEGMENT, (-2 / 3, 19 / 3, 38 / 3)),
                                      ("_ray", SPACE_RAY, (1, 4, 8))):
            found, (angle,) = ask("space_incidence_angle" + form, numbers, "d", HIT)
            self.assertEqual(found, 1)
            self.assertAlmostEqual(angle, math.acos(2 / 3), 15)
            found, rest = ask("space_bounce_off" + form, numbers, "6d")
            self.assertEqual((found, [round(n, 12) for n in rest[:3]], rest[3:]),
                             (1, [-2, 1, 2], onward))
            self.assertEqual(ask("space_raycast" + form, numbers, "96s", 3), (0, (UNTOUCHED,)))
            for radius, problem in ((3, 0), (math.nan, 1), (-3, 2)):
                self.assertEqual(call("space_validate" + form, (*numbers[:9], radius)), problem)
        for form, numbers, box in (("", (4, 1, 6, 2, 3, 5), (2, 1, 5, 4, 3, 6)),
                                   ("_ray", (4, 1, 6, 0, 0, 1), (4, 1, 6, 4, 1, math.inf)),
                                   ("_sphere", (1, 2, 3, 1), (0, 1, 2, 2, 3, 4))):
            self.assertEqual(ask("space_bounding_box" + form, numbers, "6d")[1], box)

    def test_each_way_to_start_inside(self):
        inside = (0, 0, 10, 0, 0, 0, 5)
        self.assertEqual(ask("raycast", inside, "7di", HIT), (1, (0, 0, 0, 0, 0, 10, 0, 1)))
        self.assertEqual(ask("raycast", inside, "7di", EXIT), (1, (0.5, 5, 0, 1, 0, -10, 0, 1)))
        self.assertEqual(ask("raycast", inside, "96s", IGNORE), (0, (UNTOUCHED,)))

    def test_bad_arguments_meet_nothing(self):
        for form in ("", "_ray"):
            for radius, problem in ((5, 0), (math.nan, 1), (-5, 2)):
                numbers = (*(RAY if form else SEGMENT)[:6], radius)
                self.assertEqual(call("validate" + form, numbers), problem)
                self.assertEqual(call("intersects" + form, numbers), problem == 0)
            for name in ("raycast", "incidence_angle"):
                for mode in (-1, 3):
                    self.assertEqual(ask(name + form, SEGMENT, "96s", mode), (0, (UNTOUCHED,)))

    def test_out_pointers_may_be_null(self):
        call("classify", SEGMENT, None)
        self.assertEqual(call("find_crossings", SEGMENT, None), 2)
        self.assertEqual(call("raycast", SEGMENT, HIT, None), 1)


unittest.main()
