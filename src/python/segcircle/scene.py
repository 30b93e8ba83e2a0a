"""Many paths against the same obstacles."""
import math
from typing import Any, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arguments import Shape, check_values, checked, common_rows, is_lazy, rows_of
from ._calling import form_for, results_of
from ._doubles import Array
from ._layers import Layer, SceneCall, address_of, in_parts, layer_of
from ._results import Flags, Reals, SceneClearance, SceneHit, SceneImpact
from ._shapes import Given, Maybe, StartInside, given, path, start_inside_code, still


def _checked(arguments: dict[str, ArrayLike], dimensions: Shape) -> dict[str, Array]:
    """A scene is not lazy, so a Dask array is computed."""
    return checked({name: cast(Any, value).compute() if is_lazy(value) else value
                    for name, value in arguments.items()}, dimensions)


def _flattened(arrays: dict[str, Array], rows: Shape) -> list[Array]:
    """Broadcast, and with one axis of rows."""
    columns = {name: array.shape[len(rows_of(name, array)):] for name, array in arrays.items()}
    return [np.broadcast_to(array, rows + columns[name]).reshape(math.prod(rows), *columns[name])
            for name, array in arrays.items()]


def _numbered_rows(arrays: dict[str, Array]) -> Shape:
    """Where rows are known by their number, a column of radii would silently multiply them."""
    rows = common_rows(arrays)
    *points, (name, radii) = arrays.items()
    if name.endswith(("radius", "radii")) and rows not in (common_rows(dict(points)), radii.shape):
        raise ValueError(f"{name} has the shape {radii.shape}, which would pair every radius with "
                         "every row: give one for each row, or one for all")
    return rows


def _tables(dimensions: Shape, centers: Maybe, radii: Maybe, wall_starts: Maybe, wall_ends: Maybe,
            wall_radii: ArrayLike) -> list[Reals]:
    """The balls and the capsules, each as a table with a row for each shape."""
    if centers is None and radii is None:
        centers, radii = [], []
    if wall_starts is None and wall_ends is None:
        wall_starts, wall_ends = [], []
    kinds = [given("ball", centers=centers, radii=radii).arguments,
             given("capsule", wall_starts=wall_starts, wall_ends=wall_ends,
                   wall_radii=wall_radii).arguments]
    # An empty list has no dimension of its own, so the other kind goes first.
    order = sorted(range(2), key=lambda i: _is_an_empty_list(next(iter(kinds[i].values()))))
    tables: dict[int, Reals] = {}
    for i in order:
        arrays = _checked(kinds[i], dimensions)
        check_values(arrays)
        dimensions = next(iter(arrays.values())).shape[-1:]
        columns = _flattened(arrays, _numbered_rows(arrays))
        tables[i] = np.column_stack([column.astype(np.float64, copy=False) for column in columns])
    return [tables[0], tables[1]]


def _is_an_empty_list(value: Any) -> bool:
    return bool(value.shape == (0,) if hasattr(value, "shape") else value in ([], ()))


def _traveller(starts: ArrayLike, ends: Maybe, radius: Maybe, direction: Maybe) -> Given:
    if radius is None or (isinstance(radius, int | float) and radius == 0):
        return path({"direction": direction}, starts=starts, ends=ends)
    if direction is not None:
        raise TypeError("a ray has no radius: give ends, for a mover")
    return given("mover", starts=starts, ends=ends, radius=radius)


def _restore(tables: list[tuple[Reals, Reals]], mask: NDArray[np.uint8]) -> "Scene":
    """Stored pickles call this, so its name and its arguments must stay."""
    scene = Scene.__new__(Scene)
    scene._layers, scene._mask = (), mask
    for balls, capsules in tables:
        scene._layers += (layer_of(balls, capsules, scene.size),)
    return scene


class Scene:
    """An index over circles and walls, or in space over spheres and capsules, built once.

    Its answers are exactly those of asking every obstacle. They number from 0, the balls first, as
    their broadcast arrays are flattened. Any thread may ask, and `workers` is how many threads a
    query takes, or -1 for every core. In place of `ends`, `direction` makes rays.
    """

    _layers: tuple[Layer, ...]
    _mask: NDArray[np.uint8]

    def __init__(self, centers: Maybe = None, radii: Maybe = None, wall_starts: Maybe = None,
                 wall_ends: Maybe = None, wall_radii: ArrayLike = 0) -> None:
        balls, capsules = _tables((2, 3), centers, radii, wall_starts, wall_ends, wall_radii)
        self._layers = (layer_of(balls, capsules, 0),)
        self._mask = np.empty(0, np.uint8)

    def __reduce__(self) -> tuple[Any, ...]:
        """A pickled scene is built again where it arrives."""
        return _restore, ([(layer.balls, layer.capsules) for layer in self._layers], self._mask)

    @property
    def size(self) -> int:
        """How many obstacles it has."""
        return sum(len(layer.balls) + len(layer.capsules) for layer in self._layers)

    def query(self, starts: ArrayLike, ends: Maybe = None, radius: ArrayLike = 0, *,
              direction: Maybe = None, workers: int = 1) -> NDArray[np.intp]:
        """Every hit, as a (2, n) array of [path, obstacle], sorted by path and then obstacle."""
        shape = _traveller(starts, ends, radius, direction)
        ufunc, arrays = self._form("find_hits", shape)
        rows = _numbered_rows(arrays)
        columns = _flattened(arrays, rows)
        counts = np.zeros(math.prod(rows), np.intp)

        def find(call: SceneCall, part: slice) -> NDArray[np.intp]:
            def fill(first: int, room: int) -> NDArray[np.intp]:
                hits = np.empty(room, np.intp)
                call.set(list=address_of(hits), room=room, used=0)
                ufunc(call.address, *(column[part][first:] for column in columns),
                      out=counts[part][first:])
                return hits

            hits = fill(0, 2 * len(counts[part]) + 1024)
            total = int(call.words["used"])
            if total <= len(hits):
                return hits[:total]
            # The rows whose hits did not fit are asked again, with the room that they need.
            totals = np.concatenate([[0], np.cumsum(counts[part])])
            done = int(np.searchsorted(totals, len(hits), "right")) - 1
            return np.concatenate([hits[:totals[done]], fill(done, total - totals[done])])

        obstacles = np.concatenate(self._in_parts(find, len(counts), workers, arrays))
        return np.stack([np.repeat(np.arange(len(counts)), counts), obstacles])

    def any_hit(self, starts: ArrayLike, ends: Maybe = None, radius: ArrayLike = 0, *,
                direction: Maybe = None, workers: int = 1) -> Flags:
        """Whether each segment, ray or mover meets any obstacle."""
        shape = _traveller(starts, ends, radius, direction)
        return cast(Flags, self._ask("any_hit", shape, workers)[0])

    def first_hit(self, starts: ArrayLike, ends: Maybe = None, start_inside: StartInside = "hit", *,
                  direction: Maybe = None, workers: int = 1) -> SceneHit:
        """The `raycast` hit at the least exact t. A true tie goes to the lower number."""
        shape = _traveller(starts, ends, None, direction)
        return SceneHit(*self._ask("first_hit", shape, workers, start_inside_code(start_inside)))

    def first_impact(self, starts: ArrayLike, ends: ArrayLike, radius: ArrayLike, *,
                     workers: int = 1) -> SceneImpact:
        """Of the impacts that are approaching, the one at the least exact t."""
        shape = given("mover", starts=starts, ends=ends, radius=radius)
        return SceneImpact(*self._ask("first_impact", shape, workers))

    def nearest(self, starts: ArrayLike, ends: Maybe = None, radius: ArrayLike = 0, *,
                workers: int = 1) -> SceneClearance:
        """The obstacle of the least exact clearance from each segment, or with no ends, point."""
        shape = still(starts=starts, ends=ends, radius=radius)
        return SceneClearance(*self._ask("nearest", shape, workers)[1:])

    def _form(self, query: str, shape: Given, *more: str) -> tuple[np.ufunc, dict[str, Array]]:
        dimension = self._layers[0].balls.shape[1] - 1
        return (form_for(query, dimension, ["scene", shape.kind, *more]),
                _checked(shape.arguments, (dimension,)))

    def _in_parts(self, work: Any, count: int, workers: int, arrays: dict[str, Array]) -> list[Any]:
        try:
            return in_parts(work, lambda: SceneCall(self._layers, self._mask), count, workers)
        except ValueError:
            check_values(arrays)
            raise

    def _ask(self, query: str, shape: Given, workers: int, *settings: np.int8) -> list[Any]:
        ufunc, arrays = self._form(query, shape, *["start_inside"] * len(settings))
        rows = common_rows(arrays)
        columns = _flattened(arrays, rows)
        results = [np.empty((math.prod(rows), *axes), kind) for kind, axes in results_of(ufunc)]

        def answer(call: SceneCall, part: slice) -> None:
            ufunc(call.address, *(column[part] for column in columns), *settings,
                  out=tuple(result[part] for result in results))

        self._in_parts(answer, math.prod(rows), workers, arrays)
        return [result.reshape(rows + result.shape[1:])[()] for result in results]
