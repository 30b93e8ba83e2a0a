"""Exact tests of segments, rays and movers against balls, walls and capsules, on NumPy arrays.

A point is an array whose last axis is 2, or 3 in space, and all arguments broadcast. Verdicts
are exact for the doubles given, and numbers are rounded once. NaN is missing data, and meets
nothing. An infinity or a negative radius raises ValueError. Coordinates are planar.

Keywords choose the other shapes. After one that replaces an argument, name the rest.

    direction=                          in place of `end`: the path is a ray
    mover_radius=                       the path is that of a ball of this radius
    wall_start=, wall_end=              in place of the target: a wall, or in space a capsule
    wall_radius=                        its radius, which is otherwise 0
    center_end=                         the target moves from `center` to here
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
    "Bounce", "Box", "Contact", "Crossings", "Hit", "Impact", "Move", "Nearest", "RayBounce",
    "Relation", "Scene", "SceneClearance", "SceneHit", "SceneImpact", "Side", "bounce_off",
    "bounding_box", "classify", "clearance", "collides", "find_crossings", "find_impact",
    "find_nearest", "find_wall_impact", "incidence_angle", "intersects", "intersects_outline",
    "is_within", "raycast",
]
