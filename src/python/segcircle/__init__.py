"""Exact tests of segments, rays and movers against balls, walls and arcs, on NumPy arrays.

A point is an array whose last axis is 2, or 3 in space, and all arguments broadcast. Verdicts
are exact for the doubles given, and numbers are rounded once. NaN is missing data, and meets
nothing. An infinity or a negative radius raises ValueError. Coordinates are planar.

Keywords choose the other shapes. After one that replaces an argument, name the rest.

    direction=                          in place of `end`: the path is a ray
    mover_radius=                       the path is that of a ball of this radius
    wall_start=, wall_end=              in place of the target: a wall, or in space a capsule
    wall_radius=                        its radius, which is otherwise 0
    center_end=                         the target moves from `center` to here
    middle=, or bulge=                  the way from `start` to `end` is an arc
    arc_start=, arc_end=                in place of the target: an arc, with one of the next two
    arc_middle=, or arc_bulge=          its third point, or tan(angle / 4)
    out=                                an array for each result
"""
from ._queries import (
    bounce_off,
    bounding_box,
    classify,
    clearance,
    collides,
    find_crossings,
    find_impact,
    find_nearest,
    find_wall_impact,
    incidence_angle,
    intersects,
    intersects_outline,
    is_within,
    raycast,
)
from ._results import (
    ArcCrossings,
    ArcNearest,
    Bounce,
    Box,
    Contact,
    Crossings,
    Hit,
    Impact,
    Move,
    Nearest,
    RayBounce,
    Relation,
    SceneClearance,
    SceneHit,
    SceneImpact,
    Side,
)
from .scene import Scene

__all__ = [
    "ArcCrossings", "ArcNearest", "Bounce", "Box", "Contact", "Crossings", "Hit", "Impact", "Move",
    "Nearest", "RayBounce", "Relation", "Scene", "SceneClearance", "SceneHit", "SceneImpact",
    "Side", "bounce_off", "bounding_box", "classify", "clearance", "collides", "find_crossings",
    "find_impact", "find_nearest", "find_wall_impact", "incidence_angle", "intersects",
    "intersects_outline", "is_within", "raycast",
]
