import segcircle

ray = dict(start=(0, 4), direction=(1, -1))
floor = dict(wall_start=(-10, 0), wall_end=(10, 0))
print(segcircle.raycast(**ray, **floor).point)  # [4. 0.]
print(segcircle.collides((0, 5), (8, 1), 1, **floor))  # True

# Two capsules, each as its start, its end and its radius.
arm, post = ((-9, 0, 0), (9, 0, 0), 1), ((0, -9, 7), (0, 9, 7), 2)
print(segcircle.clearance(*arm, *post))  # 4.0
print(segcircle.is_within(*arm, *post, distance=[3, 4]))  # [False  True]
