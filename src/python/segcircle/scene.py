"""Many segments against the same circles."""
import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._arguments import check_values, checked, common_rows, rows_of
from ._results import Reals
from ._slabs import slabs

# A row may have to ask every obstacle, so a call starts with few.
_FIRST_ROWS = 16


def _as_rows(**arguments: ArrayLike) -> list[Reals]:
    """Checked and broadcast, each as a table of doubles with a row for each shape."""
    arrays = {name: np.asarray(array) for name, array in checked(arguments, (2,)).items()}
    check_values(arrays)
    rows = common_rows(arrays)
    if "radii" in arrays and rows not in (rows_of("centers", arrays["centers"]),
                                          arrays["radii"].shape):
        raise ValueError(f"radii has the shape {arrays['radii'].shape}, which would pair every "
                         "radius with every center: give one for each center, or one for all")
    tables = []
    for name, array in arrays.items():
        columns = array.shape[len(rows_of(name, array)):]
        table = np.require(np.broadcast_to(array, rows + columns), np.float64, ("C", "A"))
        tables.append(table.reshape(-1, *columns))
    return tables


class Scene:
    """An index over circles, built once. Its answers are exactly those of asking every circle.

    Circles and segments are numbered as their broadcast arrays are flattened. Any thread may ask.
    """

    def __init__(self, centers: ArrayLike, radii: ArrayLike) -> None:
        self._circles = np.column_stack(_as_rows(centers=centers, radii=radii))
        self._scene = _native.build_scene(self._circles)

    def __reduce__(self) -> tuple[type["Scene"], tuple[ArrayLike, ArrayLike]]:
        """A pickled scene is built again where it arrives."""
        return Scene, (self._circles[:, :2], self._circles[:, 2])

    def query(self, starts: ArrayLike, ends: ArrayLike) -> NDArray[np.intp]:
        """Every hit, as a (2, n) array of [segment, circle], sorted by segment and then circle."""
        starts, ends = _as_rows(starts=starts, ends=ends)
        parts = [np.empty((2, 0), np.intp)]
        for (slab,) in slabs(starts.shape[:1], _FIRST_ROWS):
            assert isinstance(slab, slice)
            hits = _native.query_scene(self._scene, starts[slab], ends[slab])
            parts.append(np.frombuffer(hits, np.intp).reshape(2, -1))
            parts[-1][0] += slab.start
        return np.concatenate(parts, axis=1)
