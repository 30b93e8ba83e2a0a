"""Which shapes a call's arguments describe."""
from enum import Enum
from typing import Final, Literal, NamedTuple, TypedDict, cast

import numpy as np
from numpy.typing import ArrayLike

from ._arguments import is_number
from ._doubles import Array


class Absent(Enum):
    """The default of a radius. `None` will not do, since as a number it is missing data."""

    ABSENT = "absent"

    def __repr__(self) -> str:
        return "<not given>"


ABSENT: Final = Absent.ABSENT

Maybe = ArrayLike | None
Number = ArrayLike | None | Absent
Out = Array | tuple[Array | None, ...] | None
StartInside = Literal["hit", "exit", "ignore"]


class SolidKeywords(TypedDict, total=False):
    """Each is taken where the query has a form for the shapes that it makes."""

    direction: Maybe
    """In place of `end`: the path is a ray."""
    mover_radius: Maybe
    """The segment is the path of a ball of this radius."""
    center_end: Maybe
    """The target moves from `center` to here."""
    wall_start: Maybe
    wall_end: Maybe
    wall_radius: Maybe
    """In place of a ball: a wall, or in space a capsule. Its radius is 0 unless it is given."""
    out: Out


class Keywords(SolidKeywords, total=False):
    """The same, and those of arcs."""

    middle: Maybe
    bulge: Maybe
    """With either, the segment from `start` to `end` is an arc."""
    arc_start: Maybe
    arc_middle: Maybe
    arc_end: Maybe
    arc_bulge: Maybe
    """In place of the second shape: an arc, by its ends and its middle or its bulge."""


class Given(NamedTuple):
    """A kind of shape in the table of queries, and its arguments by name, in its fields' order."""

    kind: str
    arguments: dict[str, Number]


def is_given(value: Number) -> bool:
    return value is not None and value is not ABSENT


def given(kind: str, **arguments: Number) -> Given:
    for name, value in arguments.items():
        if value is ABSENT or (value is None and not is_number(name)):
            raise TypeError(f"{name} is missing")
    return Given(kind, arguments)


def _only_one(first: str, second: str, value: Number) -> None:
    if is_given(value):
        raise TypeError(f"give {first} or {second}, not both; with {second}=, "
                        f"name each argument that comes after {first}")


def _arc(prefix: str, start: Maybe, middle: Maybe, end: Maybe, bulge: Maybe) -> Given:
    if (middle is None) == (bulge is None):
        raise TypeError(f"give one of {prefix}middle and {prefix}bulge")
    if bulge is None:
        kind, fields = "arc", {"start": start, "middle": middle, "end": end}
    else:
        kind, fields = "bulge_arc", {"start": start, "end": end, "bulge": bulge}
    return given(kind, **{prefix + name: value for name, value in fields.items()})


def first_arc(keywords: Keywords, start: Maybe, end: Maybe) -> Given | None:
    middle, bulge = keywords.pop("middle", None), keywords.pop("bulge", None)
    return None if middle is None and bulge is None else _arc("", start, middle, end, bulge)


def second_arc(keywords: Keywords, **in_place_of: Number) -> Given | None:
    parts = (keywords.pop("arc_start", None), keywords.pop("arc_middle", None),
             keywords.pop("arc_end", None), keywords.pop("arc_bulge", None))
    if all(part is None for part in parts):
        return None
    for name, value in in_place_of.items():
        _only_one(name, "arc_start", value)
    return _arc("arc_", *parts)


def path(keywords: Keywords, **ends: Maybe) -> Given:
    """A segment, a ray, a mover or an arc. It takes what it uses out of `keywords`."""
    (start_name, start), (end_name, end) = ends.items()
    if arc := first_arc(keywords, start, end):
        return arc
    if (direction := keywords.pop("direction", None)) is not None:
        _only_one(end_name, "direction", end)
        return given("ray", **{start_name: start}, direction=direction)
    if "mover_radius" in keywords:
        return given("mover", **ends, mover_radius=keywords.pop("mover_radius"))
    return given("segment", **ends)


def _wall(keywords: Keywords, **in_place_of: Number) -> Given | None:
    start, end = keywords.pop("wall_start", None), keywords.pop("wall_end", None)
    if start is None and end is None:
        return None
    for name, value in in_place_of.items():
        _only_one(name, "wall_start", value)
    return given("capsule", wall_start=start, wall_end=end,
                 wall_radius=keywords.pop("wall_radius", 0.0))


def target(keywords: Keywords, center: Maybe, radius: Number) -> Given:
    """A wall, an arc, a ball, or a ball that moves."""
    if arc := second_arc(keywords, center=center, radius=radius):
        return arc
    if wall := _wall(keywords, center=center, radius=radius):
        return wall
    if (end := keywords.pop("center_end", None)) is not None:
        return given("mover", center=center, center_end=end, radius=radius)
    return given("ball", center=center, radius=radius)


def other(keywords: Keywords, start: Maybe, end: Maybe, radius: Number) -> Given:
    """A mover's target: a wall, a ball that moves, or with no end, one that stands still."""
    if second_arc(keywords):
        raise TypeError("movers take no arcs")
    if wall := _wall(keywords, other_start=start, other_end=end, other_radius=radius):
        return wall
    if end is None:
        return given("ball", other_start=start, other_radius=radius)
    return given("mover", other_start=start, other_end=end, other_radius=radius)


def still(**arguments: Number) -> Given:
    """A start, an end and a radius: a wall or a capsule, or with no end, a ball."""
    (start, start_value), (_, end_value), (radius, radius_value) = arguments.items()
    if end_value is None:
        return given("ball", **{start: start_value, radius: radius_value})
    return given("capsule", **arguments)


def two_still(keywords: Keywords, **arguments: Number) -> tuple[Given, Given]:
    """The shapes of a clearance, from each one's start, end and radius. Either may be an arc."""
    own, others = dict(list(arguments.items())[:3]), dict(list(arguments.items())[3:])
    first = first_arc(keywords, cast(Maybe, own["start"]), cast(Maybe, own["end"]))
    second = second_arc(keywords, other_start=others["other_start"], other_end=others["other_end"])
    for arc, name in (first, "radius"), (second, "other_radius"):
        if arc and np.any(np.asarray(arguments[name]) != 0):
            raise TypeError(f"an arc has no {name}: add its half width to the distance")
    return first or still(**own), second or still(**others)


def start_inside_code(start_inside: StartInside) -> np.int8:
    choices = ("hit", "exit", "ignore")
    if start_inside not in choices:
        raise ValueError(f"start_inside must be one of {choices}, not {start_inside!r}")
    return np.int8(choices.index(start_inside))
