import segcircle

arch = dict(arc_start=(5, 0), arc_middle=(0, 5), arc_end=(-5, 0))
print(segcircle.find_crossings((-10, 3), (10, 3), **arch).first_point)  # [-4.  3.]
print(segcircle.clearance((-5, 12), (5, 12), bulge=[0, 1], **arch))  # [7. 2.]
