// The numbers of a valid query, in two stages. The estimates are fast, and leave what they cannot
// round `unknown`. The exact stage fills in just those.
#pragma once

#include <cstdint>

#include "segcircle/detail/bits.hpp"
#include "segcircle/detail/query.hpp"
#include "segcircle/types.hpp"

namespace segcircle::detail {

/// A NaN, told by its bits, since -ffast-math folds other tests away.
inline constexpr std::uint64_t unknown_bits = ~std::uint64_t{0};

SEGCIRCLE_INLINE double unknown() noexcept { return from_bits(unknown_bits); }

SEGCIRCLE_INLINE double known_if(bool condition, double value) noexcept {
  return from_bits(condition ? bits_of(value) : unknown_bits);
}

template <class... Doubles>
SEGCIRCLE_INLINE bool any_unknown(Doubles... values) noexcept {
  return ((bits_of(values) == unknown_bits) || ...);
}

/// Which of the two places where the whole line meets the outline.
enum class Root { entry, exit };

/// How much is wanted of a crossing. Each includes those before it.
enum class Wanted { point, reflection, mirrored_end };

/// The numbers that are not wanted are zero.
struct Meeting {
  double t;
  Point point;
  Vector normal, reflected;
  Point mirrored_end;  ///< Where the segment ends, if it bounces here.

  [[nodiscard]] SEGCIRCLE_INLINE bool is_known() const noexcept {
    return !any_unknown(t, point.x, point.y, normal.x, normal.y, reflected.x, reflected.y,
                        mirrored_end.x, mirrored_end.y);
  }
};

inline Meeting unknown_meeting(Wanted wanted) noexcept {
  const double reflection = known_if(wanted < Wanted::reflection, 0);
  const double end = known_if(wanted < Wanted::mirrored_end, 0);
  return {unknown(),
          {unknown(), unknown()},
          {reflection, reflection},
          {reflection, reflection},
          {end, end}};
}

inline Nearest unknown_nearest() noexcept { return {unknown(), {unknown(), unknown()}, unknown()}; }

// For a path that is not a point, and whose line meets the outline.
template <Wanted wanted>
Meeting estimate_meeting(const Query& query, Root root) noexcept;
SEGCIRCLE_COMPILED void complete_meeting(const Query& query, Root root, Meeting& meeting) noexcept;

template <Wanted wanted>
SEGCIRCLE_INLINE Meeting meeting_at(const Query& query, Root root) noexcept {
  Meeting meeting = estimate_meeting<wanted>(query, root);
  if (!meeting.is_known()) complete_meeting(query, root, meeting);
  return meeting;
}

/// With −0 as +0, the only rounding that an input needs.
SEGCIRCLE_INLINE double as_result(double input) noexcept {
  return from_bits(is_zero(input) ? 0 : bits_of(input));
}

SEGCIRCLE_INLINE Point as_result(const Point& input) noexcept {
  return {as_result(input.x), as_result(input.y)};
}

SEGCIRCLE_INLINE double negated(double value) noexcept {
  return as_result(from_bits(bits_of(value) ^ sign_bit));
}

SEGCIRCLE_COMPILED Nearest estimate_nearest(const Query& query) noexcept;
SEGCIRCLE_COMPILED void complete_nearest(const Query& query, Nearest& nearest) noexcept;

/// a − b, rounded to nearest in any mode. Both are finite.
SEGCIRCLE_COMPILED double rounded_difference(double a, double b) noexcept;
SEGCIRCLE_COMPILED double exact_difference(double a, double b) noexcept;

// For a positive number, rounded to nearest.
SEGCIRCLE_COMPILED double exact_inverse(double a) noexcept;
SEGCIRCLE_COMPILED double exact_root(double a) noexcept;

inline Vector rounded_direction(const Query& query) noexcept {
  const auto [x1, y1, x2, y2, cx, cy, r] = query.inputs;
  if (query.is_ray) return {as_result(x2), as_result(y2)};
  return {rounded_difference(x2, x1), rounded_difference(y2, y1)};
}

/// (A − C) / r, or zero if r is.
SEGCIRCLE_COMPILED Vector normal_at_start(const Query& query) noexcept;

/// The tangent of the angle between the line and the normal where it meets the outline: infinite
/// for a graze, and zero if there is no normal or no direction.
SEGCIRCLE_COMPILED double tangent_of_incidence(const Query& query) noexcept;

}  // namespace segcircle::detail
