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
UNTOUCHED = b"\xab" * 128


def call(name, numbers, *rest):
    return getattr(LIBRARY, "segcircle_" + name)(*map(ctypes.c_double, numbers), *rest)


def ask(name, numbers, layout, *rest):
    """The returned value, and the fields written through the out-pointer."""
    out = ctypes.create_string_buffer(UNTOUCHED)
    returned = call(name, numbers, *rest, out)
    size = struct.calcsize(layout + "0d")
    assert out.raw[size:128] == UNTOUCHED[size:], f"{name} wrote past its struct"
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
    found.update(zip(place("nearest") + ["distance"], nearest, strict=False))
    written, crossings = ask(f"{space}find_crossings{form}", numbers, f"{2 * n + 2}d")
    found.update(zip(place("first") + place("second"), crossings[:(n + 1) * written],
                     strict=False))
    if written:
        mode = EXIT if found["start"] == "inside" or found["contact"] == "touch" else HIT
        _, hit = ask(f"{space}raycast{form}", numbers, f"{3 * n + 1}di", mode)
        found.update(zip(place("first") + place("normal")[1:] + place("reflect")[1:], hit,
                         strict=False))
    assert call(f"{space}intersects_outline{form}", numbers) == (count > 0)
    return {name: str(value) for name, value in found.items()}


def impact_answers(numbers, space, target):
    axes = "xyz" if space else "xy"
    _, (contact, start, end, _) = ask(f"{space}classify_mover{target}", numbers, "4i")
    found = {"hit": call(f"{space}collides{target}", numbers), "contact": CONTACTS[contact],
             "start": SIDES[start], "end": SIDES[end]}
    hit, impact = ask(f"{space}find_impact{target}", numbers, f"{4 * len(axes) + 1}d2i")
    if hit:
        places = [f"{name}_{axis}" for name in ("first", "point", "normal", "reflect")
                  for axis in axes]
        found.update(zip(["first_t", *places, "approaching"], impact, strict=False))
    assert call(f"{space}validate_mover{target}", numbers) == 0
    return {name: str(value) for name, value in found.items()}


def suite(prefix):
    """Each row, with its inputs and its results that are not empty."""
    rows = [row for path in SUITE.glob(f"suite-{prefix}f??.csv")
            for row in csv.DictReader(path.read_text().splitlines())]
    assert len(rows) > 1000
    for row in rows:
        names = list(row)
        words = "hit contact start end crossings approaching".split()
        yield (row, [float(row[name]) for name in names[3:names.index("gap")]],
               {name: row[name] if name in words else str(float(row[name]))
                for name in names[names.index("hit"):names.index("note")] if row[name]})


class CInterface(unittest.TestCase):
    def test_the_suites_of_casts_have_the_same_bits(self):
        for prefix, axes in (("", "xy"), ("sphere-", "xyz")):
            for row, numbers, expected in suite(prefix):
                form, n = "_ray" * (row["shape"] == "ray"), len(axes)
                if form:
                    numbers[n:2 * n] = [numbers[n + i] - numbers[i] for i in range(n)]
                self.assertEqual(answers(numbers, form, axes), expected, row["id"])

    def test_the_suites_of_impacts_have_the_same_bits(self):
        for prefix, space, target in (("moving_circle-", "", "_moving"), ("wall-", "", "_wall"),
                                      ("moving_sphere-", "space_", "_moving")):
            for row, numbers, expected in suite(prefix):
                self.assertEqual(impact_answers(numbers, space, target), expected, row["id"])
                n = 3 if space else 2
                if numbers[-1 - n:-1] == numbers[-1 - 2 * n:-1 - n]:
                    still = numbers[:-1 - n] + numbers[-1:]
                    self.assertEqual(impact_answers(still, space, ""), expected, row["id"])

    def test_a_scene_lists_its_hits_if_there_is_room(self):
        size = ctypes.c_size_t
        new = LIBRARY.segcircle_scene_new
        new.restype = ctypes.c_void_p
        self.assertIsNone(new(None, size(2 ** 60), None, size(0)))
        scene = ctypes.c_void_p(new(struct.pack("6d", 20, 3, 1, 0, 0, 5), size(2),
                                    struct.pack("5d", 12, -9, 12, 9, 0), size(1)))

        def on_scene(name, numbers, *rest):
            function = getattr(LIBRARY, "segcircle_scene_" + name)
            return function(scene, *map(ctypes.c_double, numbers), *rest)

        for form, path in (("", (-9, 3, 30, 3)), ("_ray", (-9, 3, 1, 0)),
                           ("_mover", (-9, 6, 30, 6, 2))):
            hits = (size * 4)(9, 9, 9, 9)
            self.assertEqual(on_scene("find_hits" + form, path, hits, size(1)), 3)
            self.assertEqual(hits[1], 9)
            self.assertEqual(on_scene("find_hits" + form, path, hits, size(3)), 3)
            self.assertEqual((list(hits), on_scene("any_hit" + form, path)), ([0, 1, 2, 9], 1))
        self.assertEqual((on_scene("first_impact", (7, 3, 30, 3, 1), hits, None), hits[0]), (1, 2))
        LIBRARY.segcircle_scene_free(scene)

    def test_a_mover_bounces(self):
        for name, numbers, rest in (
                ("bounce_off_mover", (-9, 0, 1, 0, 1, 0, 0, 2), (-3, 0, -7, 0, 1)),
                ("bounce_off_mover_wall", (0, 5, 8, -3, 1, -10, 0, 10, 0, 0), (4, 1, 8, 5, 1)),
                ("space_bounce_off_mover", (0, 0, -9, 0, 0, 1, 1, 0, 0, 0, 2),
                 (0, 0, -3, 0, 0, -7, 1))):
            found, given = ask(name, numbers, f"{len(rest)}d")
            self.assertEqual((found, tuple(round(n, 12) for n in given)), (1, rest))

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
            self.assertEqual(ask("space_raycast" + form, numbers, "128s", 3), (0, (UNTOUCHED,)))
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
        self.assertEqual(ask("raycast", inside, "128s", IGNORE), (0, (UNTOUCHED,)))

    def test_bad_arguments_meet_nothing(self):
        for form in ("", "_ray"):
            for radius, problem in ((5, 0), (math.nan, 1), (-5, 2)):
                numbers = (*(RAY if form else SEGMENT)[:6], radius)
                self.assertEqual(call("validate" + form, numbers), problem)
                self.assertEqual(call("intersects" + form, numbers), problem == 0)
            for name in ("raycast", "incidence_angle"):
                for mode in (-1, 3):
                    self.assertEqual(ask(name + form, SEGMENT, "128s", mode), (0, (UNTOUCHED,)))

    def test_out_pointers_may_be_null(self):
        call("classify", SEGMENT, None)
        self.assertEqual(call("find_crossings", SEGMENT, None), 2)
        self.assertEqual(call("raycast", SEGMENT, HIT, None), 1)

    def test_a_null_array_gives_no_scene_and_a_null_scene_meets_nothing(self):
        LIBRARY.segcircle_scene_new.restype = ctypes.c_void_p
        for counts in ((1, 0), (0, 1)):
            circles, walls = map(ctypes.c_size_t, counts)
            self.assertIsNone(LIBRARY.segcircle_scene_new(None, circles, None, walls))
        path = [ctypes.c_double(number) for number in (*SEGMENT[:4], 1)]
        no_list = (None, ctypes.c_size_t(0))
        for name, arguments in (
                ("any_hit", path[:4]), ("any_hit_ray", path[:4]), ("any_hit_mover", path),
                ("find_hits", [*path[:4], *no_list]), ("find_hits_mover", [*path, *no_list]),
                ("first_hit", [*path[:4], HIT, None, None]), ("first_impact", [*path, None, None])):
            self.assertEqual(getattr(LIBRARY, "segcircle_scene_" + name)(None, *arguments), 0)
        LIBRARY.segcircle_scene_free(None)


unittest.main()
