from collections import namedtuple
from fractions import Fraction

from exact import dot
from others import cross, minus

Curve = namedtuple("Curve", "A B m k is_whole", defaults=[False])

def bulged(A, B, bulge=0):
    return Curve(A, B, 1 - Fraction(bulge) ** 2, 2 * Fraction(bulge))

def through(A, M, B):
    if A == B:
        return Curve(A, M, 0, 1, is_whole=True)
    p, q = minus(M, A), minus(B, M)
    return Curve(A, B, dot(p, q), cross(p, q)) if cross(p, q) else bulged(A, B)

def F(c, P):
    w, v = minus(P, c.A), minus(c.B, P)
    return c.m * cross(w, v) - c.k * dot(w, v)

def holds(c, P):
    w, v = minus(P, c.A), minus(c.B, P)
    return F(c, P) == 0 and (c.is_whole or c.k * cross(w, v) + c.m * dot(w, v) >= 0)

def passage(own, other):
    """Whether the other's F falls along `own`, whether it rises, and the discriminant."""
    e = minus(own.B, own.A)
    T = [own.m * e[0] + own.k * e[1], own.m * e[1] - own.k * e[0]]
    slope = (F(other, minus(own.A, minus([0, 0], T))) - F(other, minus(own.A, T))) / 2
    first, last = F(other, own.A), (own.m**2 + own.k**2) * F(other, own.B)
    between = 2 * own.m * first + slope
    a, b, c = ((x > 0) - (x < 0) for x in (first, between, last))
    discriminant = between**2 - 4 * first * last
    return own.is_whole or a > b or b > c, own.is_whole or a < b or b < c, discriminant

def curves_meet(one, two):
    if any(holds(one, P) for P in (two.A, two.B)) or any(holds(two, P) for P in (one.A, one.B)):
        return True
    if one.A == one.B or two.A == two.B:
        return False
    (falls, rises, discriminant), (falls2, rises2, _) = passage(one, two), passage(two, one)
    return discriminant >= 0 and (falls and rises2 or rises and falls2)
