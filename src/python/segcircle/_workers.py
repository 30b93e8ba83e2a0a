"""Shares the rows of a call among threads. The ufuncs run without the GIL."""
import operator
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import numpy as np

from ._results import Flags

Result = TypeVar("Result")

# Rows differ in cost, so each thread takes several parts.
_PARTS_FOR_A_THREAD = 4
_FEWEST_ROWS = 256


def _thread_count(workers: int) -> int:
    try:
        count = operator.index(workers)
    except TypeError:
        raise TypeError(f"workers must be a whole number, not {workers!r}") from None
    if count < 1 and count != -1:
        raise ValueError(f"workers must be at least 1, or -1 for every CPU, not {count}")
    return (os.cpu_count() or 1) if count == -1 else count


def in_parts(work: Callable[[slice, Flags], Result], rows: int, workers: int) -> list[Result]:
    """`work(part, is_stopped)` for parts that cover the rows, in order.

    After Ctrl-C or an error, the flag tells the parts that are running to end.
    """
    threads = min(_thread_count(workers), rows // _FEWEST_ROWS)
    is_stopped = np.zeros(1, np.bool_)
    if threads <= 1:
        return [work(slice(0, rows), is_stopped)]
    size = -(-rows // (threads * _PARTS_FOR_A_THREAD))
    parts = [slice(start, min(start + size, rows)) for start in range(0, rows, size)]
    with ThreadPoolExecutor(threads) as pool:
        try:
            return list(pool.map(lambda part: work(part, is_stopped), parts))
        finally:
            is_stopped[0] = True
