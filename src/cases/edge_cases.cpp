#include "edge_cases.hpp"

#include <cmath>

#include "catalogue.hpp"

namespace segcircle::cases {
namespace {

std::vector<EdgeCase> edges_of_circles(Precision precision) {
  const int limit = exponent_limit_of(precision);
  const double least = nudged(0, 1, precision);
  const double most = nudged(HUGE_VAL, -1, precision);
  const double far = std::ldexp(1, digits_of(precision) / 2 + 4);
  const double remote = std::ldexp(1, digits_of(precision) - 4);
  const double tiny = std::ldexp(1, 6 - digits_of(precision));
  const double above_7 = nudged(7, 1, precision);
  const double below_7 = nudged(7, -1, precision);
  constexpr Case through{-10, 3, 10, 3, 0, 0, 5};
  constexpr Case past{-10, 6, 10, 6, 0, 0, 5};
  constexpr bool segment = false;
  constexpr bool ray = true;

  // clang-format off
  std::vector<EdgeCase> all{
    {"through", through, segment, "Testing only the ends"},
    {"tangent_level", {-10, 5, 10, 5, 0, 0, 5}, segment, "A strict comparison at a tangent"},
    {"tangent_slanted", {-1, 7, 7, 1, 0, 0, 5}, segment, "Rounding in a normalised direction"},
    {"tangent_ulp_out", {-1, above_7, 7, 1, 0, 0, 5}, segment, "A tolerance that widens the circle"},
    {"tangent_ulp_in", {-1, below_7, 7, 1, 0, 0, 5}, segment, "Two crossings merged into one"},
    {"tangent_on_paper", {-0.2, 1.1, 1.4, -0.1, 0, 0, 0.76}, segment, "Taking decimals for exact"},
    {"point_inside", {1, 1, 1, 1, 0, 0, 5}, segment, "Dividing by a zero length"},
    {"point_on", {3, 4, 3, 4, 0, 0, 5}, segment, "A zero length at a tie"},
    {"point_outside", {4, 4, 4, 4, 0, 0, 5}, segment, "Taking a zero discriminant for a tangent"},
    {"short_entry", {1 + tiny, 0, 1 - tiny, 0, 0, 0, 1}, segment, "Dropping segments shorter than an epsilon"},
    {"vertical_down", {3, 10, 3, -10, 0, 0, 5}, segment, "Assuming y1 <= y2 or a finite slope"},
    {"horizontal_left", {10, 3, -10, 3, 0, 0, 5}, segment, "Assuming x1 <= x2"},
    {"box_corner", {4, 4, 4, 10, 0, 0, 5}, segment, "Testing the bounding box"},
    {"stops_short", {-10, 3, -5, 3, 0, 0, 5}, segment, "No clamp at the end"},
    {"starts_past", {5, 3, 10, 3, 0, 0, 5}, segment, "No clamp at the start"},
    {"tangent_line_only", {5, 1, 6, 1, 0, 0, 1}, segment, "No range check on a double root"},
    {"both_inside", {1, 2, -2, 1, 0, 0, 5}, segment, "Confusing the disk with its outline"},
    {"starts_inside", {1, 2, 10, 2, 0, 0, 5}, segment, "Trying only the first root"},
    {"starts_at_center", {0, 0, 10, 0, 0, 0, 5}, segment, "Normalising a zero offset"},
    {"ends_on", {6, 8, 3, 4, 0, 0, 5}, segment, "Leaving out t = 1"},
    {"leaves_from_on", {3, 4, 6, 8, 0, 0, 5}, segment, "Leaving out t = 0"},
    {"chord", {3, 4, -4, 3, 0, 0, 5}, segment, "Losing a crossing at an end"},
    {"zero_radius", {0, 0, 3, 6, 1, 2, 0}, segment, "Treating a point as an empty circle"},
    {"far_miss", {-far, 2, far, 2, 0, 0, 1}, segment, "Cancellation in the discriminant"},
    {"far_hit", {-far, 0.5, far, 0.5, 0, 0, 1}, segment, "Cancellation in the discriminant"},
    {"remote_tangent", {remote - 1, remote + 7, remote + 7, remote + 1, remote, remote, 5}, segment, "Squaring before subtracting the centre"},
    {"fourth_powers_overflow", scaled(past, limit / 4), segment, "Overflow in the discriminant"},
    {"squares_overflow", scaled(through, limit / 2), segment, "Overflow in a squared length"},
    {"differences_overflow", {-most, 0, most, 0, 0, 0, 1}, segment, "Overflow in B - A"},
    {"fourth_powers_underflow", scaled(past, -limit / 3), segment, "Underflow in the discriminant"},
    {"subnormal", {-least, 2 * least, least, 2 * least, 0, 0, least}, segment, "Underflow in a squared length, or flush-to-zero"},
    {"widest", {-most, most, most, most, 0, -least, most}, segment, "Any fixed precision: the least number decides"},
    {"beyond_b", {-10, 3, -9, 3, 0, 0, 5}, ray, "Stopping a ray at t = 1"},
    {"away", {-10, 3, -11, 3, 0, 0, 5}, ray, "Hitting behind the origin"},
    {"from_inside", {1, 2, 2, 2, 0, 0, 5}, ray, "Trying only the first root"},
    {"tangent", {-1, 7, 3, 4, 0, 0, 5}, ray, "Assuming a unit direction"},
    {"no_direction", {1, 1, 1, 1, 0, 0, 5}, ray, "Dividing by a zero direction"},
  };
  // clang-format on
  return all;
}

Case long_shot(Dice& dice, const World& world) {
  const double r = dice.whole(1, 30) / 100;
  const double from = -dice.whole(3000, 9990) / 10;
  // Dead centre, a clear miss, or within a few bits of a tangent.
  const double sign = dice.sign();
  const double near =
      1 +
      sign * dice.magnitude(22 - digits_of(world.precision), 25 - digits_of(world.precision)) / 16;
  const std::array heights{0.0, 2 * r, std::max(r * near, 0.01), std::max(r * near, 0.01)};
  const double y = heights.at(dice.between<std::size_t>(0, 3));
  return {from, y, dice.whole(1, 900), y, 0, 0, r};
}

}  // namespace

std::vector<EdgeCase> edge_cases(Precision precision, Geometry geometry) {
  std::vector<EdgeCase> all;
  for (EdgeCase edge : edges_of_circles(precision)) {
    if (!has_solid_target(geometry)) break;
    edge.c = recast(rounded(edge.c, precision), geometry, precision);
    if (!edge.is_ray || !is_impact(geometry)) all.push_back(edge);
  }
  if (const auto own_edge_cases = catalogue_of(geometry).own_edge_cases) {
    for (const EdgeCase& edge : own_edge_cases(precision)) {
      all.emplace_back(edge).c = rounded(edge.c, precision);
    }
  }
  return all;
}

const Family& long_shots() {
  static constexpr Family family{
      "long_shot", "everyday numbers, and a start thousands of radii away", long_shot};
  return family;
}

}  // namespace segcircle::cases
