#include "case.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "exact/plane.hpp"
#include "room.hpp"
#include "segcircle/arc.hpp"

namespace segcircle::cases {
namespace {

/// In a mirror, or from its end, an arc turns the other way.
Case with_bulge_negated(Case c) {
  if (c.geometry() == Geometry::bulge_arc) c.back() = 0 - c.back();
  return c;
}

}  // namespace

Case rounded(Case c, Precision precision) {
  for (double& number : c) number = rounded(number, precision);
  return c;
}

double nudged(double value, int steps, Precision precision) {
  const float toward = steps < 0 ? -HUGE_VALF : HUGE_VALF;
  for (int i = 0; i < std::abs(steps); ++i) {
    value = precision == Precision::f32 ? std::nextafter(to_float(value), toward)
                                        : std::nextafter(value, double{toward});
  }
  return value;
}

double ulp_of(double magnitude, Precision precision) {
  const int least_normal = 2 - exponent_limit_of(precision);
  return std::ldexp(1, std::max(std::ilogb(magnitude), least_normal) + 1 - digits_of(precision));
}

Case scaled(Case c, int exponent, Precision precision) {
  for (std::size_t i = 0; i < c.size(); ++i) {
    if (!is_bulge(c.geometry(), i)) c[i] = std::ldexp(c[i], exponent);
  }
  return rounded(c, precision);
}

std::optional<Case> scaled_exactly(const Case& c, int exponent, Precision precision) {
  const Case result = scaled(c, exponent, precision);
  if (scaled(result, -exponent) != c) return std::nullopt;
  return result;
}

Case mirrored(Case c, std::size_t axis) {
  for (std::size_t i = 0; i < c.size(); ++i) {
    if (is_coordinate(c.geometry(), i) && axis_of(c.geometry(), i) == axis) c[i] = 0 - c[i];
  }
  return with_bulge_negated(c);
}

Case with_axes_swapped(Case c, std::size_t one, std::size_t other) {
  for (std::size_t x = 0; x < c.size(); ++x) {
    if (is_coordinate(c.geometry(), x) && axis_of(c.geometry(), x) == 0) {
      std::swap(c.at(x + one), c.at(x + other));
    }
  }
  return one == other ? c : with_bulge_negated(c);
}

Case reversed(Case c) {
  const std::size_t n = c.dimension();
  const auto swap_points = [&](std::size_t a, std::size_t b) {
    std::swap_ranges(&c[a], &c[a] + n, &c[b]);
  };
  swap_points(0, c.geometry() == Geometry::arc_pair ? 2 * n : n);
  if (is_impact(c.geometry())) swap_points(2 * n + 1, 3 * n + 1);
  if (c.geometry() == Geometry::bulge_arc) {
    swap_points(2 * n, 3 * n);
  } else if (has_arc(c.geometry())) {
    swap_points(c.size() - 3 * n, c.size() - n);
  }
  return with_bulge_negated(c);
}

Case in_space(const Case& c) {
  if (c.dimension() == 3) return c;
  return sphere_case(reference::lifted(segment_of(c)), reference::lifted(circle_of(c)));
}

Case recast(const Case& circle, Geometry geometry, Precision precision) {
  Case c(geometry);
  const std::size_t n = c.dimension();
  for (std::size_t i = 0, point = 0; i < c.size(); ++i) {
    if (is_radius(geometry, i)) continue;
    const std::size_t axis = axis_of(geometry, i);
    if (axis < 2) c[i] = circle[2 * std::min<std::size_t>(point / n, 2) + axis];
    ++point;
  }
  if (is_impact(geometry)) c[2 * n] = rounded(circle.back() / 2, precision);
  c.back() = circle.back() - reach_of(c);
  return c;
}

Case bare(Case c) {
  for (std::size_t i = 0; i < c.size(); ++i) {
    if (is_radius(c.geometry(), i)) c[i] = 0;
  }
  return c;
}

Range magnitudes_of(const Case& c) {
  Range range{0, 0};
  for (std::size_t i = 0; i < c.size(); ++i) {
    const double number = c[i];
    if (number == 0 || is_bulge(c.geometry(), i)) continue;
    range.min = range.min == 0 ? std::abs(number) : std::min(range.min, std::abs(number));
    range.max = std::max(range.max, std::abs(number));
  }
  return range;
}

bool has_exact_direction(const Case& c, Precision precision) {
  const auto is_exact = [precision](double from, double to) {
    // Undoing the subtraction from the larger operand is itself exact (Dekker).
    const double difference = rounded(to - from, precision);
    return from + difference == to && to - difference == from;
  };
  const double* const end = c.begin() + c.dimension();
  return std::equal(c.begin(), end, end, is_exact);
}

std::string_view objection_to_shapes(const Case& c) {
  if (!has_arc(c.geometry())) return objection_to_room(c);
  const Problem problem = with_arcs(c, [](const auto&... shapes) { return validate(shapes...); });
  return problem == Problem::middle_beyond_end
             ? "an arc's three points are in line, and its middle is beyond an end"
             : "";
}

bool belongs(const Case& c, const World& world) {
  for (std::size_t i = 0; i < c.size(); ++i) {
    const double size = std::abs(c[i]);
    const bool is_a_radius = is_radius(c.geometry(), i);
    const bool has_own_range = is_a_radius && world.radii;
    const std::optional<Range>& range = has_own_range ? world.radii : world.range;
    if (!std::isfinite(size) || (is_a_radius && c[i] < 0)) return false;
    if (is_bulge(c.geometry(), i)) continue;
    if (range && (size != 0 || has_own_range) && (size < range->min || size > range->max))
      return false;
  }
  return rounded(c, world.precision) == c && objection_to_shapes(c).empty() &&
         (!world.exact_direction || has_exact_direction(c, world.precision));
}

}  // namespace segcircle::cases
