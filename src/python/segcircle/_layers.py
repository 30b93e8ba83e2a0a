"""A scene's memory, and calls on it."""
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._doubles import Array

Result = TypeVar("Result")

_SCENE_CALL = np.dtype([(word, np.uintp) for word in _native.scene_call_words.split()])


class Layer(NamedTuple):
    """Tables of shapes, with a row for each, and their index."""

    balls: NDArray[np.float64]
    capsules: NDArray[np.float64]
    memory: NDArray[np.uint8]
    address: int


def layer_of(balls: NDArray[np.float64], capsules: NDArray[np.float64], first_number: int) -> Layer:
    balls, capsules = (np.require(table, np.float64, ("C", "A")) for table in (balls, capsules))
    return Layer(balls, capsules,
                 *_native.build_layer(balls.shape[1] - 1, balls, capsules, first_number))


def address_of(array: Array) -> int:
    return int(array.__array_interface__["data"][0])


class SceneCall:
    """What one thread passes to a scene's ufuncs. It keeps alive all that it points to."""

    def __init__(self, layers: tuple[Layer, ...], mask: NDArray[np.uint8]) -> None:
        self._addresses = np.array([layer.address for layer in layers], np.uintp)
        self.words: Any = np.zeros((), _SCENE_CALL)
        self.set(layers=address_of(self._addresses), layer_count=len(layers),
                 mask=address_of(mask), mask_size=len(mask))
        self.address = np.uintp(address_of(self.words))

    def set(self, **words: int) -> None:
        for name, value in words.items():
            self.words[name] = value


def in_parts(work: Callable[[SceneCall, slice], Result], new_call: Callable[[], SceneCall],
             count: int, workers: int) -> list[Result]:
    """`work` on consecutive parts of so many rows, in that many threads, or with -1 on every core."""
    if isinstance(workers, bool) or not isinstance(workers, int | np.integer) or not (
            workers >= 1 or workers == -1):
        raise ValueError(f"workers must be a whole number from 1, or -1, not {workers!r}")
    threads = (os.cpu_count() or 1) if workers == -1 else int(workers)
    if threads == 1 or count < 2:
        return [work(new_call(), slice(0, count))]
    # With more parts than threads, one slow part does not leave the others idle.
    size = -(-count // (4 * threads))
    parts = [slice(start, start + size) for start in range(0, count, size)]
    calls = [new_call() for _ in parts]
    with ThreadPoolExecutor(threads) as pool:
        try:
            return list(pool.map(work, calls, parts))
        finally:
            for call in calls:
                call.set(is_stopped=1)
