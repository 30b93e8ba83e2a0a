"""Run as: segcircle audit -- python3 adapter.py"""
import sys

from engine import hits  # Yours goes here.

for line in sys.stdin:
    x1, y1, x2, y2, cx, cy, r = map(float, line.split())
    print(1 if hits(x1, y1, x2, y2, cx, cy, r) else 0)
