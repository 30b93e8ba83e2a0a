"""Scenes, against asking every obstacle."""
import pickle
import pickletools
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_equal

import segcircle
from segcircle import Scene

DATA = Path(__file__).parents[1] / "data"
YARD = ([(0, 0), (20, 3)], [5, 1], [(12, -9)], [(12, 9)], 0.5)


class Crowd:
    """Obstacles and paths on a small grid, so that touches and ties are common."""

    def __init__(self, dimension, ball_count, wall_count):
        random = np.random.default_rng(dimension)
        side = 40 if dimension == 2 else 16

        def points(count):
            return random.integers(0, side, (count, dimension)) * 1.0

        self.balls = dict(center=points(ball_count), radius=random.integers(0, 3, ball_count) * 1.0)
        corners = points(wall_count)
        self.walls = dict(wall_start=corners, wall_end=corners + points(wall_count) % 9 - 4,
                          wall_radius=random.integers(0, 2, wall_count) * 1.0)
        self.balls["radius"][5::20] = self.walls["wall_end"][5::20] = np.nan
        self.scene = Scene(*self.balls.values(), *self.walls.values())
        self.starts = points(150)
        self.ends = self.starts + points(150) % 13 - 6
        self.starts[7] = np.nan
        self.radii = random.integers(0, 3, 150) / 2

    def scan(self, ask):
        """`ask(keywords, start, end, radius)` of the balls and the walls: a column for each."""
        center, radius = self.balls.values()
        both = ask(self.balls, center, None, radius), ask(self.walls, *self.walls.values())
        if isinstance(both[0], tuple):
            return type(both[0])(*(np.concatenate(pair, 1) for pair in zip(*both, strict=True)))
        return np.concatenate(both, 1)


@pytest.fixture(params=[(2, 60, 60), (3, 60, 60), (2, 0, 9), (3, 9, 0)], ids=str)
def crowd(request):
    return Crowd(*request.param)


def paths_of(crowd):
    """Segments and rays: as a scene takes them, and as a column for the other queries."""
    motions = crowd.ends - crowd.starts
    return [(dict(ends=crowd.ends), dict(end=crowd.ends[:, None])),
            (dict(direction=motions), dict(direction=motions[:, None]))]


def assert_is_the_first(found, every, counts):
    """A tie goes to the lower number, as with `argmin`."""
    hit = counts.any(1)
    first = np.where(counts, every.t, np.inf).argmin(1)
    assert 0 < hit.sum() < len(hit)
    assert_equal(found.hit, hit)
    assert_equal(found.obstacle, np.where(hit, first, -1))
    assert np.isnan(found.t[~hit]).all()
    for name in every._fields:
        assert_equal(getattr(found, name)[hit], getattr(every, name)[hit, first[hit]])


def test_segments_and_rays_have_the_answers_of_a_scan(crowd):
    starts = crowd.starts[:, None]
    for rows, column in paths_of(crowd):
        met = crowd.scan(lambda target, *_, c=column: segcircle.intersects(starts, **c, **target))
        assert_equal(crowd.scene.query(crowd.starts, **rows), np.array(np.nonzero(met)))
        assert_equal(crowd.scene.any_hit(crowd.starts, **rows), met.any(1))
        for mode in ("hit", "exit", "ignore"):
            cast = dict(column, start_inside=mode)
            every = crowd.scan(lambda target, *_, c=cast: segcircle.raycast(starts, **c, **target))
            found = crowd.scene.first_hit(crowd.starts, **rows, start_inside=mode)
            assert_is_the_first(found, every, every.hit)


def test_movers_have_the_answers_of_a_scan(crowd):
    movers = crowd.starts, crowd.ends, crowd.radii
    column = [part[:, None] for part in movers]
    every = crowd.scan(lambda _, start, end, radius: segcircle.find_wall_impact(
        *column, start, start if end is None else end, radius))
    assert_equal(crowd.scene.query(*movers), np.array(np.nonzero(every.hit)))
    assert_equal(crowd.scene.any_hit(*movers), every.hit.any(1))
    assert_is_the_first(crowd.scene.first_impact(*movers), every, every.approaching)


def test_the_nearest_obstacle_is_that_of_a_scan(crowd):
    for shape in ((crowd.starts, None, 0), (crowd.starts, crowd.ends, 0),
                  (crowd.starts, crowd.ends, crowd.radii)):
        column = [part[:, None] if np.ndim(part) else part for part in shape]
        every = crowd.scan(lambda _, *other, c=column: segcircle.clearance(*c, *other))
        least = np.fmin.reduce(every, 1)
        found = crowd.scene.nearest(*shape)
        assert_equal(found.clearance, least)
        assert_equal(found.obstacle,
                     np.where(np.isnan(least), -1, (every == least[:, None]).argmax(1)))


def test_a_lidar_never_escapes_a_room_of_thin_walls_even_at_a_corner():
    random = np.random.default_rng(1)
    corners = np.array([(-7.1, -5.3), (9.7, -6.1), (8.3, 7.7), (0.1, 9.9), (-6.7, 4.9)])
    room = Scene(wall_starts=corners, wall_ends=np.roll(corners, -1, 0))
    lidars = random.uniform(-4, 4, (2000, 1, 2))
    hits = room.first_hit(lidars, direction=corners - lidars)
    assert hits.hit.shape == (2000, 5) and hits.hit.all()
    assert np.abs(hits.point - corners).max() < 1e-13
    # Rounding the direction sends it to either wall of the corner.
    assert set(((np.arange(5) - hits.obstacle) % 5).flat) == {0, 1}
    # A segment ends exactly in the corner, where the two walls tie.
    hits = room.first_hit(lidars, corners)
    assert (hits.t == 1).all() and (hits.obstacle == [0, 0, 1, 2, 3]).all()


def test_results_have_the_broadcast_shape_and_one_row_is_true_if_it_hits():
    scene = Scene(*YARD)
    starts, ends = np.full((4, 1, 2), 7), np.full((3, 2), 30)
    assert scene.any_hit(starts, ends, np.ones((2, 1, 1))).shape == (2, 4, 3)
    assert scene.first_hit(starts, ends).point.shape == (4, 3, 2)
    assert scene.nearest(starts[:0], ends).obstacle.shape == (0, 3)
    hit = scene.first_hit((7, 3), direction=(1, 0))
    assert hit and (hit.obstacle, hit.t, np.ndim(hit.t)) == (2, 4.5, 0)
    assert not scene.first_hit((7, 30), direction=(1, 0))
    assert scene.first_impact((7, 3), (30, 3), 1) and not scene.first_impact((7, 3), (8, 3), 1)
    assert scene.nearest((0, 9)) == (0, 4) and scene.nearest((0, 9))


@pytest.mark.parametrize("point", [(0, 0), (0, 0, 0)])
def test_either_kind_may_be_empty(point):
    for scene in (Scene(), Scene([], []), pickle.loads(pickle.dumps(Scene([], [], [], [])))):
        assert scene.size == 0 and not scene.any_hit(point, point) and not scene.nearest(point)
    for scene in (Scene([], [], [point], [point]), Scene([point], 0, [], [])):
        assert scene.size == 1 and scene.first_hit(point, point).obstacle == 0


def test_every_hit_is_listed_when_there_are_suddenly_many():
    heights = np.repeat([9, 0, 9, 0], [700, 30, 3000, 200])
    starts = np.stack([heights * 0, heights], -1)
    found = Scene(np.zeros((5000, 2)), 1).query(starts, starts)
    assert_equal(found, np.array(np.nonzero((heights == 0)[:, None] & np.ones(5000, bool))))


def test_a_scene_keeps_its_own_copy_and_any_thread_may_ask_it():
    crowd = Crowd(2, 60, 60)
    starts, ends = np.tile(crowd.starts, (20, 1)), np.tile(crowd.ends, (20, 1))
    expected = crowd.scene.query(starts, ends)
    crowd.balls["center"][:] = crowd.walls["wall_start"][:] = 0
    with ThreadPoolExecutor(4) as pool:
        for found in pool.map(crowd.scene.query, [starts] * 8, [ends] * 8):
            assert_equal(found, expected)
    assert_equal(pickle.loads(pickle.dumps(crowd.scene)).query(starts, ends), expected)


@pytest.mark.parametrize("call, error, message", [
    (lambda: Scene(*YARD[:4], -1), ValueError, "wall_radii must not be negative"),
    (lambda: Scene(*YARD[:2], [(0, 0, 0)], [(1, 1, 1)]), ValueError, "wall_starts must have"),
    (lambda: Scene(*YARD[:3]), TypeError, "wall_ends is missing"),
    (lambda: Scene(YARD[0]), TypeError, "radii is missing"),
    (lambda: Scene(*YARD).any_hit((0, 0, 0), (1, 1, 1)), ValueError, "starts must have a last"),
    (lambda: Scene(*YARD).any_hit((0, 0), radius=1, direction=(1, 0)), TypeError, "no radius"),
    (lambda: Scene(*YARD).first_hit((0, 0), direction=(np.inf, 0)), ValueError, "direction must"),
    (lambda: Scene(*YARD).first_impact((0, 0), (1, 1), -1), ValueError, "radius must not be neg"),
    (lambda: Scene(*YARD).query(np.ones((3, 2)), (0, 0), np.ones((3, 1))), ValueError,
     "radius has the shape")])
def test_bad_arguments_are_named(call, error, message):
    with pytest.raises(error, match=message):
        call()


def test_a_pickle_holds_the_obstacles_and_not_the_index():
    crowd = Crowd(3, 60, 60)
    stored = pickle.dumps(crowd.scene, 4)
    arrays = [value for _, value, _ in pickletools.genops(stored)
              if isinstance(value, bytes) and len(value) > 1]
    assert arrays == [part.tobytes() for part in (*crowd.balls.values(), *crowd.walls.values())]
    assert_equal(tuple(pickle.loads(stored).first_hit(crowd.starts, crowd.ends)),
                 tuple(crowd.scene.first_hit(crowd.starts, crowd.ends)))


def test_a_stored_pickle_with_walls_opens():
    scene = pickle.loads((DATA / "scene-v2-walls.pickle").read_bytes())
    assert scene.query((-10, 3), (30, 3)).tolist() == [[0, 0, 0], [0, 1, 2]]
    assert scene.nearest([(0, 9), (20, 9), (12, 12)]).clearance.tolist() == [4, 5, 2.5]


def test_dask_arrays_get_the_same_checks_and_masks():
    import dask.array as da

    def lazy(rows, mask=False):
        return da.from_array(np.ma.array(rows, mask=mask), chunks=1)

    first_hidden = [[1, 1], [0, 0]]
    scene = Scene(lazy([(0, 0), (1, 0)], first_hidden), lazy([5, 5]))
    starts = lazy([(-10, 3), (-10, 3)], first_hidden)
    assert scene.query(starts, (10, 3)).tolist() == [[1], [1]]
    assert scene.first_hit(starts, direction=(1, 0)).obstacle.tolist() == [-1, 1]
    for bad, message in (([(2**53 + 1, 0)], "holds 9007199254740993"), ([(np.inf, 0)], "infinite")):
        for call in (lambda points: Scene(points, 1), lambda points: Scene([], [], points, (0, 0)),
                     lambda points: scene.query(points, (0, 0)), scene.nearest):
            with pytest.raises(ValueError, match=message):
                call(lazy(bad))
    with pytest.raises(TypeError, match="radii must hold real numbers"):
        Scene([(0, 0)], lazy([5j]))


def test_moves_broadcast_and_a_missing_mover_stays():
    corner = Scene([], [], [(0, 0), (10, 0)], [(10, 0), (10, 10)])
    ends = [(13, -3), (2, 4), (np.nan, 0)]
    bounce, slide = corner.bounce((1, 3), ends, 1), corner.slide((1, 3), ends, 1)
    assert bounce.end.tolist() == [[5, 5], [2, 4], [1, 3]]
    assert bounce.motion.tolist() == [[-12, 6], [1, 1], [0, 0]]
    assert slide.end.tolist() == [[9, 1], [2, 4], [1, 3]]
    assert slide.cut_short.tolist() == [False, False, True]
    assert Scene([(0, 0, 0)], 1).bounce((0, 0, 5), (0, 0, -1), 1).end.tolist() == [0, 0, 5]
    with pytest.raises(ValueError, match="radius must not be negative"):
        corner.slide((1, 3), ends, -1)


def test_only_and_with_keep_the_numbers_and_survive_a_pickle():
    yard = Scene([(20, 3), (0, 0)], [1, 5], (12, -9), (12, 9))
    mask = np.array([False, True, True])
    changed = yard.only(mask).with_([(25, 3), (27, 3)], 1).only([1, 1, 1, 0, 1])
    mask[:] = False
    stored = pickle.loads((DATA / "scene-v2-layers.pickle").read_bytes())
    for scene in (changed, pickle.loads(pickle.dumps(changed)), stored):
        assert scene.size == 5
        assert scene.query((-10, 3), (30, 3))[1].tolist() == [1, 2, 4]
        assert scene.nearest((24, 3)).obstacle == 4
    assert yard.query((-10, 3), (30, 3))[1].tolist() == [0, 1, 2]
    assert pickle.loads(pickle.dumps(Scene())).with_([(0, 0, 0)], 1).any_hit((0, 0, 0), (1, 1, 1))


@pytest.mark.parametrize(("change", "message"), [
    (lambda scene: scene.only([True]), r"mask must have the shape \(2,\)"),
    (lambda scene: scene.only([1.0, np.nan]), "mask must be bools"),
    (lambda scene: scene.with_([(0, 0, 0)], 1), "centers must have a last axis of 2"),
])
def test_a_change_that_does_not_fit_the_scene_is_refused(change, message):
    with pytest.raises(ValueError, match=message):
        change(Scene([(0, 0), (9, 9)], 1))


@pytest.mark.parametrize("query", ["query", "any_hit", "first_hit", "nearest", "bounce", "slide"])
def test_workers_give_what_one_thread_does_and_each_row_what_it_would_alone(query):
    random = np.random.default_rng(1)
    centers, walls = random.integers(0, 40, (300, 2)), random.integers(0, 40, (2, 9, 2))
    ask = getattr(Scene(centers, 0.5, *walls), query)
    starts, ends = random.integers(0, 40, (2, 3001, 2))
    radius = () if query == "first_hit" else (0.25,)
    together = ask(starts, ends, *radius)
    for workers in (3, -1):
        assert_equal(ask(starts, ends, *radius, workers=workers), together)
    for i in range(0, 3001, 97):
        alone = ask(starts[i], ends[i], *radius)
        if query == "query":
            assert_equal(alone[1], together[1, together[0] == i])
        else:
            assert_equal(alone, together[i] if query == "any_hit" else [f[i] for f in together])
    with pytest.raises(ValueError, match="ends must not be infinite"):
        ask(starts, np.where(np.arange(3001)[:, None] == 2999, np.inf, ends), *radius, workers=2)
    with pytest.raises(ValueError, match="workers must be at least 1"):
        ask(starts, ends, *radius, workers=0)
