"""Opens the pickles of version 0.1, which call `Scene(centers, radii)` in this module."""
import numpy as np

from . import scene
from ._results import Reals


def Scene(centers: Reals, radii: Reals) -> scene.Scene:
    """Such a pickle may hold an infinite circle, which met nothing. Now only NaN does that."""
    centers, radii = (np.where(np.isinf(array), np.nan, array) for array in (centers, radii))
    return scene.Scene(centers, radii)
