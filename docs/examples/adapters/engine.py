"""A stand-in for your engine."""


def hits(x1: float, y1: float, x2: float, y2: float,
         cx: float, cy: float, r: float) -> bool:
    dx, dy, ax, ay = x2 - x1, y2 - y1, cx - x1, cy - y1
    dd = dx * dx + dy * dy
    t = min(max((ax * dx + ay * dy) / dd, 0), 1) if dd > 0 else 0
    ex, ey = ax - t * dx, ay - t * dy
    return ex * ex + ey * ey <= r * r
