import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._shapes import checked


def _as_rows(*arrays: ArrayLike) -> list[NDArray[np.float64]]:
    """Broadcast together, each as a table of doubles with its last axis for columns."""
    doubles = [np.asarray(array).astype(np.float64, casting="safe", copy=False) for array in arrays]
    rows = np.broadcast_shapes(*(array.shape[:-1] for array in doubles))
    return [np.require(np.broadcast_to(array, rows + array.shape[-1:]), requirements=("C", "A"))
            .reshape(-1, array.shape[-1]) for array in doubles]


class Scene:
    """An index over circles, built once. Its answers are exactly those of asking every circle.

    Circles and segments are numbered as their broadcast arrays are flattened. Any thread may ask.
    """

    def __init__(self, centers: ArrayLike, radii: ArrayLike) -> None:
        centers, radii = checked((2,), centers=centers, radii=radii)
        circles = np.hstack(_as_rows(centers, np.expand_dims(np.asarray(radii), -1)))
        if (circles[:, 2] < 0).any():
            raise ValueError("radii must not be negative")
        self._circles = circles
        self._scene = _native.build_scene(circles)

    def __reduce__(self) -> tuple[type["Scene"], tuple[ArrayLike, ArrayLike]]:
        """A pickled scene is built again where it arrives."""
        return Scene, (self._circles[:, :2], self._circles[:, 2])

    def query(self, starts: ArrayLike, ends: ArrayLike) -> NDArray[np.intp]:
        """Every hit, as a (2, n) array of [segment, circle], sorted by segment and then circle."""
        hits = _native.query_scene(self._scene, *_as_rows(*checked((2,), starts=starts, ends=ends)))
        return np.frombuffer(hits, np.intp).reshape(2, -1)
