"""What the queries return. Each number is NaN where there is none."""
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Flags = NDArray[np.bool_]
Codes = NDArray[np.int8]
Reals = NDArray[np.float64]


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


class Nearest(NamedTuple):
    """The point start + t * (end - start), and its distance."""

    t: Reals
    point: Reals
    distance: Reals


class Crossings(NamedTuple):
    """How many points are shared with the outline, and each in order."""

    crossings: Codes
    first_t: Reals
    first_point: Reals
    second_t: Reals
    second_point: Reals


class Hit(NamedTuple):
    """A cast's first hit, with the outward normal and end - start mirrored in it."""

    hit: Flags
    t: Reals
    point: Reals
    normal: Reals
    reflected: Reals
    started_inside: Flags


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
