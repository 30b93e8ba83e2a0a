// What can be told of a query from its inputs' bits alone.
#pragma once

#include <algorithm>

#include "segcircle/detail/formulas/inputs.hpp"
#include "segcircle/types.hpp"

namespace segcircle::detail {

struct LargestMagnitude {
  Word doubled_bits = 0;  // Doubling drops the sign.

  SEGCIRCLE_INLINE bool operator()(double input) noexcept {
    doubled_bits = std::max(doubled_bits, bits_of(input) << 1);
    return true;
  }
};

/// As `magnitude_bits` gives it.
template <class Query>
SEGCIRCLE_INLINE Word largest_input(const Query& query) noexcept {
  LargestMagnitude largest;
  query.in(largest);
  return largest.doubled_bits >> 1;
}

template <class Query>
SEGCIRCLE_INLINE bool has_negative_radius(const Query& query) noexcept {
  if constexpr (is_sweep<Query>) {
    return is_negative(query.radius) || is_negative(query.other_radius);
  } else {
    return is_negative(query.radius);
  }
}

/// Whether r is zero.
template <class Point>
SEGCIRCLE_INLINE bool has_no_reach(const Shot<Point>& shot) noexcept {
  return is_zero(shot.radius);
}
template <class Point>
SEGCIRCLE_INLINE bool has_no_reach(const Sweep<Point>& sweep) noexcept {
  return is_zero(sweep.radius) && is_zero(sweep.other_radius);
}

template <class Point>
SEGCIRCLE_INLINE bool is_point(const Shot<Point>& shot) noexcept {
  return coincide(shot.end, shot.is_ray ? Point{} : shot.start);
}

template <class Query>
inline Problem find_problem(const Query& query) noexcept {
  if (largest_input(query) >= infinity_bits) return Problem::not_finite;
  return has_negative_radius(query) ? Problem::negative_radius : Problem::none;
}

}  // namespace segcircle::detail
