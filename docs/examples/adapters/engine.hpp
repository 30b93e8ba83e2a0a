// A stand-in for your engine.
#pragma once

#include <algorithm>

inline bool hits(double x1, double y1, double x2, double y2, double cx, double cy, double r) {
  const double dx = x2 - x1, dy = y2 - y1, ax = cx - x1, ay = cy - y1;
  const double dd = dx * dx + dy * dy;
  const double t = dd > 0 ? std::clamp((ax * dx + ay * dy) / dd, 0.0, 1.0) : 0;
  const double ex = ax - t * dx, ey = ay - t * dy;
  return ex * ex + ey * ey <= r * r;
}
