"""A scene's index in memory, and the ufunc calls that search it."""
import functools
import itertools

import numpy as np

from . import _native
from ._arguments import Shape
from ._doubles import Array
from ._results import Flags, Numbers, Reals
from ._slabs import MOST_ROWS
from ._workers import in_parts

# `SceneCall` in table/asks.hpp. A scene's ufuncs take its address as their first argument.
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

    def ask(self, ufunc: np.ufunc, columns: list[Array], settings: tuple[np.int8, ...],
            out: list[Array], workers: int) -> None:
        def ask_part(part: slice, is_stopped: Flags) -> None:
            call = self._call(is_stopped)
            ufunc(_address_of(call), *(column[part] for column in columns), *settings,
                  out=tuple(result[part] for result in out))

        in_parts(ask_part, len(out[0]), workers)

    def find_hits(self, ufunc: np.ufunc, columns: list[Array], workers: int) -> Numbers:
        """Every [row, obstacle]."""
        parts = in_parts(functools.partial(self._find_hits, ufunc, columns), len(columns[0]),
                         workers)
        return np.concatenate([np.empty((2, 0), np.intp), *itertools.chain(*parts)], axis=1)

    def _find_hits(self, ufunc: np.ufunc, columns: list[Array], rows: slice,
                   is_stopped: Flags) -> list[Numbers]:
        """The number of hits is not known beforehand. So the rows go in runs that double in size,
        each with room for four times the hits of the last. Rows that did not fit are asked again.
        """
        found: list[Numbers] = []
        done, size, room = rows.start, 256, 0
        while done < rows.stop:
            run, hits = slice(done, min(done + size, rows.stop)), np.empty(room + 4096, np.intp)
            call = self._call(is_stopped)
            call["list"], call["room"] = _address_of(hits), hits.nbytes
            counts = ufunc(_address_of(call), *(column[run] for column in columns))
            if is_stopped[0]:
                break
            total = int(call["used"]) // hits.itemsize
            if total > len(hits):
                counts = counts[:np.searchsorted(np.cumsum(counts), len(hits), "right")]
            meeting = np.flatnonzero(counts != 0)
            paths = np.repeat(meeting + done, counts[meeting])
            found.append(np.stack([paths, hits[:len(paths)]]))
            done, size, room = done + len(counts), min(2 * size, MOST_ROWS), 4 * total
        return found

    def _call(self, is_stopped: Flags) -> Array:
        call = np.zeros((), _SCENE_CALL)
        call["layers"], call["layer_count"] = _address_of(self._addresses), len(self.layers)
        call["mask"], call["mask_size"] = _address_of(self.mask), len(self.mask)
        call["is_stopped"] = _address_of(is_stopped)
        return call
