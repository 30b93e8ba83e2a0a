import numpy as np
import segcircle

starts = np.array([[-10, 3], [-10, 5], [-10, 6]])
ends = starts + [20, 0]
print(segcircle.intersects(starts, ends, (0, 0), 5))  # [ True  True False]
print(segcircle.raycast(starts, ends, (0, 0), 5).t)  # [0.3 0.5 nan]
