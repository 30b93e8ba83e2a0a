"""Each query is a generalized ufunc. Its `options`, such as `out`, go to NumPy."""
from typing import Any, Literal, cast

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._results import Crossings, Flags, Hit, Impact, Nearest, Relation
from ._shapes import allowed_options, checked

_STARTS_INSIDE = ("hit", "exit", "ignore")


def intersects(start: ArrayLike, end: ArrayLike, center: ArrayLike, radius: ArrayLike,
               **options: Any) -> Flags:
    """Whether the segment meets the closed disk, or ball."""
    arrays = checked(start=start, end=end, center=center, radius=radius)
    return cast(Flags, _native.intersects(*arrays, **allowed_options(options)))


def classify(start: ArrayLike, end: ArrayLike, center: ArrayLike, radius: ArrayLike,
             **options: Any) -> Relation:
    """How the segment lies against the circle, or sphere."""
    arrays = checked(start=start, end=end, center=center, radius=radius)
    return Relation(*_native.classify(*arrays, **allowed_options(options)))


def find_nearest(start: ArrayLike, end: ArrayLike, point: ArrayLike, **options: Any) -> Nearest:
    """The segment's point that is nearest to `point`."""
    arrays = checked(start=start, end=end, point=point)
    return Nearest(*_native.find_nearest(*arrays, **allowed_options(options)))


def find_crossings(start: ArrayLike, end: ArrayLike, center: ArrayLike, radius: ArrayLike,
                   **options: Any) -> Crossings:
    """Where the segment meets the outline."""
    arrays = checked(start=start, end=end, center=center, radius=radius)
    return Crossings(*_native.find_crossings(*arrays, **allowed_options(options)))


def raycast(start: ArrayLike, end: ArrayLike, center: ArrayLike, radius: ArrayLike,
            start_inside: Literal["hit", "exit", "ignore"] = "hit", **options: Any) -> Hit:
    """Where the segment first meets the circle, or sphere.

    From inside, `start_inside` chooses a hit at once, the way out, or nothing.
    """
    if start_inside not in _STARTS_INSIDE:
        raise ValueError(f"start_inside must be one of {_STARTS_INSIDE}, not {start_inside!r}")
    mode = np.int8(_STARTS_INSIDE.index(start_inside))
    arrays = checked(start=start, end=end, center=center, radius=radius)
    return Hit(*_native.raycast(*arrays, mode, **allowed_options(options)))


def find_impact(start: ArrayLike, end: ArrayLike, radius: ArrayLike, other_start: ArrayLike,
                other_end: ArrayLike, other_radius: ArrayLike, **options: Any) -> Impact:
    """When and where two balls first touch, as each goes from its start to its end."""
    arrays = checked(start=start, end=end, radius=radius, other_start=other_start,
                     other_end=other_end, other_radius=other_radius)
    return Impact(*_native.find_impact(*arrays, **allowed_options(options)))


def find_wall_impact(start: ArrayLike, end: ArrayLike, radius: ArrayLike, other_start: ArrayLike,
                     other_end: ArrayLike, other_radius: ArrayLike, **options: Any) -> Impact:
    """The same for a still wall: the points within `other_radius` of the other segment."""
    arrays = checked((2,), start=start, end=end, radius=radius, other_start=other_start,
                     other_end=other_end, other_radius=other_radius)
    return Impact(*_native.find_wall_impact(*arrays, **allowed_options(options)))
