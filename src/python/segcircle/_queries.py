"""The queries of one path or mover, and one target. `Keywords` has what each takes by name."""
from typing import Unpack, cast, overload

from numpy.typing import ArrayLike

from ._calling import call
from ._results import (
    ArcCrossings,
    ArcNearest,
    Bounce,
    Box,
    Crossings,
    Flags,
    Hit,
    Impact,
    Nearest,
    RayBounce,
    Reals,
    Relation,
)
from ._shapes import (
    ABSENT,
    Keywords,
    Maybe,
    Number,
    SolidKeywords,
    StartInside,
    given,
    is_given,
    other,
    path,
    second_arc,
    still,
    target,
    two_still,
)


def intersects(start: ArrayLike, end: Maybe = None, center: Maybe = None, radius: Number = ABSENT,
               **keywords: Unpack[Keywords]) -> Flags:
    """Whether the segment or ray meets the obstacle, its inside included."""
    shapes = path(keywords, start=start, end=end), target(keywords, center, radius)
    return cast(Flags, call("intersects", shapes, keywords))


def intersects_outline(start: ArrayLike, end: Maybe = None, center: Maybe = None,
                       radius: Number = ABSENT, **keywords: Unpack[Keywords]) -> Flags:
    """Whether it meets the ball's outline. A segment strictly inside does not."""
    shapes = path(keywords, start=start, end=end), target(keywords, center, radius)
    return cast(Flags, call("intersects_outline", shapes, keywords))


def classify(start: ArrayLike, end: Maybe = None, center: Maybe = None, radius: Number = ABSENT,
             **keywords: Unpack[Keywords]) -> Relation:
    """How the segment, ray or mover lies against the target."""
    shapes = path(keywords, start=start, end=end), target(keywords, center, radius)
    return Relation(*call("classify", shapes, keywords))


@overload
def find_nearest(start: ArrayLike, end: Maybe = None, point: Maybe = None,
                 **keywords: Unpack[SolidKeywords]) -> Nearest: ...
@overload
def find_nearest(start: ArrayLike, end: Maybe = None, point: Maybe = None,
                 **keywords: Unpack[Keywords]) -> ArcNearest: ...
def find_nearest(start: ArrayLike, end: Maybe = None, point: Maybe = None,
                 **keywords: Unpack[Keywords]) -> Nearest | ArcNearest:
    """The point of the path or the arc that is nearest to `point`."""
    shapes = path(keywords, start=start, end=end), given("point", point=point)
    results = call("find_nearest", shapes, keywords)
    return ArcNearest(*results) if shapes[0].kind.endswith("arc") else Nearest(*results)


@overload
def find_crossings(  # type: ignore[overload-overlap]  # A call that fits both names no arc.
        start: ArrayLike, end: Maybe = None, center: Maybe = None, radius: Number = ABSENT,
        **keywords: Unpack[SolidKeywords]) -> Crossings: ...
@overload
def find_crossings(start: Maybe = None, end: Maybe = None, center: Maybe = None,
                   radius: Number = ABSENT, *, other_center: Maybe = None,
                   other_radius: Number = ABSENT,
                   **keywords: Unpack[Keywords]) -> ArcCrossings: ...
def find_crossings(start: Maybe = None, end: Maybe = None, center: Maybe = None,
                   radius: Number = ABSENT, *, other_center: Maybe = None,
                   other_radius: Number = ABSENT,
                   **keywords: Unpack[Keywords]) -> Crossings | ArcCrossings:
    """Where a path or an arc meets a ball's outline, or an arc.

    With no `start`, the circle is the first shape, and the second is an arc or another circle.
    """
    if start is None and end is None:
        shapes = (given("ball", center=center, radius=radius), second_arc(keywords)
                  or given("ball", other_center=other_center, other_radius=other_radius))
    elif is_given(other_center) or is_given(other_radius):
        raise TypeError("give start or other_center, not both")
    else:
        shapes = path(keywords, start=start, end=end), target(keywords, center, radius)
    results = call("find_crossings", shapes, keywords)
    return Crossings(*results) if len(results) == len(Crossings._fields) else ArcCrossings(*results)


def raycast(start: ArrayLike, end: Maybe = None, center: Maybe = None, radius: Number = ABSENT,
            start_inside: StartInside = "hit", **keywords: Unpack[Keywords]) -> Hit:
    """Where the path first meets the obstacle.

    From inside, `start_inside` chooses a hit at once, the way out, or nothing.
    """
    shapes = path(keywords, start=start, end=end), target(keywords, center, radius)
    return Hit(*call("raycast", shapes, keywords, start_inside))


def incidence_angle(start: ArrayLike, end: Maybe = None, center: Maybe = None,
                    radius: Number = ABSENT, start_inside: StartInside = "hit",
                    **keywords: Unpack[Keywords]) -> Reals:
    """For a `raycast` hit on a ball, the angle from the normal in radians. NaN for a miss."""
    shapes = path(keywords, start=start, end=end), target(keywords, center, radius)
    # The first result says whether there is an angle, which NaN says too.
    return cast(Reals, call("incidence_angle", shapes, keywords, start_inside, slice(1, 2)))


def bounce_off(start: ArrayLike, end: Maybe = None, center: Maybe = None, radius: Number = ABSENT,
               **keywords: Unpack[Keywords]) -> Bounce | RayBounce:
    """The rest of the way after a bounce. Only a mover bounces off a wall: give `mover_radius`."""
    shapes = path(keywords, start=start, end=end), target(keywords, center, radius)
    # A mover's fourth result is its radius, which stays as it was.
    results = call("bounce_off", shapes, keywords, shown=slice(3))
    return RayBounce(*results) if shapes[0].kind == "ray" else Bounce(*results)


def collides(start: ArrayLike, end: ArrayLike, radius: ArrayLike, other_start: Maybe = None,
             other_end: Maybe = None, other_radius: Number = ABSENT,
             **keywords: Unpack[Keywords]) -> Flags:
    """Whether a moving ball ever touches its target. The arguments are those of `find_impact`."""
    shapes = (given("mover", start=start, end=end, radius=radius),
              other(keywords, other_start, other_end, other_radius))
    return cast(Flags, call("collides", shapes, keywords))


def find_impact(start: ArrayLike, end: ArrayLike, radius: ArrayLike, other_start: Maybe = None,
                other_end: Maybe = None, other_radius: Number = ABSENT,
                **keywords: Unpack[Keywords]) -> Impact:
    """When and where two balls first touch, as each goes from its start to its end.

    With no `other_end` the target stands still. A wall may take its place.
    """
    shapes = (given("mover", start=start, end=end, radius=radius),
              other(keywords, other_start, other_end, other_radius))
    return Impact(*call("find_impact", shapes, keywords))


def find_wall_impact(start: ArrayLike, end: ArrayLike, radius: ArrayLike, other_start: ArrayLike,
                     other_end: ArrayLike, other_radius: ArrayLike,
                     **keywords: Unpack[Keywords]) -> Impact:
    """The same for a wall or a capsule: the points within `other_radius` of the other segment."""
    shapes = (given("mover", start=start, end=end, radius=radius),
              given("capsule", other_start=other_start, other_end=other_end,
                    other_radius=other_radius))
    return Impact(*call("find_impact", shapes, keywords))


def clearance(start: ArrayLike, end: Maybe = None, radius: ArrayLike = 0.0,
              other_start: Maybe = None, other_end: Maybe = None, other_radius: ArrayLike = 0.0,
              **keywords: Unpack[Keywords]) -> Reals:
    """The least distance between two axes, less both radii: negative where they overlap.

    A shape with no end is a point or a ball.
    """
    shapes = two_still(keywords, start=start, end=end, radius=radius, other_start=other_start,
                       other_end=other_end, other_radius=other_radius)
    return cast(Reals, call("clearance", shapes, keywords))


def is_within(start: ArrayLike, end: Maybe = None, radius: ArrayLike = 0.0,
              other_start: Maybe = None, other_end: Maybe = None, other_radius: ArrayLike = 0.0,
              distance: Number = ABSENT, **keywords: Unpack[Keywords]) -> Flags:
    """Whether the exact `clearance` is at most `distance`."""
    shapes = two_still(keywords, start=start, end=end, radius=radius, other_start=other_start,
                       other_end=other_end, other_radius=other_radius)
    return cast(Flags, call("is_within", (*shapes, given("number", distance=distance)), keywords))


def bounding_box(start: ArrayLike, end: Maybe = None, radius: Number = ABSENT,
                 **keywords: Unpack[Keywords]) -> Box:
    """The least box that holds a segment or a ray, or with a radius, a ball, a wall or a mover."""
    shape = (path(keywords, start=start, end=end) if radius is ABSENT
             else still(start=start, end=end, radius=radius))
    return Box(*call("bounding_box", (shape,), keywords))
