from typing import Any

import numpy as np

intersects: np.ufunc
classify: np.ufunc
find_nearest: np.ufunc
find_crossings: np.ufunc
raycast: np.ufunc
find_impact: np.ufunc
find_wall_impact: np.ufunc


def build_scene(circles: Any, /) -> object: ...
def query_scene(scene: object, starts: Any, ends: Any, /) -> bytearray: ...
