"""Which shapes a call's arguments describe."""
from typing import Literal, NamedTuple, TypedDict

import numpy as np
from numpy.typing import ArrayLike

from ._doubles import Array

Maybe = ArrayLike | None
Out = Array | tuple[Array | None, ...] | None
StartInside = Literal["hit", "exit", "ignore"]


class Keywords(TypedDict, total=False):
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


class Given(NamedTuple):
    """A kind of shape in the table of queries, and its arguments by name, in its fields' order."""

    kind: str
    arguments: dict[str, ArrayLike]


def given(kind: str, **arguments: Maybe) -> Given:
    present = {name: value for name, value in arguments.items() if value is not None}
    for name in arguments:
        if name not in present:
            raise TypeError(f"{name} is missing")
    return Given(kind, present)


def _only_one(first: str, second: str, value: Maybe) -> None:
    if value is not None:
        raise TypeError(f"give {first} or {second}, not both; after {second}=, name each argument")


def path(keywords: Keywords, **ends: Maybe) -> Given:
    """A segment, a ray or a mover. It takes what it uses out of `keywords`."""
    (start_name, start), (end_name, end) = ends.items()
    if (direction := keywords.pop("direction", None)) is not None:
        _only_one(end_name, "direction", end)
        return given("ray", **{start_name: start}, direction=direction)
    if (radius := keywords.pop("mover_radius", None)) is not None:
        return given("mover", **ends, mover_radius=radius)
    return given("segment", **ends)


def _wall(keywords: Keywords, in_place_of: dict[str, Maybe]) -> Given | None:
    start, end = keywords.pop("wall_start", None), keywords.pop("wall_end", None)
    radius = keywords.pop("wall_radius", None)
    if start is None and end is None and radius is None:
        return None
    for name, value in in_place_of.items():
        _only_one(name, "wall_start", value)
    return given("capsule", wall_start=start, wall_end=end,
                 wall_radius=0.0 if radius is None else radius)


def target(keywords: Keywords, center: Maybe, radius: Maybe) -> Given:
    if wall := _wall(keywords, dict(center=center, radius=radius)):
        return wall
    if (end := keywords.pop("center_end", None)) is not None:
        return given("mover", center=center, center_end=end, radius=radius)
    return given("ball", center=center, radius=radius)


def other(keywords: Keywords, start: Maybe, end: Maybe, radius: Maybe) -> Given:
    """A mover's target: a wall, a ball that moves, or with no end, one that stands still."""
    if wall := _wall(keywords, dict(other_start=start, other_end=end, other_radius=radius)):
        return wall
    if end is None:
        return given("ball", other_start=start, other_radius=radius)
    return given("mover", other_start=start, other_end=end, other_radius=radius)


def still(**arguments: Maybe) -> Given:
    """A start, an end and a radius: a wall or a capsule, or with no end, a ball."""
    (start, start_value), (_, end_value), (radius, radius_value) = arguments.items()
    if end_value is None:
        return given("ball", **{start: start_value, radius: radius_value})
    return given("capsule", **arguments)


def start_inside_code(start_inside: StartInside) -> np.int8:
    choices = ("hit", "exit", "ignore")
    if start_inside not in choices:
        raise ValueError(f"start_inside must be one of {choices}, not {start_inside!r}")
    return np.int8(choices.index(start_inside))
