"""Checks that name the argument, which NumPy's own do not.

An argument whose name ends in `radius`, `radii`, `bulge` or `distance` has one number a row. Any
other has a point.
"""
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from ._doubles import Array, as_doubles

Shape = tuple[int, ...]


def is_radius(name: str) -> bool:
    return name.endswith(("radius", "radii"))


def is_number(name: str) -> bool:
    return is_radius(name) or name.endswith(("distance", "bulge"))


def is_lazy(value: object) -> bool:
    """Whether it is a Dask array. If it is, its owner has imported Dask."""
    return isinstance(value, getattr(sys.modules.get("dask.array"), "Array", ()))


def rows_of(name: str, array: Array) -> Shape:
    return array.shape if is_number(name) else array.shape[:-1]


def checked(arguments: dict[str, Any], dimensions: Shape = (2, 3)) -> dict[str, Any]:
    """The arguments as arrays whose rows broadcast, and whose points have one of the `dimensions`.

    A Dask array is left as it is.
    """
    arrays: dict[str, Any] = {}
    for name, value in arguments.items():
        if is_number(name) and hasattr(value, "columns"):
            raise ValueError(f"{name} is a table: pass one column, as in table['r']")
        array = arrays[name] = value if is_lazy(value) else as_doubles(name, value)
        dimensions = _narrowed(dimensions, name, np.shape(array))
    # An empty list has no last axis to tell its dimension by.
    arrays = {name: np.empty((0, dimensions[0])) if _is_no_points(name, array.shape) else array
              for name, array in arrays.items()}
    common_rows(arrays)
    return arrays


def _is_no_points(name: str, shape: Shape) -> bool:
    return shape == (0,) and not is_number(name)


def _narrowed(dimensions: Shape, name: str, shape: Shape) -> Shape:
    if is_number(name) or _is_no_points(name, shape):
        return dimensions
    if not shape or shape[-1] not in dimensions:
        sizes = " or ".join(map(str, dimensions))
        raise ValueError(f"{name} must have a last axis of {sizes}, but has the shape {shape}")
    return shape[-1:]


def dimension_of(arrays: dict[str, Array]) -> int:
    """Of arguments that are `checked`. The first is always a point."""
    return int(next(iter(arrays.values())).shape[-1])


def common_rows(arrays: dict[str, Array]) -> Shape:
    common: Shape = ()
    for name, array in arrays.items():
        rows = rows_of(name, array)
        if rows in ((), common):
            continue
        try:
            # A size that Dask does not know yet is NaN.
            common = np.broadcast_shapes(common, [size if size == size else 1 for size in rows])
        except ValueError:
            raise ValueError(f"{name} has rows of the shape {rows}, which do not broadcast with "
                             f"{common} from the arguments before it") from None
    return common


def check_values(arrays: dict[str, Array]) -> None:
    """Refuses infinities and negative radii. NaN is missing data, and passes."""
    for name, array in arrays.items():
        if np.isinf(array).any():
            raise ValueError(f"{name} must not be infinite; NaN marks missing data") from None
        if is_radius(name) and (array < 0).any():
            raise ValueError(f"{name} must not be negative") from None


@contextmanager
def naming_what_is_refused(arrays: dict[str, Array]) -> Iterator[None]:
    """Finding the argument to name takes as long as a query, so it waits for the ufunc's error."""
    try:
        yield
    except ValueError:
        check_values(arrays)
        raise
