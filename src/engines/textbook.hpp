// The ten lines that everyone has: the baseline for speed, and the audit's built-in example.
#pragma once

#include <algorithm>

#include "segcircle/types.hpp"

namespace segcircle::engines {

/// Project, clamp, measure, in doubles. As usually published it lets 0/0 through as NaN, so a
/// segment of zero length always misses.
inline bool textbook_intersects(const Segment& segment, const Circle& circle) {
  const auto& [start, end] = segment;
  const auto& [center, r] = circle;
  const double dx = end.x - start.x;
  const double dy = end.y - start.y;
  const double along = (center.x - start.x) * dx + (center.y - start.y) * dy;
  const double t = std::clamp(along / (dx * dx + dy * dy), 0.0, 1.0);
  const double ex = center.x - (start.x + t * dx);
  const double ey = center.y - (start.y + t * dy);
  return ex * ex + ey * ey <= r * r;
}

}  // namespace segcircle::engines
