import ctypes

intersects = ctypes.CDLL("libsegcircle_c.so.1").segcircle_intersects
intersects.argtypes = [ctypes.c_double] * 7
print(intersects(-1, 7, 7, 1, 0, 0, 5))  # 1
