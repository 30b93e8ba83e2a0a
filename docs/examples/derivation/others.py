from fractions import Fraction

from exact import margin

def minus(u, v):
    return [Fraction(x) - Fraction(y) for x, y in zip(u, v, strict=True)]

def meets_ball(A, B, C, r):
    return margin(minus(C, A), minus(B, A), Fraction(r)) >= 0

def balls_collide(A, B, r1, C, C2, r2):
    d = minus(minus(B, A), minus(C2, C))
    return margin(minus(C, A), d, Fraction(r1) + Fraction(r2)) >= 0

def cross(u, v):
    return u[0] * v[1] - u[1] * v[0]

def meets_wall(A, B, r1, C, C2, r2):
    a, d, e, r = minus(C, A), minus(B, A), minus(C2, C), Fraction(r1) + Fraction(r2)
    h, k, c = cross(a, e), cross(d, e), cross(a, d)
    return (any(meets_ball(A, B, end, r) for end in (C, C2))
            or any(meets_ball(C, C2, end, r) for end in (A, B))
            or (h * (h - k) < 0 and c * (c - k) < 0))
