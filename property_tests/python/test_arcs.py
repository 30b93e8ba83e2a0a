"""Arcs: the suites' bits, and what is refused."""
import numpy as np
import pytest
from numpy.testing import assert_equal

import segcircle
from segcircle import suite

UPPER = dict(arc_start=(5, 0), arc_middle=(0, 5), arc_end=(-5, 0))
FIELDS = {"arc": "start end arc_start arc_middle arc_end",
          "bulge_arc": "start end arc_start arc_end",
          "arc_pair": "start middle end arc_start arc_middle arc_end"}


@pytest.mark.parametrize("geometry", FIELDS)
def test_a_suite_has_the_same_bits(geometry):
    cases = suite.load(geometry)
    inputs = np.array([case.inputs for case in cases])
    shapes = {name: inputs[:, 2 * i:2 * i + 2] for i, name in enumerate(FIELDS[geometry].split())}
    if geometry == "bulge_arc":
        shapes["arc_bulge"] = inputs[:, -1]

    def column(name):
        return np.array([float(case.columns.get(name) or "nan") for case in cases])

    found = segcircle.find_crossings(**shapes)
    assert_equal(segcircle.intersects(**shapes), column("hit") == 1)
    assert_equal(segcircle.clearance(**shapes), column("distance"))
    assert_equal([found.crossings, found.overlaps, found.first_t, *found.second_point.T],
                 [column(name) for name in "crossings overlaps first_t second_x second_y".split()])


def test_an_arc_takes_points_rays_circles_and_walls_and_circles_cross():
    assert_equal(tuple(segcircle.find_nearest((5, 0), (-5, 0), (6, 8), bulge=1)), ([3, 4], 5))
    assert segcircle.find_crossings((0, 0), direction=(0, 2), **UPPER).first_t == 2.5
    assert segcircle.clearance((0, 9), radius=1, **UPPER) == 3
    assert_equal(segcircle.is_within((-9, 7), (9, 7), 1, distance=[0.5, 1], **UPPER), [False, True])
    circles = dict(center=(0, 0), radius=5, other_center=(8, 0), other_radius=5)
    assert_equal(segcircle.find_crossings(**circles).first_point, [4, 3])
    assert segcircle.find_crossings(center=(0, 0), radius=5, **UPPER).overlaps


def test_nan_is_missing_and_an_arc_that_doubles_back_is_an_error():
    assert not segcircle.intersects((0, 0), (0, 9), bulge=np.nan, **UPPER)
    with pytest.raises(ValueError, match="middle is beyond an end"):
        segcircle.intersects((0, 0), (2, 0), middle=[(1, 1), (3, 0)], **UPPER)
    with pytest.raises(ValueError, match="bulge must not be infinite"):
        segcircle.intersects((0, 0), (2, 0), bulge=np.inf, **UPPER)


@pytest.mark.parametrize(("call", "message"), [
    (lambda: segcircle.raycast((0, 0), (0, 9), **UPPER), "does not take a segment and an arc"),
    (lambda: segcircle.collides((0, 0), (0, 9), 1, **UPPER), "movers take no arcs"),
    (lambda: segcircle.bounding_box((0, 0), (0, 9), bulge=1), "does not take an arc"),
    (lambda: segcircle.clearance((0, 0), (0, 9), 1, bulge=1, **UPPER), "has no radius"),
    (lambda: segcircle.intersects((0, 0), (0, 9), bulge=1, middle=(1, 1), **UPPER), "one of"),
    (lambda: segcircle.find_nearest((0, 0, 0), (0, 9, 0), (1, 1, 1), bulge=1), "in space"),
])
def test_what_takes_no_arc_says_so(call, message):
    with pytest.raises(TypeError, match=message):
        call()
