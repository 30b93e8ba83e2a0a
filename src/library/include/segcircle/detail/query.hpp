#pragma once

#include <array>

#include "segcircle/detail/compiler.hpp"
#include "segcircle/types.hpp"

namespace segcircle::detail {

/// A path and a circle, as the code that is not inline takes them.
struct Query {
  std::array<double, 7> inputs;  // x1, y1, x2, y2, cx, cy, r; a ray's direction is x2, y2.
  bool is_ray;
};

inline Query query_of(const Segment& segment, const Circle& circle) noexcept {
  return {{segment.start.x, segment.start.y, segment.end.x, segment.end.y, circle.center.x,
           circle.center.y, circle.radius},
          false};
}

inline Query query_of(const Ray& ray, const Circle& circle) noexcept {
  return {{ray.origin.x, ray.origin.y, ray.direction.x, ray.direction.y, circle.center.x,
           circle.center.y, circle.radius},
          true};
}

/// Why the input is invalid, if it is.
SEGCIRCLE_COMPILED Problem find_problem(const Query& query) noexcept;

}  // namespace segcircle::detail
