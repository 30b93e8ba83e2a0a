"""Exact tests of segments, rays and moving balls against balls, walls and capsules, on NumPy arrays.

A point is an array whose last axis is 2, or 3 for a sphere, and all arguments broadcast. Verdicts
are exact for the doubles given, and numbers are rounded once. NaN is missing data, and meets
nothing. An infinity or a negative radius raises ValueError. Coordinates are planar.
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
    "Bounce", "Box", "Contact", "Crossings", "Hit", "Impact", "Nearest", "RayBounce", "Relation",
    "Scene", "SceneClearance", "SceneHit", "SceneImpact", "Side", "bounce_off", "bounding_box",
    "classify", "clearance", "collides", "find_crossings", "find_impact", "find_nearest",
    "find_wall_impact", "incidence_angle", "intersects", "intersects_outline", "is_within",
    "raycast",
]
