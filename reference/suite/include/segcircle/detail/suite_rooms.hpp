// Whether a mover has ended inside one of the suite's rooms.
#pragma once

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "segcircle/segcircle.hpp"

namespace segcircle::detail {

/// Empty if `end` is inside, and clear of the walls but for so many ulps of the largest input.
inline std::string fault_of_end(const Point& end, const std::vector<double>& inputs, double ulps,
                                bool in_floats) {
  double largest = 0;
  for (const double number : inputs) largest = (std::max)(largest, std::abs(number));
  const double allowed = std::ldexp(ulps, std::ilogb(largest) - (in_floats ? 23 : 52));
  const auto corner = [&](std::size_t i) {
    return Point{inputs[5 + i % 4 * 2], inputs[6 + i % 4 * 2]};
  };
  const double radius = inputs[4];
  bool is_inside = false, is_sunk = false, is_at_a_wall = false;
  for (std::size_t i = 0; i < 4; ++i) {
    const Wall wall{{corner(i), corner(i + 1)}, 0};
    // A ray from inside crosses an odd number of walls.
    if ((wall.axis.start.y > end.y) != (wall.axis.end.y > end.y))
      is_inside ^= intersects(Ray{end, {1, 0}}, wall);
    is_sunk |= clearance(Circle{end, radius}, wall) < -allowed;
    is_at_a_wall |= is_within(end, wall, allowed - radius);
  }
  if (!is_inside && !is_at_a_wall) return "leaks";
  return is_sunk ? "sinks into a wall" : "";
}

}  // namespace segcircle::detail
