from fractions import Fraction
from math import isfinite

def dot(u, v):
    return sum(x * y for x, y in zip(u, v, strict=True))

def margin(a, d, r):
    """Positive for an overlap, zero for a touch, negative for a miss."""
    N, L, p = dot(a, a), dot(d, d), dot(a, d)
    q = min(max(p, 0), L)
    return (r * r - N) * L + q * (2 * p - q) if L > 0 else r * r - N

def intersects(*inputs):
    if not all(map(isfinite, inputs)) or inputs[-1] < 0:
        return False
    x1, y1, x2, y2, cx, cy, r = map(Fraction, inputs)
    return margin((cx - x1, cy - y1), (x2 - x1, y2 - y1), r) >= 0
