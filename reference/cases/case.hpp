// A test case, and the world of numbers that it is built in.
#pragma once

#include <array>
#include <optional>

#include "segcircle/types.hpp"

namespace segcircle::cases {

/// x1, y1, x2, y2, cx, cy, r.
using Case = std::array<double, 7>;

inline Segment segment_of(const Case& c) { return {{c[0], c[1]}, {c[2], c[3]}}; }
inline Circle circle_of(const Case& c) { return {{c[4], c[5]}, c[6]}; }

inline bool is_point(const Case& c) { return c[0] == c[2] && c[1] == c[3]; }

/// From A, along B − A as doubles subtract it.
inline Ray ray_of(const Case& c) { return {{c[0], c[1]}, {c[2] - c[0], c[3] - c[1]}}; }

inline Case case_of(const Segment& segment, const Circle& circle) {
  return {segment.start.x, segment.start.y, segment.end.x, segment.end.y,
          circle.center.x, circle.center.y, circle.radius};
}

enum class Precision { f64, f32 };

/// Significant bits.
inline int digits_of(Precision precision) { return precision == Precision::f32 ? 24 : 53; }

/// Finite numbers are below two to this power.
inline int exponent_limit_of(Precision precision) {
  return precision == Precision::f32 ? 128 : 1024;
}

/// The nearest float. Use it in place of a cast: g++ 12's vectoriser drops a pair of casts to float
/// and back, but no optimiser may see through a volatile.
inline float to_float(double value) {
  const volatile auto stored = static_cast<float>(value);
  return stored;
}

inline double rounded(double value, Precision precision) {
  return precision == Precision::f32 ? to_float(value) : value;
}

Case rounded(Case c, Precision precision);

/// `value` moved by `steps` representable numbers.
double nudged(double value, int steps, Precision precision);

/// The spacing of representable numbers at `magnitude`.
double ulp_of(double magnitude, Precision precision);

/// Every number times 2^`exponent`, rounded.
Case scaled(Case c, int exponent, Precision precision = Precision::f64);

/// The same, or nothing if a number would be rounded or overflow.
std::optional<Case> scaled_exactly(const Case& c, int exponent,
                                   Precision precision = Precision::f64);

struct Range {
  double min, max;
  bool operator==(const Range&) const = default;
};

/// The least and the greatest nonzero magnitude; both zero if there is none.
Range magnitudes_of(const Case& c);

/// Whether B − A needs no rounding.
bool has_exact_direction(const Case& c, Precision precision);

struct World {
  Precision precision = Precision::f64;
  std::optional<Range> range{};  ///< Of nonzero magnitudes.
  bool exact_direction = false;
};

/// Whether `c` is valid, representable, and within the world's limits.
bool belongs(const Case& c, const World& world);

}  // namespace segcircle::cases
