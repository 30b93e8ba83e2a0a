"""Cuts a long call into short ones, since Python sees Ctrl-C only between them."""
import math
from collections.abc import Iterator

import numpy as np

from ._arguments import Shape

# Even if every row needs the slowest exact arithmetic, so many take only about a second.
MOST_ROWS = 1 << 16


def slabs(rows: Shape) -> Iterator[tuple[int | slice, ...]]:
    """Indices that cover an array of these rows once, each with at most `MOST_ROWS`."""
    axis = next(i for i in range(len(rows)) if math.prod(rows[i + 1:]) <= MOST_ROWS)
    step = MOST_ROWS // max(math.prod(rows[axis + 1:]), 1)
    for leading in np.ndindex(rows[:axis]):
        for start in range(0, rows[axis], step):
            yield (*leading, slice(start, start + step))
