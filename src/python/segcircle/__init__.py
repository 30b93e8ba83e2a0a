"""Exact tests of segments and moving balls against circles, spheres and walls, on NumPy arrays.

A point is an array whose last axis is 2, or 3 for a sphere, and all arguments broadcast. Verdicts
are exact for the doubles given, and numbers are rounded once. NaN is missing data, and meets
nothing. An infinity or a negative radius raises ValueError. Coordinates are planar.
"""
from ._queries import (
    classify,
    find_crossings,
    find_impact,
    find_nearest,
    find_wall_impact,
    intersects,
    raycast,
)
from ._results import Contact, Crossings, Hit, Impact, Nearest, Relation, Side
from .scene import Scene

__all__ = [
    "Contact", "Crossings", "Hit", "Impact", "Nearest", "Relation", "Scene", "Side", "classify",
    "find_crossings", "find_impact", "find_nearest", "find_wall_impact", "intersects", "raycast",
]
