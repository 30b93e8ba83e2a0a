"""Runs one of the extension's generalized ufuncs on a user's arguments."""
import functools
import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._arguments import Shape, check_values, checked, common_rows, is_lazy, rows_of
from ._doubles import Array
from ._slabs import MOST_ROWS, slabs

Out = Array | tuple[Array | None, ...] | None


def call(query: str, arguments: dict[str, ArrayLike], out: Out, *settings: np.generic,
         dimensions: Shape = (2, 3)) -> Any:
    """The query's one result, or a tuple of them. `settings` are scalars that follow the rest."""
    ufunc: np.ufunc = getattr(_native, query)
    arrays = checked(arguments, dimensions)
    if any(map(is_lazy, arrays.values())):
        if out is not None:
            raise TypeError("out= does not take the results of Dask arrays")
        return _lazily(ufunc, arrays, settings)
    rows = common_rows(arrays)
    try:
        if out is None and math.prod(rows) <= MOST_ROWS:
            return ufunc(*arrays.values(), *settings)
        return _in_slabs(ufunc, arrays, settings, rows, out)
    except ValueError:
        # Looking for the argument to name takes as long as the query, so it waits for an error.
        check_values(arrays)
        raise


def _results_of(ufunc: np.ufunc) -> list[tuple[str, bool]]:
    """Each one's type, and whether it is a point."""
    types, axes = (str(text).split("->")[1] for text in (ufunc.types[0], ufunc.signature))
    return [(kind, core != "()") for kind, core in zip(types, axes.split(","), strict=True)]


def _room_for(shape: Shape, kind: str, given: Array | None) -> Array:
    if given is None:
        return np.empty(shape, kind)
    if not isinstance(given, np.ndarray) or not np.can_cast(kind, given.dtype):
        raise TypeError(f"out must have NumPy arrays that hold a {np.dtype(kind)} exactly")
    if given.shape != shape:
        raise ValueError(f"out must have the shape {shape}, but has {given.shape}")
    return given


def _in_slabs(ufunc: np.ufunc, arrays: dict[str, Array], settings: tuple[np.generic, ...],
              rows: Shape, out: Out) -> Any:
    given = out if isinstance(out, tuple) else (out,) * (ufunc.nout if out is None else 1)
    if len(given) != ufunc.nout:
        raise ValueError(f"out must be a tuple of {ufunc.nout} arrays, one for each result")
    point = next(iter(arrays.values())).shape[-1:]
    results = tuple(_room_for(rows + point * is_point, kind, room)
                    for (kind, is_point), room in zip(_results_of(ufunc), given, strict=True))
    inputs = []
    for name, array in arrays.items():
        # One slab's results must not overwrite the next one's arguments.
        if any(np.may_share_memory(array, result) for result in results):
            array = array.copy()
        inputs.append(np.broadcast_to(array, rows + array.shape[len(rows_of(name, array)):]))
    for slab in slabs(rows) if rows else [...]:
        ufunc(*(array[slab] for array in inputs), *settings,
              out=tuple(result[slab] for result in results))
    return results if ufunc.nout > 1 else results[0]


def _on_chunks(query: str, names: list[str], settings: tuple[np.generic, ...],
               *chunks: Array) -> Any:
    return call(query, dict(zip(names, chunks, strict=True)), None, *settings)


def _lazily(ufunc: np.ufunc, arrays: dict[str, Any], settings: tuple[np.generic, ...]) -> Any:
    """Each chunk gets the same checks, when it is computed."""
    import dask.array

    takes, gives = str(ufunc.signature).split("->")
    kinds = [kind for kind, _ in _results_of(ufunc)]
    return dask.array.apply_gufunc(  # type: ignore[no-untyped-call]
        functools.partial(_on_chunks, ufunc.__name__, list(arrays), settings),
        ",".join(takes.split(",")[:len(arrays)]) + "->" + gives, *arrays.values(),
        output_dtypes=kinds if ufunc.nout > 1 else kinds[0], allow_rechunk=True)
