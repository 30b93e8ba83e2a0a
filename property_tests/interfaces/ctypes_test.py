"""The shared C library, from Python. Structs are read as bytes, which pins their layout."""
import csv
import ctypes
import itertools
import math
import re
import struct
import unittest
from pathlib import Path

LIBRARY = ctypes.CDLL("libsegcircle_c.so.1")
ROOT = Path(__file__).resolve().parents[2]
SUITE = ROOT / "reference/suite"
CONTACTS = ["apart", "touch", "overlap", "invalid"]
SIDES = ["inside", "on", "outside"]
HIT, EXIT, IGNORE = range(3)
SEGMENT = (-10, 3, 10, 3, 0, 0, 5)
RAY = (-10, 3, 20, 0, 0, 0, 5)
SPACE_SEGMENT = (-10, 1, 2, 10, 1, 2, 0, 0, 0, 3)
SPACE_RAY = (-10, 1, 2, 9, 0, 0, 0, 0, 0, 3)
UNTOUCHED = b"\xab" * 128
size_t = ctypes.c_size_t
CALLED = set()


def function(name):
    CALLED.add(name)
    found = getattr(LIBRARY, "segcircle_" + name)
    if name.endswith("clearance"):
        found.restype = ctypes.c_double
    elif name.endswith(("scene_new", "scene_with", "scene_only")):
        found.restype = ctypes.c_void_p
    return found


def call(name, numbers, *rest):
    return function(name)(*map(ctypes.c_double, numbers), *rest)


class World:
    """The plane, or the same shapes in space, in the plane z = 7."""

    def __init__(self, prefix, wall):
        self.prefix, self.wall = prefix, wall
        self.axes = 3 if prefix else 2

    def points(self, *numbers):
        return [n for i in range(0, len(numbers), 2) for n in (*numbers[i:i + 2], 7)[:self.axes]]

    def vector(self, x, y):
        return [x, y, 0][:self.axes]

    def paths(self, x1, y1, x2, y2):
        return {"": self.points(x1, y1, x2, y2),
                "_ray": self.points(x1, y1) + self.vector(x2 - x1, y2 - y1)}

    def new_scene(self, balls, walls, *parent):
        """Each is a list of its points' x and y, and then its radius."""
        def array(shapes):
            numbers = [n for *place, radius in shapes for n in (*self.points(*place), radius)]
            return struct.pack(f"{len(numbers)}d", *numbers), size_t(len(shapes))

        make = function(self.prefix + ("scene_with" if parent else "scene_new"))
        return ctypes.c_void_p(make(*parent, *array(balls), *array(walls)))

    def on_scene(self, name, scene, numbers, *rest):
        return function(f"{self.prefix}scene_{name}")(scene, *map(ctypes.c_double, numbers), *rest)


WORLDS = World("", "_wall"), World("space_", "_capsule")
YARD = [(20, 3, 1), (0, 0, 5)], [(12, -9, 12, 9, 0)]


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
                for name in names[names.index("hit"):names.index("note")]
                if row[name] and name != "approach_gap_ulps"})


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
                                      ("moving_sphere-", "space_", "_moving"),
                                      ("capsule-", "space_", "_capsule")):
            for row, numbers, expected in suite(prefix):
                self.assertEqual(impact_answers(numbers, space, target), expected, row["id"])
                n = 3 if space else 2
                if numbers[-1 - n:-1] == numbers[-1 - 2 * n:-1 - n]:
                    still = numbers[:-1 - n] + numbers[-1:]
                    self.assertEqual(impact_answers(still, space, ""), expected, row["id"])

    def test_segments_and_rays_meet_walls_and_capsules(self):
        for world in WORLDS:
            for form, path in world.paths(0, 5, 8, -3).items():
                name = world.prefix + "{}" + world.wall + form
                numbers = [*path, *world.points(-10, 0, 10, 0), 1]
                self.assertEqual(call(name.format("intersects"), numbers), 1)
                self.assertEqual(ask(name.format("classify"), numbers, "4i")[1], (2, 2, 2, 2))
                hit = (0.5, *world.points(4, 1), *world.vector(0, 1), *world.vector(8, 8), 0)
                self.assertEqual(ask(name.format("raycast"), numbers, f"{len(hit) - 1}di", HIT),
                                 (1, hit))
                self.assertEqual(ask(name.format("raycast"), numbers, "128s", 3), (0, (UNTOUCHED,)))
                for radius, problem in ((1, 0), (math.inf, 1), (-1, 2)):
                    numbers[-1] = radius
                    self.assertEqual(call(name.format("validate"), numbers), problem)
                    self.assertEqual(call(name.format("intersects"), numbers), problem == 0)
            for form, path in world.paths(0, 5, 0, 4).items():
                numbers = [*path, *world.points(-10, 0, 10, 0), 1]
                self.assertEqual(call(f"{world.prefix}intersects{world.wall}{form}", numbers),
                                 form == "_ray")

    def test_a_clearance_is_within_itself_and_nothing_less(self):
        for space, numbers, clearance in (
                ("", (-9, 0, 9, 0, 0, 3, 4, 3, 4, 1), 3),
                ("", (-9, 0, 9, 0, 1, 0, -9, 0, 9, 2), -3),
                ("space_", (-9, 0, 0, 9, 0, 0, 1, 0, -9, 7, 0, 9, 7, 2), 4)):
            self.assertEqual(call(space + "clearance", numbers), clearance)
            self.assertEqual(call(space + "is_within", (*numbers, clearance)), 1)
            self.assertEqual(
                call(space + "is_within", (*numbers, math.nextafter(clearance, -math.inf))), 0)
            self.assertTrue(math.isnan(call(space + "clearance", (*numbers[:-1], -1))))

    def test_a_wall_and_a_mover_have_a_box(self):
        for world in WORLDS:
            for form in (world.wall, "_mover"):
                box = (1, 0, 6, 5, 4, 8) if world.prefix else (1, 0, 5, 4)
                self.assertEqual(ask(f"{world.prefix}bounding_box{form}",
                                     [*world.points(4, 1, 2, 3), 1], f"{len(box)}d")[1], box)

    def test_a_scene_lists_its_hits_if_there_is_room(self):
        for world in WORLDS:
            scene, on_scene = world.new_scene(*YARD), world.on_scene
            for form, path in (("", world.points(-9, 3, 30, 3)),
                               ("_ray", world.points(-9, 3) + world.vector(1, 0)),
                               ("_mover", [*world.points(-9, 6, 30, 6), 2])):
                hits = (size_t * 4)(9, 9, 9, 9)
                self.assertEqual(on_scene("find_hits" + form, scene, path, None, size_t(4)), 3)
                self.assertEqual(on_scene("find_hits" + form, scene, path, hits, size_t(1)), 3)
                self.assertEqual(hits[1], 9)
                self.assertEqual(on_scene("find_hits" + form, scene, path, hits, size_t(3)), 3)
                self.assertEqual(list(hits), [0, 1, 2, 9])
                self.assertEqual(on_scene("any_hit" + form, scene, path), 1)
            world.on_scene("free", scene, ())

    def test_a_move_gives_its_end_and_as_many_turns_as_there_is_room_for(self):
        for world in WORLDS:
            corner = world.new_scene([], [(0, 0, 10, 0, 0), (10, 0, 10, 10, 0)])
            mover = [*world.points(1, 3, 13, -3), 1]
            move, turns = (ctypes.create_string_buffer(UNTOUCHED) for _ in range(2))
            move_layout, turn_layout = f"{2 * world.axes}di", f"N{2 * world.axes}d"
            self.assertEqual(world.on_scene("bounce", corner, mover, move, turns, size_t(1)), 2)
            self.assertEqual(struct.unpack_from(move_layout, move),
                             (*world.points(5, 5), *world.vector(-12, 6), 0))
            self.assertEqual(struct.unpack_from(turn_layout, turns),
                             (0, *world.points(5, 1), *world.vector(0, 1)))
            self.assertEqual(turns.raw[struct.calcsize(turn_layout)], UNTOUCHED[0])
            world.on_scene("slide", corner, mover, move, None, size_t(9))
            self.assertEqual(struct.unpack_from(move_layout, move),
                             (*world.points(9, 1), *world.vector(0, 0), 0))
            self.assertEqual(world.on_scene("slide", None, mover, None, None, size_t(0)), 0)
            world.on_scene("free", corner, ())

    def test_only_and_with_outlive_the_scene_that_they_came_from(self):
        for world in WORLDS:
            def only(scene, mask, world=world):
                return ctypes.c_void_p(world.on_scene("only", scene, (), mask, size_t(len(mask))))

            scenes = [world.new_scene(*YARD)]
            self.assertFalse(only(scenes[0], b"\1\1"))
            scenes.append(only(scenes[-1], b"\0\1\1"))
            scenes.append(world.new_scene([(25, 3, 1), (27, 3, 1)], [], scenes[-1]))
            scenes.append(only(scenes[-1], b"\1\1\1\0\1"))
            scenes.append(only(scenes[-1], b"\1\0\1\1\1"))
            for scene, expected in zip(
                    scenes, ([0, 1, 2], [1, 2], [1, 2, 3, 4], [1, 2, 4], [2, 4]), strict=True):
                hits, path = (size_t * 5)(), world.points(-10, 3, 30, 3)
                count = world.on_scene("find_hits", scene, path, hits, size_t(5))
                self.assertEqual(hits[:count], expected)
                world.on_scene("free", scene, ())

    def test_a_scenes_first_and_nearest_obstacle_may_be_a_wall(self):
        for world in WORLDS:
            scene, obstacle, out = world.new_scene(*YARD), size_t(), (ctypes.c_double * 16)()
            questions = [("first_hit" + form, path, [HIT], 5 / 16)
                         for form, path in world.paths(7, 3, 23, 3).items()]
            questions += [("first_impact", [*world.points(7, 3, 23, 3), 1], [], 4 / 16),
                          ("nearest", [*world.points(8, 8, 9, 8), 1], [], 2)]
            for name, numbers, mode, first_number in questions:
                obstacle.value = 9
                found = world.on_scene(name, scene, numbers, *mode, ctypes.byref(obstacle), out)
                self.assertEqual((found, obstacle.value, out[0]), (1, 2, first_number), name)
                self.assertEqual(world.on_scene(name, scene, numbers, *mode, None, None), 1)
                if mode:
                    self.assertEqual(world.on_scene(name, scene, numbers, 3, None, None), 0)
            world.on_scene("free", scene, ())

    def test_a_lidar_aimed_at_a_corner_stays_in_the_room(self):
        corners = [(-7.1, -5.3), (9.7, -6.1), (8.3, 7.7), (-6.7, 4.9)]
        plane = WORLDS[0]
        room = plane.new_scene([], [(*corners[i - 1], *corners[i], 0) for i in range(4)])
        for x, y, corner in itertools.product(range(-9, 9), range(-9, 9), corners):
            ray = plane.paths(x / 3, y / 3, *corner)["_ray"]
            self.assertEqual(plane.on_scene("first_hit_ray", room, ray, HIT, None, None), 1, ray)
        plane.on_scene("free", room, ())

    def test_a_mover_bounces(self):
        for name, numbers, rest in (
                ("bounce_off_mover", (-9, 0, 1, 0, 1, 0, 0, 2), (-3, 0, -7, 0, 1)),
                ("bounce_off_mover_wall", (0, 5, 8, -3, 1, -10, 0, 10, 0, 0), (4, 1, 8, 5, 1)),
                ("space_bounce_off_mover", (0, 0, -9, 0, 0, 1, 1, 0, 0, 0, 2),
                 (0, 0, -3, 0, 0, -7, 1)),
                ("space_bounce_off_mover_capsule", (0, 5, 7, 8, -3, 7, 1, -10, 0, 7, 10, 0, 7, 0),
                 (4, 1, 7, 8, 5, 7, 1))):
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
        for world in WORLDS:
            new = function(world.prefix + "scene_new")
            self.assertIsNone(new(None, size_t(1), None, size_t(0)))
            self.assertIsNone(new(None, size_t(0), None, size_t(1)))
            self.assertIsNone(new(UNTOUCHED, size_t(2 ** 60), None, size_t(0)))
            empty = ctypes.c_void_p(new(None, size_t(0), None, size_t(0)))
            self.assertTrue(empty)
            path = world.points(*SEGMENT[:4])
            mover, no_list = [*path, 1], (None, size_t(0))
            for scene in (None, empty):
                for name, *arguments in (
                        ("any_hit", path), ("any_hit_ray", path), ("any_hit_mover", mover),
                        ("find_hits", path, *no_list), ("find_hits_ray", path, *no_list),
                        ("find_hits_mover", mover, *no_list), ("first_hit", path, HIT, None, None),
                        ("first_hit_ray", path, HIT, None, None),
                        ("first_impact", mover, None, None), ("nearest", mover, None, None)):
                    self.assertEqual(world.on_scene(name, scene, *arguments), 0)
                world.on_scene("free", scene, ())


class Arcs(unittest.TestCase):
    POINT, SEGMENT, RAY, CIRCLE, WALL, ARC, BULGE_ARC = range(1, 8)

    @staticmethod
    def shape(kind, *numbers):
        return struct.pack("i6d", kind, *numbers, *[0] * (6 - len(numbers)))

    def setUp(self):
        self.upper = self.shape(self.ARC, 5, 0, 0, 5, -5, 0)

    def crossings(self, a, b):
        out, overlaps = ctypes.create_string_buffer(48), ctypes.c_int32(9)
        count = function("arc_find_crossings")(a, b, out, ctypes.byref(overlaps))
        return struct.unpack("6d", out)[:3 * count], overlaps.value

    def test_crossings_come_in_order_along_the_first_shape(self):
        beam = self.shape(self.SEGMENT, -10, 3, 10, 3)
        self.assertEqual(self.crossings(beam, self.upper), ((0.3, -4, 3, 0.7, 4, 3), 0))
        self.assertEqual(self.crossings(self.upper, beam), ((0.7, 4, 3, 0.3, -4, 3), 0))
        self.assertEqual(self.crossings(self.shape(self.BULGE_ARC, 5, 0, -5, 0, 1), self.upper),
                         ((), 1))
        circles = self.shape(self.CIRCLE, 0, 0, 5), self.shape(self.CIRCLE, 8, 0, 5)
        self.assertEqual(self.crossings(*circles)[0][1:3], (4, 3))
        upward = self.shape(self.RAY, 0, 0, 0, 1)
        self.assertEqual(function("arc_intersects")(upward, self.upper), 1)

    def test_distances(self):
        out = ctypes.create_string_buffer(24)
        function("arc_find_nearest")(self.upper, ctypes.c_double(6), ctypes.c_double(8), out)
        self.assertEqual(struct.unpack("3d", out), (3, 4, 5))
        wall = self.shape(self.WALL, -9, 7, 9, 7, 0.5)
        self.assertEqual(function("arc_clearance")(wall, self.upper), 1.5)
        self.assertEqual([function("arc_is_within")(self.upper, wall, ctypes.c_double(distance))
                          for distance in (1, 1.5)], [0, 1])

    def test_what_is_invalid_meets_nothing(self):
        point = self.shape(self.POINT, 0, 5)
        for other, problem in ((self.shape(self.ARC, 0, 0, 0, 9, 0, 8), 3), (self.shape(0), -1),
                               (None, -1), (point, 0)):
            self.assertEqual(function("arc_validate")(self.upper, other), problem)
            self.assertEqual(function("arc_intersects")(self.upper, other), 0)
        self.assertTrue(math.isnan(function("arc_clearance")(point, point)))


def tearDownModule():
    header = (ROOT / "src/library/include/segcircle/segcircle.h").read_text()
    untested = set(re.findall(r"segcircle_(\w+)\(", header)) - CALLED
    assert not untested, f"no test calls {sorted(untested)}"


unittest.main()
