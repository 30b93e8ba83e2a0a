"""The queries of one path and one target. `out` takes an array for each result."""
from typing import Literal, cast

import numpy as np
from numpy.typing import ArrayLike

from ._calling import Out, call
from ._results import Crossings, Flags, Hit, Impact, Nearest, Relation

_STARTS_INSIDE = ("hit", "exit", "ignore")


def intersects(start: ArrayLike, end: ArrayLike, center: ArrayLike, radius: ArrayLike, *,
               out: Out = None) -> Flags:
    """Whether the segment meets the closed disk, or ball."""
    arguments = dict(start=start, end=end, center=center, radius=radius)
    return cast(Flags, call("intersects", arguments, out))


def classify(start: ArrayLike, end: ArrayLike, center: ArrayLike, radius: ArrayLike, *,
             out: Out = None) -> Relation:
    """How the segment lies against the circle, or sphere."""
    arguments = dict(start=start, end=end, center=center, radius=radius)
    return Relation(*call("classify", arguments, out))


def find_nearest(start: ArrayLike, end: ArrayLike, point: ArrayLike, *, out: Out = None) -> Nearest:
    """The segment's point that is nearest to `point`."""
    return Nearest(*call("find_nearest", dict(start=start, end=end, point=point), out))


def find_crossings(start: ArrayLike, end: ArrayLike, center: ArrayLike, radius: ArrayLike, *,
                   out: Out = None) -> Crossings:
    """Where the segment meets the outline."""
    arguments = dict(start=start, end=end, center=center, radius=radius)
    return Crossings(*call("find_crossings", arguments, out))


def raycast(start: ArrayLike, end: ArrayLike, center: ArrayLike, radius: ArrayLike,
            start_inside: Literal["hit", "exit", "ignore"] = "hit", *, out: Out = None) -> Hit:
    """Where the segment first meets the circle, or sphere.

    From inside, `start_inside` chooses a hit at once, the way out, or nothing.
    """
    if start_inside not in _STARTS_INSIDE:
        raise ValueError(f"start_inside must be one of {_STARTS_INSIDE}, not {start_inside!r}")
    arguments = dict(start=start, end=end, center=center, radius=radius)
    return Hit(*call("raycast", arguments, out, np.int8(_STARTS_INSIDE.index(start_inside))))


def find_impact(start: ArrayLike, end: ArrayLike, radius: ArrayLike, other_start: ArrayLike,
                other_end: ArrayLike, other_radius: ArrayLike, *, out: Out = None) -> Impact:
    """When and where two balls first touch, as each goes from its start to its end."""
    arguments = dict(start=start, end=end, radius=radius, other_start=other_start,
                     other_end=other_end, other_radius=other_radius)
    return Impact(*call("find_impact", arguments, out))


def find_wall_impact(start: ArrayLike, end: ArrayLike, radius: ArrayLike, other_start: ArrayLike,
                     other_end: ArrayLike, other_radius: ArrayLike, *, out: Out = None) -> Impact:
    """The same for a still wall: the points within `other_radius` of the other segment."""
    arguments = dict(start=start, end=end, radius=radius, other_start=other_start,
                     other_end=other_end, other_radius=other_radius)
    return Impact(*call("find_wall_impact", arguments, out, dimensions=(2,)))
