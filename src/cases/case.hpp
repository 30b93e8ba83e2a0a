// The world of numbers that a case is built in.
#pragma once

#include <optional>

#include "geometry.hpp"

namespace segcircle::cases {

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

/// `visit(path, ball)`, or for an impact `visit(mover, target)`. The target must be solid.
template <class Visit>
auto with_shapes(const Case& c, Visit visit) {
  if (is_impact(c.geometry())) return with_mover(c, visit);
  return in_dimension_of(c.geometry(), [&]<class In>(In /*dimension*/) {
    const auto [a, b] = segment_of<In>(c);
    if (c.is_ray()) return visit(RayThrough<typename In::Point>{a, b}, ball_of<In>(c));
    return visit(segment_of<In>(c), ball_of<In>(c));
  });
}

/// `value` moved by `steps` representable numbers.
double nudged(double value, int steps, Precision precision);

/// The spacing of representable numbers at `magnitude`.
double ulp_of(double magnitude, Precision precision);

/// Every length times 2^`exponent`, rounded.
Case scaled(Case c, int exponent, Precision precision = Precision::f64);

/// The same, or nothing if a number would be rounded or overflow.
std::optional<Case> scaled_exactly(const Case& c, int exponent,
                                   Precision precision = Precision::f64);

// None of these three rounds.
Case mirrored(Case c, std::size_t axis);
Case with_axes_swapped(Case c, std::size_t one, std::size_t other);
/// With each start and end swapped.
Case reversed(Case c);

/// A circle's or a sphere's case, as a sphere's.
Case in_space(const Case& c);

/// A circle's case in any geometry, with the same verdicts: at z = 0, and with a still target or a
/// wall of no length that has about half of the radius.
Case recast(const Case& circle, Geometry geometry, Precision precision);

struct Range {
  double min, max;
  bool operator==(const Range&) const = default;
};

/// The least and the greatest nonzero magnitude, but for a bulge's; both zero if there is none.
Range magnitudes_of(const Case& c);

/// With its radii zero.
Case bare(Case c);

/// Whether B − A needs no rounding.
bool has_exact_direction(const Case& c, Precision precision);

/// Why a case of finite numbers is none of its geometry's. Empty if it is one.
std::string_view objection_to_shapes(const Case& c);

struct World {
  Precision precision = Precision::f64;
  std::optional<Range> range{};  ///< Of nonzero magnitudes; with `radii`, only of coordinates.
  bool exact_direction = false;
  std::optional<Range> radii{};
};

/// Whether `c` is valid, representable, and within the world's limits.
bool belongs(const Case& c, const World& world);

}  // namespace segcircle::cases
