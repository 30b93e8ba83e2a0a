"""A scene's index in memory, and the ufunc calls that search it."""
from typing import Any

import numpy as np

from . import _native
from ._doubles import Array
from ._results import Numbers, Reals
from ._slabs import MOST_ROWS

# `SceneCall` in table/queries.hpp. A scene's ufuncs take its address as their first argument.
_SCENE_CALL = np.dtype([(word, np.uintp) for word in _native.scene_call_words.split()])


def _address_of(array: Array) -> np.uintp:
    return np.uintp(array.__array_interface__["data"][0])


class Index:
    """It is built from two tables of doubles, with a row for each ball and for each capsule."""

    def __init__(self, balls: Reals, capsules: Reals) -> None:
        tables = [np.require(table, np.float64, ("C", "A")) for table in (balls, capsules)]
        self._memory, address = _native.build_layer(balls.shape[1] - 1, tables[0], tables[1])
        # With no layer, an empty scene serves either dimension.
        self._layers = np.array([address] if len(balls) + len(capsules) else [], np.uintp)

    def ask(self, ufunc: np.ufunc, *columns: Any, out: tuple[Array, ...],
            hits: Numbers | None = None) -> None:
        """`find_hits` also lists the obstacles in `hits`, for as many rows as fit."""
        call = np.zeros((), _SCENE_CALL)
        call["layers"], call["layer_count"] = _address_of(self._layers), len(self._layers)
        if hits is not None:
            call["list"], call["room"] = _address_of(hits), len(hits)
        ufunc(_address_of(call), *columns, out=out)

    def find_hits(self, ufunc: np.ufunc, columns: list[Array]) -> Numbers:
        """Every [row, obstacle].

        The number of hits is not known beforehand. So the rows go in parts that double in size,
        each with room for four times the hits of the last. Rows that did not fit are asked again.
        """
        counts = np.empty(len(columns[0]), np.intp)
        lists = [np.empty(0, np.intp)]
        done, size, room = 0, 256, 0
        while done < len(counts):
            part, hits = slice(done, done + size), np.empty(room + 4096, np.intp)
            self.ask(ufunc, *(column[part] for column in columns), out=(counts[part],), hits=hits)
            totals = np.cumsum(counts[part])
            fitted = int(np.searchsorted(totals, len(hits), "right"))
            lists.append(hits[:totals[fitted - 1] if fitted else 0].copy())
            done, size, room = done + fitted, min(2 * size, MOST_ROWS), 4 * int(totals[-1])
        return np.stack([np.repeat(np.arange(len(counts)), counts), np.concatenate(lists)])
