"""Runs one of the extension's generalized ufuncs on a user's arguments."""
import functools
import math
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._arguments import Shape, check_values, checked, common_rows, is_lazy, rows_of
from ._doubles import Array
from ._shapes import Given, Out, StartInside, start_inside_code
from ._slabs import MOST_ROWS, slabs


def form_for(query: str, dimension: int, kinds: Sequence[str]) -> np.ufunc:
    """The ufunc from the table of queries."""
    ufunc = _native.forms.get(f"{query} {dimension} {' '.join(kinds)}")
    if ufunc is None:
        words = {"ball": "circle or sphere", "capsule": "wall or capsule"}
        shapes = " and a ".join(words.get(kind, kind) for kind in kinds[:2])
        raise TypeError(f"{query} does not take a {shapes}")
    return ufunc


def call(query: str, shapes: Sequence[Given], keywords: Mapping[str, Any],
         start_inside: StartInside | None = None) -> Any:
    """The query's one result, or a tuple of them. Of `keywords`, the shapes have left only `out`."""
    for name, value in keywords.items():
        if name != "out" and value is not None:
            raise TypeError(f"{query} does not take {name}= here")
    settings = () if start_inside is None else (start_inside_code(start_inside),)
    kinds = [shape.kind for shape in shapes] + ["start_inside"] * len(settings)
    arguments = {name: value for shape in shapes for name, value in shape.arguments.items()}
    return _run(query, kinds, arguments, keywords.get("out"), settings)


def _run(query: str, kinds: list[str], arguments: dict[str, ArrayLike], out: Out,
         settings: tuple[np.generic, ...]) -> Any:
    arrays = checked(arguments)
    ufunc = form_for(query, next(iter(arrays.values())).shape[-1], kinds)
    if any(map(is_lazy, arrays.values())):
        if out is not None:
            raise TypeError("out= does not take the results of Dask arrays")
        return _lazily(ufunc, arrays,
                       functools.partial(_on_chunks, query, kinds, list(arrays), settings))
    rows = common_rows(arrays)
    try:
        if out is None and math.prod(rows) <= MOST_ROWS:
            return ufunc(*arrays.values(), *settings)
        return _in_slabs(ufunc, arrays, settings, rows, out)
    except ValueError:
        # Looking for the argument to name takes as long as the query, so it waits for an error.
        check_values(arrays)
        raise


@functools.cache
def results_of(ufunc: np.ufunc) -> list[tuple[str, Shape]]:
    """Each one's type, and the shape of one row of it."""
    types, axes = (str(text).split("->")[1] for text in (ufunc.types[0], ufunc.signature))
    return [(kind, tuple(map(int, core.strip("()"))))
            for kind, core in zip(types, axes.split(","), strict=True)]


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
    results = tuple(_room_for(rows + axes, kind, room)
                    for (kind, axes), room in zip(results_of(ufunc), given, strict=True))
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


def _on_chunks(query: str, kinds: list[str], names: list[str], settings: tuple[np.generic, ...],
               *chunks: Array) -> Any:
    return _run(query, kinds, dict(zip(names, chunks, strict=True)), None, settings)


def _lazily(ufunc: np.ufunc, arrays: dict[str, Any], on_chunks: functools.partial[Any]) -> Any:
    """Each chunk gets the same checks, when it is computed."""
    import dask.array

    takes, gives = str(ufunc.signature).split("->")
    kinds = [kind for kind, _ in results_of(ufunc)]
    return dask.array.apply_gufunc(  # type: ignore[no-untyped-call]
        on_chunks, ",".join(takes.split(",")[:len(arrays)]) + "->" + gives, *arrays.values(),
        output_dtypes=kinds if ufunc.nout > 1 else kinds[0], allow_rechunk=True)
