"""Runs one of the extension's generalized ufuncs on a user's arguments."""
import functools
import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from . import _native
from ._arguments import (
    Shape,
    checked,
    common_rows,
    dimension_of,
    is_lazy,
    naming_what_is_refused,
    rows_of,
)
from ._doubles import Array
from ._shapes import Given, Out, StartInside, start_inside_code
from ._slabs import MOST_ROWS, slabs


def form_for(query: str, dimension: int, kinds: Sequence[str]) -> np.ufunc:
    """The ufunc from the table of queries."""
    ufunc = _native.forms.get(f"{query} {dimension} {' '.join(kinds)}")
    if ufunc is None:
        words = {"ball": "a circle or sphere", "capsule": "a wall or capsule", "arc": "an arc",
                 "bulge_arc": "an arc"}
        shapes = " and ".join(words.get(kind, f"a {kind}") for kind in kinds[:2])
        is_flat = f"{query} 2 {' '.join(kinds)}" in _native.forms
        raise TypeError(f"{query} does not take {shapes}{' in space' if is_flat else ''}")
    return ufunc


def call(query: str, shapes: Sequence[Given], keywords: Mapping[str, Any],
         start_inside: StartInside | None = None, shown: slice = slice(None)) -> Any:
    """The query's one result, or a tuple of them: those of its ufunc that are `shown`.

    The shapes have taken their own out of `keywords`, so only `out` may be left.
    """
    if unused := sorted(keywords.keys() - {"out"}):
        raise TypeError(f"{query} does not take {unused[0]}= here")
    settings = () if start_inside is None else (start_inside_code(start_inside),)
    arrays = checked({name: value for shape in shapes for name, value in shape.arguments.items()})
    kinds = [shape.kind for shape in shapes] + ["start_inside"] * len(settings)
    form = _Form(query, kinds, list(arrays), settings)
    out = keywords.get("out")
    if not any(map(is_lazy, arrays.values())):
        results = form.run(arrays, out, shown)
    elif out is None:
        results = form.run_lazily(arrays)
    else:
        raise TypeError("out= does not take the results of Dask arrays")
    if not isinstance(results, tuple):
        return results
    return results[shown] if len(results[shown]) > 1 else results[shown][0]


class _Form(NamedTuple):
    """A query for one choice of shapes. Unlike its ufunc it can be pickled, as Dask needs."""

    query: str
    kinds: list[str]
    names: list[str]
    settings: tuple[np.generic, ...]

    def run(self, arrays: dict[str, Array], out: Out = None, shown: slice = slice(None)) -> Any:
        ufunc = form_for(self.query, dimension_of(arrays), self.kinds)
        rows = common_rows(arrays)
        with naming_what_is_refused(arrays):
            if out is None and math.prod(rows) <= MOST_ROWS:
                return ufunc(*arrays.values(), *self.settings)
            return _in_slabs(ufunc, arrays, self.settings, rows, _one_for_each(ufunc, out, shown))

    def run_on_chunks(self, *chunks: Array) -> Any:
        return self.run(checked(dict(zip(self.names, chunks, strict=True))))

    def run_lazily(self, arrays: dict[str, Any]) -> Any:
        """Each chunk gets the same checks, when it is computed."""
        import dask.array

        ufunc = form_for(self.query, dimension_of(arrays), self.kinds)
        takes, gives = str(ufunc.signature).split("->")
        kinds = [kind for kind, _ in results_of(ufunc)]
        return dask.array.apply_gufunc(  # type: ignore[no-untyped-call]
            self.run_on_chunks, ",".join(takes.split(",")[:len(arrays)]) + "->" + gives,
            *arrays.values(), output_dtypes=kinds if ufunc.nout > 1 else kinds[0],
            allow_rechunk=True)


@functools.cache
def results_of(ufunc: np.ufunc) -> list[tuple[str, Shape]]:
    """Each one's type, and the shape of one row of it."""
    types, axes = (str(text).split("->")[1] for text in (ufunc.types[0], ufunc.signature))
    return [(kind, tuple(map(int, core.strip("()"))))
            for kind, core in zip(types, axes.split(","), strict=True)]


def _one_for_each(ufunc: np.ufunc, out: Out, shown: slice) -> list[Array | None]:
    """The user's array for each result of the ufunc, where there is one."""
    rooms: list[Array | None] = [None] * ufunc.nout
    if out is not None:
        given = out if isinstance(out, tuple) else (out,)
        if len(given) != len(rooms[shown]):
            raise ValueError(
                f"out must be a tuple of {len(rooms[shown])} arrays, one for each result")
        rooms[shown] = given
    return rooms


def _room_for(shape: Shape, kind: str, given: Array | None) -> Array:
    if given is None:
        return np.empty(shape, kind)
    if not isinstance(given, np.ndarray) or not np.can_cast(kind, given.dtype):
        raise TypeError(f"out must have NumPy arrays that hold a {np.dtype(kind)} exactly")
    if given.shape != shape:
        raise ValueError(f"out must have the shape {shape}, but has {given.shape}")
    return given


def _in_slabs(ufunc: np.ufunc, arrays: dict[str, Array], settings: tuple[np.generic, ...],
              rows: Shape, given: list[Array | None]) -> Any:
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
