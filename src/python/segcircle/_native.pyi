from typing import Any

import numpy as np
from numpy.typing import NDArray

forms: dict[str, np.ufunc]
scene_call_words: str


def build_layer(dimension: int, balls: NDArray[Any], capsules: NDArray[Any], first_number: int,
                /) -> tuple[NDArray[np.uint8], int]: ...
