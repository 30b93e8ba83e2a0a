// The first stage: the margin in doubles, beside a bound on its error. The symbols and the
// constants are those of "The error bound" in docs/derivation.md.
#pragma once

#include <cstdint>

#include "segcircle/detail/bits.hpp"
#include "segcircle/detail/fenced.hpp"
#include "segcircle/types.hpp"

namespace segcircle::detail {

// The L keeps a constant whole under -fsingle-precision-constant.
inline constexpr double relative_bound = 0x1p-47;     // Step 5: the roundings.
inline constexpr double underflow_bound = 0x1p-500L;  // Step 6: what underflow can lose.
inline constexpr double size_limit = 0x1p500L;        // Step 1: below it nothing overflows.

/// A margin, positive for overlap and negative for apart, that is within `bound` of the true one
/// if `in_range`.
struct Estimate {
  double value;
  double bound;
  bool in_range;
};

SEGCIRCLE_INLINE bool is_certain(const Estimate& margin) noexcept {
  return margin.in_range && magnitude_bits(margin.value) > bits_of(margin.bound);
}

SEGCIRCLE_INLINE bool is_positive(const Estimate& margin) noexcept {
  return (bits_of(margin.value) & sign_bit) == 0;
}

/// One comparison refuses overflow, NaN, infinities and a negative radius.
SEGCIRCLE_INLINE bool is_in_range(Fenced size, double radius) noexcept {
  return (bits_of(size.value()) | (bits_of(radius) & sign_bit)) < bits_of(size_limit) &&
         has_full_precision();
}

SEGCIRCLE_INLINE FencedVector from_to(const Point& from, const Point& to) noexcept {
  return FencedVector(to.x, to.y) - FencedVector(from.x, from.y);
}

SEGCIRCLE_INLINE Fenced constant(double value) noexcept { return Fenced(value); }
SEGCIRCLE_INLINE Fenced multiply_add(Fenced a, Fenced b, Fenced c) noexcept { return a * b + c; }
SEGCIRCLE_INLINE Fenced multiply_subtract(Fenced a, Fenced b, Fenced c) noexcept {
  return a * b - c;
}
SEGCIRCLE_INLINE Fenced twice_less(Fenced a, Fenced b) noexcept { return a + a - b; }

#include "segcircle/detail/filter_formula.inc"

template <bool HasEnd>
SEGCIRCLE_INLINE Estimate estimate_margin(const FencedVector& a, const FencedVector& d,
                                          double radius) noexcept {
  const Fenced dd = dot(d, d);
  const auto [margin, bound, scale] = margin_of<HasEnd>(Fenced(radius), dot(a, a), dd, dot(a, d));
  return {margin.value(), bound.value(), is_in_range(scale + dd, radius)};
}

SEGCIRCLE_INLINE Estimate estimate_margin(const Segment& segment, const Circle& circle) noexcept {
  return estimate_margin<true>(from_to(segment.start, circle.center),
                               from_to(segment.start, segment.end), circle.radius);
}

SEGCIRCLE_INLINE Estimate estimate_margin(const Ray& ray, const Circle& circle) noexcept {
  return estimate_margin<false>(from_to(ray.origin, circle.center),
                                {ray.direction.x, ray.direction.y}, circle.radius);
}

/// r² − |a|², which is S for L = 1 and q = 0, so the same bound holds.
SEGCIRCLE_INLINE Estimate estimate_margin(const Point& point, const Circle& circle) noexcept {
  const FencedVector a = from_to(point, circle.center);
  const Fenced r(circle.radius);
  const Fenced rr = r * r;
  const Fenced aa = dot(a, a);
  const Fenced scale = rr + aa;
  const Fenced bound = scale * Fenced(relative_bound) + Fenced(underflow_bound);
  return {(rr - aa).value(), bound.value(), is_in_range(scale, circle.radius)};
}

}  // namespace segcircle::detail
