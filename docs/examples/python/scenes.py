import numpy as np
import segcircle

corners = np.array([[-8, -8], [8, -8], [8, 8], [-8, 8]])
room = segcircle.Scene([(4, 0)], [1], corners, np.roll(corners, -1, axis=0))

lidar = room.first_hit((0, 0), direction=[(1, 0), (0, 1), (-1, -1)])
print(lidar.obstacle, lidar.t)  # [0 3 1] [3. 8. 8.]
print(room.query((0, 0), [(9, 0), (0, 1)]).tolist())  # [[0, 0], [0, 2]]
print(room.nearest((0, 6)).clearance)  # 2.0
