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
  if constexpr (has_two_radii<Query>) {
    return is_negative(query.radius) || is_negative(query.target_radius);
  } else {
    return is_negative(query.radius);
  }
}

/// Whether r is zero.
template <class Query>
SEGCIRCLE_INLINE bool has_no_reach(const Query& query) noexcept {
  if constexpr (has_two_radii<Query>) {
    return is_zero(query.radius) && is_zero(query.target_radius);
  } else {
    return is_zero(query.radius);
  }
}

template <class Query>
SEGCIRCLE_INLINE bool is_target_still(const Query& /*query*/) noexcept {
  return true;
}
template <class Point>
SEGCIRCLE_INLINE bool is_target_still(const Sweep<Point>& sweep) noexcept {
  return coincide(sweep.target_start, sweep.target_end);
}

/// Whether the path goes nowhere.
template <class Query>
SEGCIRCLE_INLINE bool is_point(const Query& query) noexcept {
  return coincide(query.aim, query.form == Form::ray_along ? PointOf<Query>{} : query.start);
}

template <class Query>
inline Problem find_problem(const Query& query) noexcept {
  if (!is_finite(scale_of(query).x())) return Problem::not_finite;
  return has_negative_radius(query) ? Problem::negative_radius : Problem::none;
}

}  // namespace segcircle::detail
