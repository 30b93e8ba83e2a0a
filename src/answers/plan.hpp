// From a case in the plane to pixels.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "svg.hpp"

namespace segcircle::answers {

/// It has all of the `points` in view.
class Plan {
 public:
  /// `largest` is about the greatest of their coordinates.
  Plan(double largest, const std::vector<Point>& points)
      : exponent_(-std::ilogb(std::max(largest, 0x1p-1074))) {
    Point low = near_one(points.front()), high = low;
    for (const Point& point : points) {
      const auto [x, y] = near_one(point);
      low = {std::min(low.x, x), std::min(low.y, y)};
      high = {std::max(high.x, x), std::max(high.y, y)};
    }
    constexpr double margins = 56;
    middle_ = {(low.x + high.x) / 2, (low.y + high.y) / 2};
    pixel_ = std::max({(high.x - low.x) / (svg::width - margins),
                       (high.y - low.y) / (svg::height - margins), 0x1p-60});
  }

  [[nodiscard]] double pixels(double length) const {
    return std::ldexp(length, exponent_) / pixel_;
  }

  [[nodiscard]] Point place(const Point& point) const {
    const auto [x, y] = near_one(point);
    return {svg::width / 2 + (x - middle_.x) / pixel_, svg::height / 2 - (y - middle_.y) / pixel_};
  }

 private:
  /// So that no difference overflows. An engine's point may lie anywhere, so it is drawn nearer.
  [[nodiscard]] Point near_one(const Point& point) const {
    return {std::clamp(std::ldexp(point.x, exponent_), -8.0, 8.0),
            std::clamp(std::ldexp(point.y, exponent_), -8.0, 8.0)};
  }

  int exponent_;
  Point middle_;
  double pixel_ = 1;
};

}  // namespace segcircle::answers
