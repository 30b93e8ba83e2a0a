"""The installed wheel."""
import os
import pickle
import re
import signal
import subprocess
import sys
import threading
import time
import tracemalloc
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest

import segcircle
from segcircle import Contact, Side, _native, suite

EXAMPLES = Path(__file__).resolve().parents[2] / "docs/examples"
SHOT = ((-10, 3), (10, 3), (0, 0), 5)


def table_of(geometry):
    """The inputs, and functions that give a column of words, or of numbers or vectors."""
    cases = suite.load(geometry) + suite.load(geometry, "f32")
    assert len(cases) > 1000

    def words(name):
        return [case.columns[name] for case in cases]

    def numbers(name):
        if name in cases[0].columns:
            return np.array([float(word or "nan") for word in words(name)])
        return np.stack([numbers(f"{name}_{axis}") for axis in "xyz"
                         if f"{name}_{axis}" in cases[0].columns], -1)

    return np.array([case.inputs for case in cases]), words, numbers


@pytest.mark.parametrize("geometry", ["circle", "sphere"])
def test_casts_have_the_suites_bits(geometry):
    inputs, words, numbers = table_of(geometry)
    arguments = (*np.split(inputs[:, :-1], 3, axis=1), inputs[:, -1])
    np.testing.assert_array_equal(segcircle.intersects(*arguments), numbers("hit"))
    relation = segcircle.classify(*arguments)
    assert [Contact(code).name.lower() for code in relation.contact] == words("contact")
    assert [Side(code).name.lower() for code in relation.start] == words("start")
    assert [Side(code).name.lower() for code in relation.end] == words("end")
    np.testing.assert_equal(tuple(segcircle.find_nearest(*arguments[:3])),
                            tuple(map(numbers, ["nearest_t", "nearest", "distance"])))
    np.testing.assert_equal(tuple(segcircle.find_crossings(*arguments)), tuple(
        map(numbers, ["crossings", "first_t", "first", "second_t", "second"])))
    outside = relation.start == Side.OUTSIDE
    for found, name in zip(segcircle.raycast(*arguments),
                           ["hit", "first_t", "first", "normal", "reflect"], strict=False):
        np.testing.assert_array_equal(found[outside], numbers(name)[outside])


@pytest.mark.parametrize("geometry", ["moving_circle", "wall", "moving_sphere", "capsule"])
def test_impacts_have_the_suites_bits(geometry):
    inputs, words, numbers = table_of(geometry)
    arguments = [part for half in np.split(inputs, 2, axis=1)
                 for part in (*np.split(half[:, :-1], 2, axis=1), half[:, -1])]
    if geometry.startswith("moving"):
        impact, hits = segcircle.find_impact(*arguments), segcircle.collides(*arguments)
    else:
        wall = dict(zip(["wall_start", "wall_end", "wall_radius"], arguments[3:], strict=True))
        impact = segcircle.find_wall_impact(*arguments)
        hits = segcircle.collides(*arguments[:3], **wall)
        np.testing.assert_array_equal(segcircle.is_within(*arguments, 0), numbers("hit"))
    np.testing.assert_array_equal(hits, numbers("hit"))
    np.testing.assert_equal(impact[:6], tuple(
        map(numbers, ["hit", "first_t", "first", "point", "normal", "reflect"])))
    np.testing.assert_array_equal(impact.approaching, numbers("approaching") == 1)
    assert list(impact.started_inside) == [word == "inside" for word in words("start")]


def test_each_way_to_start_inside():
    times = [segcircle.raycast((0, 0), (10, 0), (0, 0), 5, mode).t
             for mode in ("hit", "exit", "ignore")]
    np.testing.assert_equal(times, [0, 0.5, np.nan])


@pytest.mark.parametrize("dtype", [np.int16, np.int64, np.float32, np.float64, ">f8"])
def test_broadcasting_strides_types_and_out(dtype):
    starts = np.array([[3, 5, 6], [-10, -10, -10]], dtype).T[:, ::-1]
    out = np.zeros((3, 4), bool)[:, ::2]
    ends = starts[:, None] + [20, 0]
    assert segcircle.intersects(starts[:, None], ends, (0, 0), [5, 6], out=out) is out
    assert out.tolist() == [[True, True], [True, True], [False, True]]


def test_a_radius_is_not_rounded_to_the_floats_beside_it():
    start, end, center = np.float32([[-1, 0.1], [1, 0.1], [0, 0]])
    assert not segcircle.intersects(start, end, center, 0.1)


def test_intersects_makes_no_temporaries():
    points, out = np.ones((100_000, 2)), np.empty(100_000, bool)
    tracemalloc.start()
    segcircle.intersects(points, points, points, points[:, 0], out=out)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 50_000


def test_other_threads_run_meanwhile():
    ends = np.broadcast_to([[1e-300, 1e300]], (300_000, 2))
    ticks, done = [], threading.Event()

    def tick():
        while not done.wait(0.001):
            ticks.append(1)

    # With this interval, the ticker runs only if the query lets it.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(100)
    ticker = threading.Thread(target=tick)
    ticker.start()
    segcircle.intersects((1, 1), ends, (5, 1e200), 1)
    count = len(ticks)
    done.set()
    sys.setswitchinterval(interval)
    ticker.join()
    assert count > 0


def test_missing_data_meets_nothing():
    for radius in (np.nan, -np.nan, None):
        assert segcircle.classify(*SHOT[:3], radius).contact == Contact.INVALID
    hit = segcircle.raycast([SHOT[0], (np.nan, 0)], *SHOT[1:])
    np.testing.assert_equal(hit[:3], ([True, False], [0.3, np.nan], [[-4, 3], [np.nan] * 2]))


@pytest.mark.parametrize("call, message", [
    (lambda: segcircle.intersects((1, 2, 3, 4), *SHOT[1:]), "start must have a last axis of 2 or"),
    (lambda: segcircle.classify((0, 0), (1, 1), (0, 0, 0), 1), "center must have a last axis of 2"),
    (lambda: segcircle.find_nearest((0, 0), (1, 1), 5), "point must have"),
    (lambda: segcircle.intersects(np.ones((3, 2)), *SHOT[1:3], [1, 2]), "radius has rows"),
    (lambda: segcircle.intersects((0, 0), [(1, 2), (3,)], *SHOT[2:]), "end is not an array"),
    (lambda: segcircle.intersects(*SHOT[:3], np.arange(1e5, -2, -1)), "radius must not be neg"),
    (lambda: segcircle.raycast(*SHOT[:3], -5e-324), "radius must not be negative"),
    (lambda: segcircle.raycast(*SHOT, "leave"), "start_inside must be"),
    (lambda: segcircle.find_impact(*SHOT[:2], 1, *SHOT[:2], -1), "other_radius must not"),
    (lambda: segcircle.find_wall_impact(*SHOT[:2], 1, (0, 0, 0), (1, 1, 1), 1), "other_start must"),
    (lambda: segcircle.Scene([(0, 0)], -1), "radii must not be negative"),
    (lambda: segcircle.Scene([(0, 0, 0, 0)], 1), "centers must have"),
    (lambda: segcircle.Scene([(0, 0)], 1).query([(0, 0)], [1]), "ends must have"),
    (lambda: segcircle.Scene(np.ones((3, 2)), np.ones((3, 1))), "radii has the shape"),
    (lambda: segcircle.Scene([(np.inf, 0)], 1), "centers must not be infinite"),
    (lambda: segcircle.Scene([(0, 0)], 1).query((0, 0), (np.inf, 0)), "ends must not be inf"),
    (lambda: segcircle.Scene([(0, 2**53 + 1)], 1), "centers holds 9007199254740993"),
    (lambda: segcircle.intersects((0, 0), (np.inf, 0), (5, 0), 1), "end must not be infinite"),
    (lambda: segcircle.classify(*SHOT[:3], [1] * 70_000 + [np.inf]), "radius must not be inf"),
    (lambda: segcircle.intersects(*SHOT, out=np.empty(3, bool)), "out must have the shape"),
    (lambda: _native.forms["intersects 2 segment ball"](*np.ones((3, 4, 6)), 1), "core dimension"),
    (lambda: _native.forms["bounding_box 3 segment"](*SHOT[:2]), "core dimension"),
    (lambda: suite.load("cube"), "geometry must be"),
])
def test_bad_arguments_are_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()


@pytest.mark.parametrize("count", [0, 1, 700])
def test_a_scene_has_the_answers_of_every_circle(count):
    random = np.random.default_rng(1)
    centers, radii = random.integers(0, 40, (count, 2)), random.integers(0, 6, count) * 1.0
    radii[1::50] = np.nan
    starts, ends = random.integers(0, 40, (2, 500, 2)) * 1.0
    starts[7] = np.nan
    scene = segcircle.Scene(centers, radii)
    every = segcircle.intersects(starts[:, None], ends[:, None], centers, radii)
    np.testing.assert_array_equal(scene.query(starts, ends), np.nonzero(every))
    assert scene.query(starts[:0], (0, 0)).shape == (2, 0)


@pytest.mark.parametrize("name", ["queries.py", "shapes.py", "scenes.py", "with_dask.py"])
def test_an_example_prints_what_its_comments_say(name):
    path = EXAMPLES / "python" / name
    expected = re.findall(r"^print.*  # (.*\n)", path.read_text(), re.MULTILINE)
    assert subprocess.check_output([sys.executable, path], text=True) == "".join(expected) != ""


def test_the_suite_example_tells_the_textbook_from_an_exact_function(tmp_path):
    (tmp_path / "engine.py").write_text(
        "import segcircle\nhits = lambda *c: segcircle.intersects(c[:2], c[2:4], c[4:6], c[6])")
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", "-k", "overflow",
               "--tb=no", EXAMPLES / "python/test_my_function.py"]
    paths = [f"{os.environ['PYTHONPATH']}:{folder}" for folder in (tmp_path, EXAMPLES / "adapters")]
    assert [subprocess.run(command, env={**os.environ, "PYTHONPATH": path},
                           capture_output=True).returncode for path in paths] == [0, 1]


def test_another_axis_for_the_coordinates_is_refused():
    points = np.zeros((5, 2))
    with pytest.raises(TypeError, match="axis"):
        segcircle.intersects(points, points, points, 1, axis=0)


def test_a_masked_row_meets_nothing_and_a_scene_survives_pickling():
    starts = np.ma.array([[-10, 3], [-10, 3]], mask=[[1, 1], [0, 0]])
    assert segcircle.intersects(starts, (10, 3), (0, 0), 5).tolist() == [False, True]
    scene = pickle.loads(pickle.dumps(segcircle.Scene([(0, 0)], [5])))
    assert scene.query(starts, (10, 3)).tolist() == [[1], [0]]


def test_a_pickle_of_the_first_release_opens_with_its_infinite_circles():
    scene = pickle.loads((Path(__file__).parents[1] / "data/scene-v1.pickle").read_bytes())
    assert isinstance(scene, segcircle.Scene)
    assert scene.query([(-10, 3)], [(30, 3)]).tolist() == [[0, 0], [0, 2]]


@pytest.mark.parametrize("start", [
    (2**53 + 1, 0), (-2**53 - 1, 0.5), (np.int64(2**53 + 1), np.nan), (2**64 + 1, 0), (10**400, 0),
    np.array([2**63 - 1, 0]), np.array([2**64 - 1, 0], np.uint64), np.ma.array([2**53 + 1, 0]),
    (Fraction(1, 3), 0), (Decimal("0.1"), 0), np.array([1, 0], np.longdouble) / 3])
def test_a_number_that_is_no_double_is_refused(start):
    if np.asarray(start).dtype == np.longdouble and np.finfo(np.longdouble).nmant == 52:
        pytest.skip("a long double is a double here")
    with pytest.raises(ValueError, match="start holds .*, which no double equals"):
        segcircle.intersects(start, *SHOT[1:])


@pytest.mark.parametrize("x", [2**53, 2**62, 2**70, Fraction(2**53), Decimal(2**53)])
def test_a_number_of_any_type_that_is_a_double_is_taken(x):
    assert segcircle.find_nearest((x, 0), (x, 1), (0, 0)).distance == float(x)


@pytest.mark.parametrize("radius", ["5", 5j, np.datetime64("2020"), [5, "5", None]])
def test_what_is_no_real_number_is_refused(radius):
    with pytest.raises(TypeError, match="radius must hold real numbers"):
        segcircle.intersects(*SHOT[:3], radius)


def test_a_result_is_true_if_it_hits():
    for radius, hits in ((5, True), (1, False)):
        assert bool(segcircle.raycast(*SHOT[:3], radius)) is hits
        assert bool(segcircle.find_crossings(*SHOT[:3], radius)) is hits
        assert bool(segcircle.find_impact(*SHOT[:2], 0, (0, 0), (0, 0), radius)) is hits
    for result in (segcircle.raycast(*SHOT[:3], [1, 5]), segcircle.classify(*SHOT),
                   segcircle.find_nearest(*SHOT[:3])):
        with pytest.raises((TypeError, ValueError), match="neither true nor false"):
            bool(result)


def test_empty_lists_are_no_shapes():
    assert segcircle.Scene([], []).query([SHOT[0]], [SHOT[1]]).shape == (2, 0)
    assert segcircle.Scene([(0, 0)], [1]).query([], []).shape == (2, 0)
    assert segcircle.raycast([], [], (0, 0, 0), 1).point.shape == (0, 3)


def test_out_is_never_rounded_again_and_may_overlap_an_argument():
    with pytest.raises(TypeError, match="out must have"):
        segcircle.find_nearest(*SHOT[:3], out=(np.empty((), np.float32), None, None))
    track = np.random.default_rng(1).random((200_000, 2))
    expected = segcircle.find_nearest(track[:-1], track[1:], (0, 0)).point
    segcircle.find_nearest(track[:-1], track[1:], (0, 0), out=(None, track[1:], None))
    np.testing.assert_array_equal(track[1:], expected)


@pytest.mark.parametrize("rows", [(70_000,), (3, 70_000), (70_000, 3), (2, 300, 300)])
def test_a_long_call_answers_each_row_once(rows):
    heights = np.random.default_rng(1).integers(0, 10, rows)
    starts = np.stack([heights * 0 - 10, heights], -1)
    np.testing.assert_array_equal(segcircle.intersects(starts, starts * [-1, 1], (0, 0), 5),
                                  heights <= 5)


def test_labelled_arrays_are_taken_by_position():
    import pandas as pd
    import xarray as xr

    table = pd.DataFrame({"x1": -10, "y1": [3, 5, 6], "x2": 10, "y2": [3, 5, 6], "cx": 0, "cy": 0,
                          "r": [5, 5, None]}, index=[7, 2, 4])
    columns = [["x1", "y1"], ["x2", "y2"], ["cx", "cy"]]
    for each in (table, table.convert_dtypes()):
        for radius in (5, each["r"]):
            hits = segcircle.intersects(*(each[names] for names in columns), radius)
            assert hits.tolist() == [True, True, False]
    track = pd.DataFrame({"x": [-10, 10, 10], "y": [3, 3, 20]})
    grid = xr.DataArray(track, dims=("time", "axis"))
    for starts, ends in ((track.iloc[:-1], track.iloc[1:]), (grid[:-1], grid[1:])):
        assert segcircle.intersects(starts, ends, (0, 0), 5).tolist() == [True, False]
    with pytest.raises(ValueError, match="radius is a table"):
        segcircle.intersects(*(table[names] for names in columns), table[["r"]])
    with pytest.raises(ValueError, match="start holds 9007199254740993"):
        segcircle.intersects(pd.DataFrame({"x": [2**53 + 1], "y": [0.5]}), *SHOT[1:])


def test_dask_arrays_stay_lazy_in_any_chunks_and_get_the_same_checks():
    import dask.array as da

    starts = np.array([[-10, y] for y in range(10)])
    lazy = da.from_array(starts, chunks=(3, 1))
    hit = segcircle.raycast(lazy, starts * [-1, 1], (0, 0), da.full(10, 5, chunks=4), "ignore")
    assert isinstance(hit.point, da.Array)
    np.testing.assert_equal(da.compute(*hit),
                            tuple(segcircle.raycast(starts, starts * [-1, 1], (0, 0), 5)))
    some = lazy[lazy[:, 1] > 3]
    assert segcircle.intersects(some, (10, 4), (0, 0), 5).sum().compute() == 3
    for bad, message in ((lazy * np.array([np.inf, 1]), "end must not be infinite"),
                         (lazy + 2**60, "end holds")):
        hits = segcircle.intersects(lazy, bad, (0, 0), 5)
        with pytest.raises(ValueError, match=message):
            hits.compute()


@pytest.mark.parametrize("call", [
    "segcircle.intersects((1, 1), many, (5, 1e200), 1)",
    "segcircle.intersects((1, 1), many[:, None], [(5, 1e200)] * 2, 1)",
    "pile.query(near, near)",
    "pile.query(near, near, workers=2)",
    "pile.any_hit(near, near, workers=2)",
    "pile.query(far_and_then_near, far_and_then_near)",
    "pile.first_hit(far_and_then_near, far_and_then_near)"])
def test_ctrl_c_stops_a_call_that_would_take_many_minutes(call):
    # A point that is near the pile is in every circle's box, and so asks them all.
    script = ("import numpy as np, segcircle, signal\n"
              "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
              "many = np.broadcast_to([[1e-300, 1e300]], (2 * 10**9, 2))\n"
              "pile = segcircle.Scene(np.zeros((400_000, 2)), np.linspace(1, 1.1, 400_000))\n"
              "near = np.full((500_000, 2), 0.9)\n"
              "far_and_then_near = np.concatenate([near[:140_000] + 9, near])\n"
              f"print(flush=True)\n{call}")
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE,
                          stderr=subprocess.PIPE, text=True) as process:
        try:
            process.stdout.readline()
            time.sleep(1)
            process.send_signal(signal.SIGINT)
            assert "KeyboardInterrupt" in process.communicate(timeout=30)[1]
        finally:
            process.kill()
