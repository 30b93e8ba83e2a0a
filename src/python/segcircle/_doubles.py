"""From what users pass to arrays of numbers that are exactly doubles."""
import math
from decimal import Decimal
from numbers import Integral, Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

# Every whole number up to this is a double.
_LAST_SAFE_INTEGER = 2.0**53


def as_doubles(name: str, value: Any) -> Array:
    """`value` by position, whatever labels it has. What is masked or missing becomes NaN.

    The array may have a narrower type, which NumPy converts as it goes.
    """
    if isinstance(value, np.ma.MaskedArray):
        return np.where(np.ma.getmaskarray(value), np.nan, as_doubles(name, value.filled(0)))
    try:
        array = np.asarray(value)
    except ValueError as error:
        raise ValueError(f"{name} is not an array of numbers: {error}") from None
    if array.dtype.kind not in "biufO":
        raise TypeError(f"{name} must hold real numbers, but has the type {array.dtype}")
    if array.dtype.kind == "O" or array.itemsize > 8:
        return np.array([_as_double(name, item) for item in array.flat]).reshape(array.shape)

    # A list or a table that mixes integers with floats is rounded already, by `asarray`.
    is_as_given = isinstance(value, float | np.ndarray | np.generic) and array.dtype.kind == "f"
    if array.itemsize == 8 and not is_as_given and _has_a_large_number(array):
        originals = value.astype(object) if hasattr(value, "astype") else value
        for item in np.asarray(originals, object)[np.abs(array * 1.0) >= _LAST_SAFE_INTEGER]:
            _as_double(name, item)
    return array


def _has_a_large_number(array: Array) -> bool:
    """`fmax` and `fmin` pass over NaN."""
    return bool(np.fmax.reduce(array, axis=None, initial=0) >= _LAST_SAFE_INTEGER
                or np.fmin.reduce(array, axis=None, initial=0) <= -_LAST_SAFE_INTEGER)


def _as_double(name: str, item: Any) -> float:
    if item is None or type(item).__name__ == "NAType":  # The second is pandas.NA.
        return math.nan
    if not isinstance(item, Real | Decimal):
        raise TypeError(f"{name} must hold real numbers, but holds {item!r}")
    # Python compares its own integers with floats exactly, and NumPy does not.
    exact = int(item) if isinstance(item, Integral) else item
    try:
        double = float(exact)
    except OverflowError:
        double = math.inf
    if double != exact and not math.isnan(double):
        raise ValueError(f"{name} holds {item}, which no double equals; "
                         "if it may be rounded, convert it to float first")
    return double
