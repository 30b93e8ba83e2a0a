"""A scene's index in memory, and the ufunc calls that search it."""
from typing import Any

import numpy as np

from . import _native
from ._arguments import Shape
from ._doubles import Array
from ._results import Flags, Numbers, Reals
from ._slabs import MOST_ROWS

# `SceneCall` in table/queries.hpp. A scene's ufuncs take its address as their first argument.
_SCENE_CALL = np.dtype([(word, np.uintp) for word in _native.scene_call_words.split()])


def _address_of(array: Array) -> np.uintp:
    return np.uintp(array.__array_interface__["data"][0])


class Layer:
    """Some obstacles and their index. Each table has a row of doubles for each shape."""

    def __init__(self, balls: Reals, capsules: Reals, first_number: int) -> None:
        self.balls, self.capsules = balls, capsules
        self.dimension = balls.shape[1] - 1
        self.size = len(balls) + len(capsules)
        tables = [np.require(table, np.float64, ("C", "A")) for table in (balls, capsules)]
        self._memory, self.address = _native.build_layer(self.dimension, tables[0], tables[1],
                                                         first_number)


class Index:
    """It sees the obstacles of its layers, but for those that are False in the mask."""

    def __init__(self, layers: tuple[Layer, ...], mask: Flags) -> None:
        self.layers, self.mask = layers, mask
        self.size = sum(layer.size for layer in layers)
        self._addresses = np.array([layer.address for layer in layers], np.uintp)

    @property
    def dimensions(self) -> Shape:
        """With no layer, it serves either."""
        return (self.layers[0].dimension,) if self.layers else (2, 3)

    def adding(self, balls: Reals, capsules: Reals) -> "Index":
        layer = Layer(balls, capsules, self.size)
        return Index((*self.layers, layer), self.mask) if layer.size else self

    def seeing(self, mask: Flags) -> "Index":
        narrowed = np.array(mask, np.bool_)
        narrowed[:len(self.mask)] &= self.mask
        return Index(self.layers, narrowed)

    def ask(self, ufunc: np.ufunc, *columns: Any, out: tuple[Array, ...],
            hits: Numbers | None = None) -> None:
        """`find_hits` also lists the obstacles in `hits`, for as many rows as fit."""
        call = np.zeros((), _SCENE_CALL)
        call["layers"], call["layer_count"] = _address_of(self._addresses), len(self.layers)
        call["mask"], call["mask_size"] = _address_of(self.mask), len(self.mask)
        if hits is not None:
            call["list"], call["room"] = _address_of(hits), hits.nbytes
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
