"""Many paths against the same obstacles."""
import math
from numbers import Real
from typing import Any, cast

import numpy as np
from numpy.typing import ArrayLike

from ._arguments import (
    Shape,
    check_values,
    checked,
    common_rows,
    dimension_of,
    is_lazy,
    is_radius,
    naming_what_is_refused,
    rows_of,
)
from ._calling import form_for, results_of
from ._doubles import Array
from ._index import Index, Layer
from ._results import Flags, Move, Numbers, Reals, SceneClearance, SceneHit, SceneImpact
from ._shapes import (
    ABSENT,
    Given,
    Maybe,
    Number,
    StartInside,
    given,
    is_given,
    path,
    start_inside_code,
    still,
)


def _checked(arguments: dict[str, Any], dimensions: Shape) -> dict[str, Array]:
    """A scene is not lazy, so a Dask array is computed."""
    return checked({name: value.compute() if is_lazy(value) else value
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
    if is_radius(name) and rows not in (common_rows(dict(points)), radii.shape):
        raise ValueError(f"{name} has the shape {radii.shape}, which would pair every radius with "
                         "every row: give one for each row, or one for all")
    return rows


def _tables(centers: Maybe, radii: Number, wall_starts: Maybe, wall_ends: Maybe,
            wall_radii: Number, dimensions: Shape) -> list[Reals]:
    """The balls and the capsules, each as a table with a row for each shape."""
    if centers is None and not is_given(radii):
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
        dimensions = (dimension_of(arrays),)
        columns = _flattened(arrays, _numbered_rows(arrays))
        tables[i] = np.column_stack([column.astype(np.float64, copy=False) for column in columns])
    return [tables[0], tables[1]]


def _arguments_of(layer: Layer) -> tuple[Reals, ...]:
    """What `_tables` made it from."""
    starts, ends = np.hsplit(layer.capsules[:, :-1], 2)
    return layer.balls[:, :-1], layer.balls[:, -1], starts, ends, layer.capsules[:, -1]


def _is_an_empty_list(value: Any) -> bool:
    return bool(value.shape == (0,) if hasattr(value, "shape") else value in ([], ()))


def _mover(starts: ArrayLike, ends: Maybe, radius: Number) -> Given:
    return given("mover", starts=starts, ends=ends, radius=radius)


def _traveller(starts: ArrayLike, ends: Maybe, radius: Number, direction: Maybe) -> Given:
    if isinstance(radius, Real) and radius == 0:
        return path({"direction": direction}, starts=starts, ends=ends)
    if direction is not None:
        raise TypeError("a ray has no radius: give ends, for a mover")
    return _mover(starts, ends, radius)


class Scene:
    """An index over circles and walls, or in space over spheres and capsules, built once.

    Its answers are exactly those of asking every obstacle. They number from 0, the balls first, as
    their broadcast arrays are flattened. Any thread may ask. In place of `ends`, `direction` makes
    rays, and a `radius` makes movers. `workers` is the number of threads, or -1 for every CPU.
    """

    def __init__(self, centers: Maybe = None, radii: Number = ABSENT, wall_starts: Maybe = None,
                 wall_ends: Maybe = None, wall_radii: Number = 0) -> None:
        tables = _tables(centers, radii, wall_starts, wall_ends, wall_radii, (2, 3))
        self._index = Index((), np.empty(0, np.bool_)).adding(*tables)

    def __reduce__(self) -> tuple[type["Scene"], tuple[Reals, ...], dict[str, Any] | None]:
        """A pickle holds only the obstacles, so any later version can build its own index."""
        first, *more = [_arguments_of(layer) for layer in self._index.layers] or [()]
        mask = self._index.mask
        return Scene, first, {"with": more, "mask": mask} if more or len(mask) else None

    def __setstate__(self, state: dict[str, Any]) -> None:
        for arguments in state["with"]:
            self._index = self.with_(*arguments)._index
        self._index = Index(self._index.layers, np.array(state["mask"], np.bool_))

    @property
    def size(self) -> int:
        """How many obstacles it has, the hidden ones included."""
        return self._index.size

    def only(self, mask: ArrayLike) -> "Scene":
        """A scene that sees only those of these obstacles that are True. Their numbers stay."""
        flags = np.asarray(mask)
        if flags.shape != (self.size,):
            raise ValueError(f"mask must have the shape {(self.size,)}, one for each obstacle, "
                             f"but has {flags.shape}")
        if self.size and (flags.dtype.kind not in "biu" or np.ma.is_masked(mask)):
            raise ValueError(f"mask must be bools with none missing, but its type is {flags.dtype}")
        return self._over(self._index.seeing(flags))

    def with_(self, centers: Maybe = None, radii: Number = ABSENT, wall_starts: Maybe = None,
              wall_ends: Maybe = None, wall_radii: Number = 0) -> "Scene":
        """A scene with a few more obstacles, numbered after the rest. It shares their index."""
        return self._over(self._index.adding(
            *_tables(centers, radii, wall_starts, wall_ends, wall_radii, self._index.dimensions)))

    def query(self, starts: ArrayLike, ends: Maybe = None, radius: Number = 0, *,
              direction: Maybe = None, workers: int = 1) -> Numbers:
        """Every hit, as a (2, n) array of [path, obstacle], sorted by path and then obstacle."""
        ufunc, arrays = self._form("find_hits", _traveller(starts, ends, radius, direction))
        columns = _flattened(arrays, _numbered_rows(arrays))
        with naming_what_is_refused(arrays):
            return self._index.find_hits(ufunc, columns, workers)

    def any_hit(self, starts: ArrayLike, ends: Maybe = None, radius: Number = 0, *,
                direction: Maybe = None, workers: int = 1) -> Flags:
        """Whether each segment, ray or mover meets any obstacle."""
        shape = _traveller(starts, ends, radius, direction)
        return cast(Flags, self._ask("any_hit", shape, workers)[0])

    def first_hit(self, starts: ArrayLike, ends: Maybe = None, start_inside: StartInside = "hit", *,
                  direction: Maybe = None, workers: int = 1) -> SceneHit:
        """The `raycast` hit at the least exact t. A true tie goes to the lower number."""
        shape = _traveller(starts, ends, 0, direction)
        return SceneHit(*self._ask("first_hit", shape, workers, start_inside_code(start_inside)))

    def first_impact(self, starts: ArrayLike, ends: ArrayLike, radius: ArrayLike, *,
                     workers: int = 1) -> SceneImpact:
        """Of the impacts that are approaching, the one at the least exact t."""
        return SceneImpact(*self._ask("first_impact", _mover(starts, ends, radius), workers))

    def nearest(self, starts: ArrayLike, ends: Maybe = None, radius: Number = 0, *,
                workers: int = 1) -> SceneClearance:
        """The obstacle of the least exact clearance from each segment, or with no ends, point."""
        shape = still(starts=starts, ends=ends, radius=radius)
        return SceneClearance(*self._ask("nearest", shape, workers)[1:])

    def bounce(self, starts: ArrayLike, ends: ArrayLike, radius: ArrayLike, *,
               workers: int = 1) -> Move:
        """Moves each ball along its path, and mirrors the rest at each impact. It never leaks."""
        return Move(*self._ask("bounce", _mover(starts, ends, radius), workers))

    def slide(self, starts: ArrayLike, ends: ArrayLike, radius: ArrayLike, *,
              workers: int = 1) -> Move:
        """As `bounce`, but each keeps its motion less the part into whatever it touches."""
        return Move(*self._ask("slide", _mover(starts, ends, radius), workers))

    @staticmethod
    def _over(index: Index) -> "Scene":
        scene = Scene.__new__(Scene)
        scene._index = index
        return scene

    def _form(self, query: str, shape: Given, *more: str) -> tuple[np.ufunc, dict[str, Array]]:
        arrays = _checked(shape.arguments, self._index.dimensions)
        return form_for(query, dimension_of(arrays), ["scene", shape.kind, *more]), arrays

    def _ask(self, query: str, shape: Given, workers: int, *settings: np.int8) -> list[Any]:
        ufunc, arrays = self._form(query, shape, *["start_inside"] * len(settings))
        rows = common_rows(arrays)
        results = [np.empty((math.prod(rows), *axes), kind) for kind, axes in results_of(ufunc)]
        with naming_what_is_refused(arrays):
            self._index.ask(ufunc, _flattened(arrays, rows), settings, results, workers)
        return [result.reshape(rows + result.shape[1:])[()] for result in results]
