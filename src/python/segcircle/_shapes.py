"""Checks of shapes that name the argument, which NumPy's own do not."""
from typing import Any

import numpy as np
from numpy.typing import ArrayLike


def _shape_of(name: str, value: ArrayLike) -> tuple[Any, ...]:
    try:
        return np.shape(value)
    except ValueError as error:
        raise ValueError(f"{name} is not an array of numbers: {error}") from None


def check_shapes(points: dict[str, ArrayLike], radii: dict[str, ArrayLike],
                 allowed: tuple[int, ...] = (2, 3)) -> None:
    """All points have one of the `allowed` numbers of coordinates, and the rest broadcasts."""
    rows: dict[str, tuple[Any, ...]] = {}
    for name, value in points.items():
        shape = _shape_of(name, value)
        if not shape or shape[-1] not in allowed:
            sizes = " or ".join(map(str, allowed))
            raise ValueError(f"{name} must have a last axis of {sizes}, but has the shape {shape}")
        allowed = shape[-1:]
        rows[name] = shape[:-1]
    rows.update((name, _shape_of(name, value)) for name, value in radii.items())

    common: tuple[int, ...] = ()
    for name, shape in rows.items():
        try:
            # A size that Dask does not know yet is NaN.
            common = np.broadcast_shapes(common, [size if size == size else 1 for size in shape])
        except ValueError:
            raise ValueError(f"{name} has rows of the shape {shape}, which do not broadcast with "
                             f"{common} from the arguments before it") from None
