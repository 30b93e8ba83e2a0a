// What can be told of a query from its inputs' bits alone.
#pragma once

#include "segcircle/detail/arithmetic/fenced.hpp"
#include "segcircle/detail/formulas/inputs.hpp"
#include "segcircle/types.hpp"

namespace segcircle::detail {

struct LargestMagnitude {
  FencedPair so_far;

  SEGCIRCLE_INLINE bool operator()(double x, double y) noexcept {
    so_far =
        so_far.with_greater_exponent(FencedPair(x, y).masked(infinity_bits, infinity_bits, 0, 0));
    return true;
  }
  SEGCIRCLE_INLINE bool operator()(double input) noexcept { return (*this)(input, 0); }
};

/// In both lanes, the greatest power of two that some input reaches: 0 if all are subnormal, and
/// infinite if one is not finite.
template <class Query>
SEGCIRCLE_INLINE FencedPair scale_of(const Query& query) noexcept {
  LargestMagnitude largest;
  query.in(largest);
  return largest.so_far.with_greater_exponent(swapped(largest.so_far));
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
  if (!is_finite(scale_of(query).x())) return Problem::not_finite;
  return has_negative_radius(query) ? Problem::negative_radius : Problem::none;
}

}  // namespace segcircle::detail
