"""Cuts a long call into short ones, since Python sees Ctrl-C only between them."""
import math
import time
from collections.abc import Iterator

import numpy as np

from ._arguments import Shape

# Even if every row needs the slowest exact arithmetic, so many take only about a second.
MOST_ROWS = 1 << 16

_BRIEF_SECONDS = 0.02


def slabs(rows: Shape, size: int = MOST_ROWS) -> Iterator[tuple[int | slice, ...]]:
    """Indices that cover an array of these rows once, in order.

    The first takes at most `size` rows. While the caller is quick with them, they grow.
    """
    axis = next(i for i in range(len(rows)) if math.prod(rows[i + 1:]) <= size)
    rows_a_step = max(math.prod(rows[axis + 1:]), 1)
    for leading in np.ndindex(rows[:axis]):
        start = 0
        while start < rows[axis]:
            stop, began = start + size // rows_a_step, time.perf_counter()
            yield (*leading, slice(start, stop))
            if time.perf_counter() - began < _BRIEF_SECONDS:
                size = min(4 * size, MOST_ROWS)
            start = stop
