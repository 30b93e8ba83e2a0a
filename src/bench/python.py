"""The Python package beside shapely and plain NumPy, in one run."""
import time
from collections.abc import Callable
from typing import Any

import numpy as np
import shapely

import segcircle


def print_row(work: str, ours: Callable[[], object], peer: str,
              theirs: Callable[[], object]) -> None:
    def seconds(function: Callable[[], object]) -> float:
        start = time.perf_counter()
        function()
        return time.perf_counter() - start

    rounds = [(seconds(ours), seconds(theirs)) for _ in range(5)]
    best, theirs_best = (min(times) for times in zip(*rounds, strict=True))
    ratios = [other / own for own, other in rounds]
    print(f"| {work} | {1e3 * best:.0f} | {peer} | {1e3 * theirs_best:.0f} "
          f"| {min(ratios):.1f} to {max(ratios):.1f} |")


def textbook(start: Any, end: Any, center: Any, radius: Any) -> Any:
    """By columns, which is faster than summing along the last axis."""
    dx, dy = end[:, 0] - start[:, 0], end[:, 1] - start[:, 1]
    ax, ay = center[:, 0] - start[:, 0], center[:, 1] - start[:, 1]
    t = np.clip((ax * dx + ay * dy) / (dx * dx + dy * dy), 0, 1)
    return (ax - t * dx) ** 2 + (ay - t * dy) ** 2 <= radius * radius


def main() -> None:
    random = np.random.default_rng(1)
    count = 1_000_000
    print("| Time of | ms | over which | ms | Ratio |\n|---|--:|---|--:|--:|")

    centers, radii = random.uniform(0, 10_000, (1000, 2)), random.uniform(10, 100, 1000)
    starts = random.uniform(0, 10_000, (count, 2))
    ends = starts + random.uniform(-50, 50, (count, 2))
    lines, points = shapely.linestrings(np.stack([starts, ends], 1)), shapely.points(centers)
    # Each fence has its own distance, so the tree must hold the segments.
    built = shapely.STRtree(lines)

    def query(workers: int = 1) -> object:
        return segcircle.Scene(centers, radii).query(starts, ends, workers=workers)

    work = "`Scene`, built and asked"
    print_row(work, query, "`STRtree` of the segments, built and asked",
              lambda: shapely.STRtree(lines).query(points, "dwithin", radii))
    print_row(work, query, "the same, only asked", lambda: built.query(points, "dwithin", radii))
    print_row("the same, with two `workers`", lambda: query(2), "one", query)
    print_row("the same, with one radius",
              lambda: segcircle.Scene(centers, 60).query(starts, ends),
              "`STRtree` of the fences, built and asked",
              lambda: shapely.STRtree(points).query(lines, "dwithin", 60))

    cases = (*random.uniform(-100, 100, (3, count, 2)), random.uniform(1, 130, count))
    print_row("`intersects`", lambda: segcircle.intersects(*cases),
              "the textbook in NumPy", lambda: textbook(*cases))

    print(f"\nshapely {shapely.__version__}, NumPy {np.__version__}")


main()
