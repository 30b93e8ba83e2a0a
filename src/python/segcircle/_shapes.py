"""Checks of shapes that name the argument, which NumPy's own do not."""
from typing import Any

import numpy as np
from numpy.typing import ArrayLike


def _as_array(name: str, value: ArrayLike) -> Any:
    """Another library's array is left as it is, so that Dask's stays lazy. Masked is missing."""
    if isinstance(value, np.ma.MaskedArray):
        return np.ma.filled(value.astype(np.float64, casting="safe"), np.nan)
    try:
        return value if hasattr(value, "__array_ufunc__") else np.asarray(value)
    except ValueError as error:
        raise ValueError(f"{name} is not an array of numbers: {error}") from None


def checked(allowed: tuple[int, ...] = (2, 3), **arguments: ArrayLike) -> list[Any]:
    """The arguments as arrays, whose rows broadcast.

    Those that are not radii are points, all with one of the `allowed` numbers of coordinates.
    """
    arrays = {name: _as_array(name, value) for name, value in arguments.items()}
    common: tuple[int, ...] = ()
    for name, array in arrays.items():
        shape = array.shape
        if not name.endswith(("radius", "radii")):
            if not shape or shape[-1] not in allowed:
                sizes = " or ".join(map(str, allowed))
                raise ValueError(
                    f"{name} must have a last axis of {sizes}, but has the shape {shape}")
            allowed, shape = shape[-1:], shape[:-1]
        try:
            # A size that Dask does not know yet is NaN.
            common = np.broadcast_shapes(common, [size if size == size else 1 for size in shape])
        except ValueError:
            raise ValueError(f"{name} has rows of the shape {shape}, which do not broadcast with "
                             f"{common} from the arguments before it") from None
    return list(arrays.values())


def allowed_options(options: dict[str, Any]) -> dict[str, Any]:
    """Those that would move the coordinates to another axis are refused."""
    for name in options.keys() & {"axis", "axes"}:
        raise TypeError(f"{name}= is not supported: a point's coordinates are the last axis")
    return options
