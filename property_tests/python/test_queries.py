"""Rays, walls, capsules, movers and clearances, on cases whose answers are known."""
import math

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_equal

import segcircle
from segcircle import Contact, Side, _native

DISK = dict(center=(0, 0), radius=5)
FLOOR = dict(wall_start=(-10, 0), wall_end=(10, 0))
POLE = dict(wall_start=(0, 0, -9), wall_end=(0, 0, 9), wall_radius=5)


def test_a_ray_goes_on_where_its_segment_ends():
    assert not segcircle.intersects((-10, 3), (-9, 3), **DISK)
    ray = dict(start=(-10, 3), direction=(1, 0))
    assert segcircle.intersects(**ray, **DISK)
    assert not segcircle.intersects((-10, 3), direction=(-1, 0), **DISK)
    assert segcircle.classify(**ray, **DISK) == (Contact.OVERLAP, Side.OUTSIDE, Side.OUTSIDE, 2)
    assert_equal(tuple(segcircle.raycast(**ray, **DISK)),
                 (True, 6, [-4, 3], [-0.8, 0.6], [-0.28, 0.96], False))
    assert_equal(tuple(segcircle.find_crossings(**ray, **DISK)), (2, 6, [-4, 3], 14, [4, 3]))
    assert_equal(tuple(segcircle.find_nearest(**ray, point=(0, 0))), (10, [0, 3], 3))


def test_a_rays_direction_is_not_rounded_into_its_origin():
    assert segcircle.raycast((2**60, 0), direction=(-1, 0), center=(0, 0), radius=256).t == (
        2**60 - 256)


def test_a_segment_inside_misses_the_outline():
    assert segcircle.intersects_outline((0, 0), [(4, 0), (5, 0)], **DISK).tolist() == [False, True]
    assert segcircle.intersects_outline((0, 0), direction=(1, 0), **DISK)


def test_segments_and_rays_meet_walls():
    ends = [(0, 5e-324), (0, 0), (0, -1)]
    assert segcircle.intersects((0, 5), ends, **FLOOR).tolist() == [False, True, True]
    assert segcircle.classify((0, 5), [(0, 2), (0, 1), (0, 0)], **FLOOR,
                              wall_radius=1).contact.tolist() == [0, 1, 2]
    assert_equal(tuple(segcircle.raycast((0, 4), (8, -4), **FLOOR)),
                 (True, 0.5, [4, 0], [0, 1], [8, 8], False))
    assert_equal(tuple(segcircle.raycast((0, 4), direction=(1, -1), **FLOOR, wall_radius=1)),
                 (True, 3, [3, 1], [0, 1], [1, 1], False))
    assert segcircle.raycast((0, 0), (0, 4), start_inside="exit", **FLOOR, wall_radius=1).t == 0.25


def test_a_last_axis_of_three_makes_a_wall_a_capsule():
    assert_equal(segcircle.raycast((-10, 3, 2), direction=(1, 0, 0), **POLE)[:4],
                 (True, 6, [-4, 3, 2], [-0.8, 0.6, 0]))
    assert segcircle.raycast((0, 0, 20), direction=(0, 0, -2), **POLE).t == 3
    mover = ((-10, 0, 2), (6, 0, 2), 1)
    impact = (True, 0.25, [-6, 0, 2], [-5, 0, 2], [-1, 0, 0], [-16, 0, 0], True, False)
    assert_equal(tuple(segcircle.find_impact(*mover, **POLE)), impact)
    assert_equal(tuple(segcircle.find_wall_impact(*mover, *POLE.values())), impact)


def test_a_mover_collides_with_each_kind_of_target():
    mover = ((-10, 3), (10, 3), [1, np.nextafter(1, 0)])
    assert segcircle.collides(*mover, (0, 0), other_radius=2).tolist() == [True, False]
    assert segcircle.collides(*mover, (10, 0), (-10, 0), 2).tolist() == [True, False]
    assert segcircle.collides(*mover, **FLOOR, wall_radius=2).tolist() == [True, False]
    # They cross the same place, at different times.
    assert not segcircle.collides((-10, 0), (10, 0), 1, (0, 0), (0, 20), 1)
    for target in (dict(center=(0, 0), radius=2), dict(FLOOR, wall_radius=2),
                   dict(center=(10, 0), center_end=(-10, 0), radius=2)):
        relation = segcircle.classify(*mover[:2], mover_radius=mover[2], **target)
        assert relation.contact.tolist() == [Contact.TOUCH, Contact.APART]


def test_each_path_bounces():
    rest = segcircle.bounce_off([(-10, 3), (-10, 6)], [(10, 3), (10, 6)], **DISK)
    assert rest.hit.tolist() == [True, False]
    assert_allclose([rest.start[0], rest.end[0]], [(-4, 3), (-7.92, 16.44)], 1e-14)
    assert np.isnan([rest.start[1], rest.end[1]]).all()
    assert not segcircle.intersects(rest.start[0], rest.end[0], **DISK)
    ray = segcircle.bounce_off((-10, 3), direction=(20, 0), **DISK)
    assert_allclose([ray.origin, ray.direction], [(-4, 3), (-5.6, 19.2)], 1e-14)
    mover = segcircle.bounce_off((0, 5), (8, -3), mover_radius=1, **FLOOR)
    assert_allclose([mover.start, mover.end], [(4, 1), (8, 5)], 1e-14)


def test_the_angle_is_from_the_normal_and_nan_for_a_miss():
    angles = segcircle.incidence_angle([(-10, y) for y in (0, 3, 5, 6)], direction=(1, 0), **DISK)
    assert_allclose(angles, [0, math.atan2(3, 4), math.pi / 2, np.nan], 5e-16)
    assert np.isnan(segcircle.incidence_angle((0, 0), (9, 0), start_inside="ignore", **DISK))


@pytest.mark.parametrize("shape, box", [
    (dict(start=(4, 1), end=(2, 3)), ([2, 1], [4, 3])),
    (dict(start=(4, 1), direction=(2, 0)), ([4, 1], [np.inf, 1])),
    (dict(start=(4, 1), radius=2), ([2, -1], [6, 3])),
    (dict(start=(4, 1, 0), end=(2, 3, 0), radius=1), ([1, 0, -1], [5, 4, 1])),
    (dict(start=(4, 1), end=(2, 3), mover_radius=1), ([1, 0], [5, 4])),
    (dict(start=(1, 1), radius=1e-30), ([1 - 2**-53] * 2, [1 + 2**-52] * 2)),
    (dict(start=(1, 1), radius=None), ([np.inf] * 2, [-np.inf] * 2))])
def test_each_shape_has_its_least_box(shape, box):
    assert_equal(tuple(segcircle.bounding_box(**shape)), box)


@pytest.mark.parametrize("shapes, clearance", [
    (((0, 0), None, 0, (3, 4)), 5),
    (((0, 0), None, 4, (3, 4), None, 2), -1),
    (((-9, 0), (9, 0), 0, (3, 4), None, 1), 3),
    (((3, 4), None, 1, (-9, 0), (9, 0)), 3),
    (((-9, 0), (9, 0), 1, (0, -9), (0, 9), 2), -3),
    (((-9, 0, 0), (9, 0, 0), 1, (0, -9, 7), (0, 9, 7), 2), 4)])
def test_a_clearance_is_within_itself_and_nothing_less(shapes, clearance):
    assert segcircle.clearance(*shapes) == clearance
    distances = [clearance, np.nextafter(clearance, -np.inf), np.nan]
    assert segcircle.is_within(*shapes, distance=distances).tolist() == [True, False, False]


def test_a_clearance_is_rounded_once_and_is_within_asks_the_exact_one():
    # The double nearest to √2 is above it by this much, and the one nearest to √3 is below.
    assert segcircle.clearance((0, 0), None, math.sqrt(2), (1, 1)) == -9.667293313452913e-17
    assert segcircle.clearance((0, 0, 0), other_start=(1, 1, 1)) == math.sqrt(3)
    assert not segcircle.is_within((0, 0, 0), other_start=(1, 1, 1), distance=math.sqrt(3))
    assert np.isnan(segcircle.clearance((np.nan, 0), other_start=(1, 1)))


def test_out_takes_an_array_for_each_result_that_is_returned():
    angle, end = np.empty(()), np.empty(2)
    for out in (angle, (angle,)):
        assert segcircle.incidence_angle((-10, 0), (0, 0), **DISK, out=out) is angle
    mover = dict(start=(0, 5), end=(0, -3), mover_radius=1)
    assert segcircle.bounce_off(**mover, **FLOOR, out=(None, None, end)).end is end
    assert_allclose([angle, *end], [0, 0, 5], 1e-14)
    with pytest.raises(ValueError, match="a tuple of 3 arrays"):
        segcircle.bounce_off(**mover, **FLOOR, out=end)


@pytest.mark.parametrize("call, error, message", [
    (lambda: segcircle.raycast((0, 0), (1, 1), 5, direction=(1, 0)), TypeError, "end or direction"),
    (lambda: segcircle.raycast((0, 0), **DISK), TypeError, "end is missing"),
    (lambda: segcircle.raycast((0, 0), (1, 1), (2, 2)), TypeError, "radius is missing"),
    (lambda: segcircle.raycast((0, 0), (1, 1), **DISK, **FLOOR), TypeError, "center or wall_start"),
    (lambda: segcircle.raycast((0, 0), (1, 1), **DISK, wall_radius=1), TypeError, "wall_radius="),
    (lambda: segcircle.raycast((0, 0), (1, 1), wall_start=(0, 0)), TypeError, "wall_end is miss"),
    (lambda: segcircle.find_crossings((0, 0), (1, 1), **FLOOR), TypeError, "a segment and a wall"),
    (lambda: segcircle.is_within((0, 0), other_start=(1, 1)), TypeError, "distance is missing"),
    (lambda: segcircle.raycast((0, 0), direction=(np.inf, 0), **DISK), ValueError,
     "direction must not be infinite"),
    (lambda: segcircle.raycast((0, 0), (1, 1), **FLOOR, wall_radius=-1), ValueError,
     "wall_radius must not be negative"),
    (lambda: segcircle.raycast((0, 0), (1, 1), **POLE), ValueError, "wall_start must have a last"),
    (lambda: segcircle.is_within((0, 0), other_start=(1, 1), distance=np.inf), ValueError,
     "distance must not be infinite")])
def test_a_wrong_choice_of_shapes_is_named(call, error, message):
    with pytest.raises(error, match=message):
        call()


def test_the_fields_of_each_result_are_the_tables():
    """A ufunc's `__doc__` ends with the names that the table gives its results."""
    named = {"classify": segcircle.Relation._fields, "find_nearest": segcircle.Nearest._fields,
             "raycast": segcircle.Hit._fields, "find_impact": segcircle.Impact._fields,
             "bounding_box": segcircle.Box._fields, "first_hit": segcircle.SceneHit._fields,
             "first_impact": segcircle.SceneImpact._fields,
             "bounce": segcircle.Move._fields, "slide": segcircle.Move._fields,
             "nearest": ("hit", *segcircle.SceneClearance._fields),
             "find_crossings": tuple(name.removeprefix("first_").removeprefix("second_")
                                     for name in segcircle.Crossings._fields)}
    bounces = {"segment": segcircle.Bounce._fields, "ray": segcircle.RayBounce._fields,
               "mover": (*segcircle.Bounce._fields, "radius")}
    seen = set()
    for key, ufunc in _native.forms.items():
        query, _, first_shape, *_ = key.split()
        if ufunc.nout > 1 and query not in ("incidence_angle", "listed_turn"):
            fields = bounces[first_shape] if query == "bounce_off" else named[query]
            if key.endswith("ball ball") or "arc" in key:
                fields = (segcircle.ArcNearest._fields if query == "find_nearest"
                          else (*fields, segcircle.ArcCrossings._fields[-1]))
            assert tuple(ufunc.__doc__.split()[-ufunc.nout:]) == fields, key
            seen.add(query)
    assert seen == {*named, "bounce_off"}


def test_a_dask_result_of_one_row_is_true_if_it_hits():
    import dask.array as da

    for y, hits in ((3, True), (6, False)):
        for start in (da.from_array([-10, y]), da.from_array([[-10, y]])):
            for query in (segcircle.raycast, segcircle.find_crossings, segcircle.bounce_off,
                          segcircle.intersects):
                assert bool(query(start, (10, y), **DISK)) is hits
            assert bool(segcircle.find_impact(start, (10, y), 1, (0, 0), other_radius=4)) is hits
    starts = da.from_array([[-10, 3], [-10, 6]])
    for rows in (starts, starts[starts[:, 1] > 5]):
        with pytest.raises(ValueError, match="neither true nor false"):
            bool(segcircle.raycast(rows, direction=(1, 0), **DISK))


def test_the_other_shapes_are_lazy_on_dask_arrays_and_survive_pickling():
    import pickle

    import dask.array as da

    starts = np.array([[-10, y, 0] for y in range(8)])
    for query in (lambda start: segcircle.raycast(start, direction=(1, 0, 0), **POLE).point,
                  lambda start: segcircle.bounce_off(start, (0, 0, 0), mover_radius=1, **POLE).end,
                  lambda start: segcircle.incidence_angle(start, (9, 9, 0), (0, 0, 0), 5),
                  lambda start: segcircle.clearance(start, other_start=(0, 0, 0))):
        lazy = query(da.from_array(starts, chunks=(3, 1)))
        assert_equal(pickle.loads(pickle.dumps(lazy)).compute(), query(starts))
