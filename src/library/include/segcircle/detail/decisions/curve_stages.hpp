// The two stages of a verdict about curves: the second filter's numbers, and then exact ones. The
// polynomials have degrees up to 12, which is too high for the other stages to pay.
#pragma once

#include "segcircle/detail/decisions/stages.hpp"
#include "segcircle/detail/formulas/curves.hpp"

namespace segcircle::detail {

/// Inputs must be below two to this power. That leaves room for twelve factors, and keeps the term
/// for underflow below 2⁻³⁹⁰.
inline constexpr int curve_input_bits = 48;

/// An input point. As a `BoundedInput` does, it takes a size only in a difference.
struct BoundedPoint {
  FencedPair xy;
};

SEGCIRCLE_INLINE auto operator-(BoundedPoint a, BoundedPoint b) noexcept {
  using Number = decltype(with_own_size<curve_input_bits + 1>(Fenced()));
  const FencedPair values = a.xy - b.xy, sizes = absolute(values);
  return Pair{Number{{values.x(), sizes.x()}}, Number{{values.y(), sizes.y()}}};
}

struct AsBoundedPoints {
  SEGCIRCLE_INLINE BoundedPoint operator()(double x, double y) const noexcept { return {{x, y}}; }
  SEGCIRCLE_INLINE double operator()(double unused) const noexcept { return unused; }
};

/// Takes any input, but does not look at the signs of radii.
template <class Predicate, class Point>
SEGCIRCLE_INLINE auto filter_curves(const Curves<Point>& curves) noexcept {
  const bool is_in_range = bits_of(scale_of(curves).x()) < bits_of(power_of_two(curve_input_bits));
  return SEGCIRCLE_LIKELY(is_in_range && has_full_precision())
             ? Predicate::of(curves.in(AsBoundedPoints()))
             : AnswerOf<Predicate, Curves<Point>>::undecided;
}

/// For input that is finite.
template <class Predicate, class Point>
SEGCIRCLE_NOINLINE auto decide_curves(const Curves<Point>& curves) noexcept {
  const auto answer = filter_curves<Predicate>(curves);
  return answer != decltype(answer)::undecided ? answer : exact_stage<Predicate>(curves);
}

}  // namespace segcircle::detail
