// The stages after the filter, fastest first. Each takes valid input, and gives the sign of
// r² − distance² or `undecided`.
#pragma once

#include <array>

#include "segcircle/types.hpp"
#include "sign.hpp"

namespace segcircle::detail {

/// A path and a circle, as the stages take them.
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

/// Decides whenever all seven inputs lie on one grid of 62 bits, ties included, unless its step
/// is subnormal. Leaves input that is not finite undecided.
Sign grid_stage(const Query& query) noexcept;

/// Decides at any mixture of scales, unless the case is within a few parts in 2⁵⁶ of a tie.
Sign ball_stage(const Query& query) noexcept;

/// Always decides.
Sign exact_stage(const Query& query) noexcept;

}  // namespace segcircle::detail
