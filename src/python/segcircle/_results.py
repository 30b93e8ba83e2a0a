"""What the queries return. Each number is NaN where there is none.

A tuple is true whenever it has fields, so each result says for itself what `if result:` means.
"""
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Flags = NDArray[np.bool_]
Codes = NDArray[np.int8]
Numbers = NDArray[np.intp]
Reals = NDArray[np.float64]


def _truth(name: str, field: Flags | Codes) -> bool:
    if field.size != 1:
        raise ValueError(f"a result of {field.size} rows is neither true nor false: "
                         f"ask for .{name}.any() or .{name}.all()")
    return bool(field)


class Contact(IntEnum):
    """Whether the distance is above, equal to or below the radius."""

    APART = 0
    TOUCH = 1
    OVERLAP = 2
    INVALID = 3


class Side(IntEnum):
    """Where a point lies."""

    INSIDE = 0
    ON = 1
    OUTSIDE = 2


class Relation(NamedTuple):
    """A Contact, the Side of each end, and how many points are shared with the outline."""

    contact: Codes
    start: Codes
    end: Codes
    crossings: Codes

    def __bool__(self) -> bool:
        raise TypeError("a Relation is neither true nor false: ask for its contact")


class Nearest(NamedTuple):
    """The point start + t * (end - start), and its distance."""

    t: Reals
    point: Reals
    distance: Reals

    def __bool__(self) -> bool:
        raise TypeError("a Nearest is neither true nor false: ask for its distance")


class Crossings(NamedTuple):
    """How many points are shared with the outline, and each in order."""

    crossings: Codes
    first_t: Reals
    first_point: Reals
    second_t: Reals
    second_point: Reals

    def __bool__(self) -> bool:
        return _truth("crossings", self.crossings)


class ArcCrossings(NamedTuple):
    """As Crossings, and whether the curves share a stretch. Only a segment or a ray has a t."""

    crossings: Codes
    first_t: Reals
    first_point: Reals
    second_t: Reals
    second_point: Reals
    overlaps: Flags

    def __bool__(self) -> bool:
        return _truth("crossings", self.crossings | self.overlaps)


class ArcNearest(NamedTuple):
    """An arc's nearest point, and its distance."""

    point: Reals
    distance: Reals

    def __bool__(self) -> bool:
        raise TypeError("an ArcNearest is neither true nor false: ask for its distance")


class Hit(NamedTuple):
    """A cast's first hit, with the outward normal and end - start mirrored in it."""

    hit: Flags
    t: Reals
    point: Reals
    normal: Reals
    reflected: Reals
    started_inside: Flags

    def __bool__(self) -> bool:
        return _truth("hit", self.hit)


class Impact(NamedTuple):
    """The first touch: the mover's center, the point on the target, and the normal between them."""

    hit: Flags
    t: Reals
    center: Reals
    point: Reals
    normal: Reals
    reflected: Reals
    approaching: Flags
    started_inside: Flags

    def __bool__(self) -> bool:
        return _truth("hit", self.hit)


class Bounce(NamedTuple):
    """The rest of a segment's or a mover's way."""

    hit: Flags
    start: Reals
    end: Reals

    def __bool__(self) -> bool:
        return _truth("hit", self.hit)


class RayBounce(NamedTuple):
    """The rest of a ray's way."""

    hit: Flags
    origin: Reals
    direction: Reals

    def __bool__(self) -> bool:
        return _truth("hit", self.hit)


class Box(NamedTuple):
    """Its lowest and its highest corner."""

    min: Reals
    max: Reals

    def __bool__(self) -> bool:
        raise TypeError("a Box is neither true nor false: ask for its min or max")


class SceneHit(NamedTuple):
    """A Hit, and the number of its obstacle, which is -1 for a miss."""

    hit: Flags
    obstacle: Numbers
    t: Reals
    point: Reals
    normal: Reals
    reflected: Reals
    started_inside: Flags

    def __bool__(self) -> bool:
        return _truth("hit", self.hit)


class SceneImpact(NamedTuple):
    """An Impact, and the number of its obstacle, which is -1 for a miss."""

    hit: Flags
    obstacle: Numbers
    t: Reals
    center: Reals
    point: Reals
    normal: Reals
    reflected: Reals
    approaching: Flags
    started_inside: Flags

    def __bool__(self) -> bool:
        return _truth("hit", self.hit)


class SceneClearance(NamedTuple):
    """The nearest obstacle's number, or -1 if there is none, and its clearance."""

    obstacle: Numbers
    clearance: Reals

    def __bool__(self) -> bool:
        return _truth("obstacle", self.obstacle >= 0)


class Move(NamedTuple):
    """Where a mover ends, its motion as the turns have left it, and whether it stopped early."""

    end: Reals
    motion: Reals
    cut_short: Flags

    def __bool__(self) -> bool:
        raise TypeError("a Move is neither true nor false: ask for its end or cut_short")
