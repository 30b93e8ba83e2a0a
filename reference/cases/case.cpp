#include "case.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace segcircle::cases {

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
  for (double& number : c) number = std::ldexp(number, exponent);
  return rounded(c, precision);
}

std::optional<Case> scaled_exactly(const Case& c, int exponent, Precision precision) {
  const Case result = scaled(c, exponent, precision);
  if (scaled(result, -exponent) != c) return std::nullopt;
  return result;
}

Range magnitudes_of(const Case& c) {
  Range range{0, 0};
  for (const double number : c) {
    if (number == 0) continue;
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
  return is_exact(c[0], c[2]) && is_exact(c[1], c[3]);
}

bool belongs(const Case& c, const World& world) {
  const Range magnitudes = magnitudes_of(c);
  const bool in_range = !world.range || magnitudes.max == 0 ||
                        (magnitudes.min >= world.range->min && magnitudes.max <= world.range->max);
  return in_range && std::isfinite(magnitudes.max) && c[6] >= 0 &&
         rounded(c, world.precision) == c &&
         (!world.exact_direction || has_exact_direction(c, world.precision));
}

}  // namespace segcircle::cases
