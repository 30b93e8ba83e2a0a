// Numbers of about 106 bits that know their own error: see "The estimate" in docs/derivation.md.
// They need rounding to nearest, and sizes far from overflow and underflow.
#pragma once

#include <algorithm>

#include "division.hpp"
#include "lanes.hpp"
#include "numbers.hpp"

namespace segcircle::detail {

/// Two numbers, one a lane. With u = 2⁻⁵³, each is within K²·u²·`size` of `high` + `low`, where
/// |`high`| ≤ `size` and |`low`| ≤ K·u·`size`. A scalar fills both lanes.
template <class Cpu, int K>
struct Twofold {
  FencedVector high, low, size;
};

/// a + b − `sum` exactly, where that is a + b rounded (Knuth).
SEGCIRCLE_INLINE FencedVector sum_error(FencedVector a, FencedVector b, FencedVector sum) noexcept {
  const FencedVector b_part = sum - a;
  return (a - (sum - b_part)) + (b - b_part);
}

/// The same for a − b.
SEGCIRCLE_INLINE FencedVector difference_error(FencedVector a, FencedVector b,
                                               FencedVector difference) noexcept {
  const FencedVector b_part = a - difference;
  return (a - (difference + b_part)) + (b_part - b);
}

template <class Cpu>
SEGCIRCLE_INLINE Twofold<Cpu, 0> exactly(FencedVector a) noexcept {
  return {a, both(0), absolute(a)};
}

template <class Cpu>
SEGCIRCLE_INLINE Twofold<Cpu, 1> difference(FencedVector a, FencedVector b) noexcept {
  const FencedVector high = a - b;
  return {high, difference_error(a, b, high), absolute(high)};
}

template <class Cpu, int K>
SEGCIRCLE_INLINE Twofold<Cpu, K> swapped(const Twofold<Cpu, K>& a) noexcept {
  return {swapped(a.high), swapped(a.low), swapped(a.size)};
}

/// The x lane in both.
template <class Cpu, int K>
SEGCIRCLE_INLINE Twofold<Cpu, K> x_of(const Twofold<Cpu, K>& a) noexcept {
  return {both(a.high.x()), both(a.low.x()), both(a.size.x())};
}

template <class Cpu, int K>
SEGCIRCLE_INLINE Twofold<Cpu, K> doubled(const Twofold<Cpu, K>& a) noexcept {
  return {a.high + a.high, a.low + a.low, a.size + a.size};
}

template <class Cpu, int A, int B>
SEGCIRCLE_INLINE Twofold<Cpu, std::max(A, B) + 2> operator+(const Twofold<Cpu, A>& a,
                                                            const Twofold<Cpu, B>& b) noexcept {
  const FencedVector high = a.high + b.high;
  return {high, sum_error(a.high, b.high, high) + (a.low + b.low), a.size + b.size};
}

template <class Cpu, int A, int B>
SEGCIRCLE_INLINE Twofold<Cpu, std::max(A, B) + 2> operator-(const Twofold<Cpu, A>& a,
                                                            const Twofold<Cpu, B>& b) noexcept {
  const FencedVector high = a.high - b.high;
  return {high, difference_error(a.high, b.high, high) + (a.low - b.low), a.size + b.size};
}

template <class Cpu, int A, int B>
SEGCIRCLE_INLINE Twofold<Cpu, A + B + 2> operator*(const Twofold<Cpu, A>& a,
                                                   const Twofold<Cpu, B>& b) noexcept {
  const FencedVector high = a.high * b.high;
  FencedVector low = Cpu::product_error(a.high, b.high, high);
  if constexpr (B > 0) low = Cpu::add_product(a.high, b.low, low);
  if constexpr (A > 0) low = Cpu::add_product(a.low, b.high, low);
  return {high, low, a.size * b.size};
}

/// Sharper than a·a where `a` has cancelled, as the cross product does for a small circle far away.
template <class Cpu, int K>
SEGCIRCLE_INLINE Twofold<Cpu, 2 * K + 2> sharp_square(const Twofold<Cpu, K>& a) noexcept {
  const FencedVector high = a.high * a.high;
  const FencedVector error = Cpu::product_error(a.high, a.high, high);
  return {high, Cpu::add_product(a.high + a.high + a.low, a.low, error),
          Cpu::add_product(a.size, both(K * 0x1p-53), absolute(a.high)) * a.size};
}

/// Whether a scalar that is known not to be negative is far enough from zero for `square_root`.
template <class Cpu, int K>
SEGCIRCLE_INLINE bool has_root(const Twofold<Cpu, K>& a) noexcept {
  return (a.high + a.low).x() > (a.size * both(0x1p-100)).x();
}

/// `sign`·√a, for a sign of ±1.
template <class Cpu, int K>
SEGCIRCLE_INLINE Twofold<Cpu, K + 4> square_root(const Twofold<Cpu, K>& a, double sign) noexcept {
  const FencedVector high = a.high + a.low;
  const FencedVector root = both(sqrt_of(high.x()));
  const FencedVector half_inverse = root * (both(inverse_of(high.x())) * both(sign * 0.5));
  const FencedVector rest = Cpu::remainder(high, root, root) + sum_error(a.high, a.low, high);
  return {root * both(sign), rest * half_inverse, (a.size + a.size) * absolute(half_inverse)};
}

/// For a positive scalar that has not cancelled: its `size` is its `high`.
template <class Cpu, int K>
SEGCIRCLE_INLINE Twofold<Cpu, 2 * K + 3> reciprocal(const Twofold<Cpu, K>& a) noexcept {
  const FencedVector inverse = both(inverse_of(a.high.x()));
  FencedVector rest = Cpu::remainder(both(1), a.high, inverse);
  if constexpr (K > 0) rest = rest - a.low * inverse;
  return {inverse, rest * inverse, inverse};
}

template <class Cpu, int A, int B>
SEGCIRCLE_INLINE auto dot(const Twofold<Cpu, A>& a, const Twofold<Cpu, B>& b) noexcept {
  const auto terms = a * b;
  return terms + swapped(terms);
}

/// Nothing cancels, so its size is its `high`.
template <class Cpu>
SEGCIRCLE_INLINE auto squared_length(const Twofold<Cpu, 1>& a) noexcept {
  auto square = dot(a, a);
  square.size = square.high;
  return square;
}

template <class Cpu, int A, int B>
SEGCIRCLE_INLINE auto cross(const Twofold<Cpu, A>& a, const Twofold<Cpu, B>& b) noexcept {
  const auto terms = a * swapped(b);
  return x_of(terms - swapped(terms));
}

/// Twice the bound, which also covers the rounding of `low` ± this.
template <class Cpu, int K>
SEGCIRCLE_INLINE FencedVector doubt_of(const Twofold<Cpu, K>& a) noexcept {
  static_assert(K >= 2 && K < 1000, "the bounds leave out terms in K·u");
  return a.size * both(K * K * 0x1p-105);
}

/// In each lane the nearest double to the true number, or `unknown`. Rounding is monotonic, so what
/// both ends of an interval round to, all of it does.
template <class Cpu, int K>
SEGCIRCLE_INLINE Vector rounded(const Twofold<Cpu, K>& a) noexcept {
  const FencedVector doubt = doubt_of(a);
  const FencedVector upper = a.high + (a.low + doubt);
  const FencedVector lower = a.high + (a.low - doubt);
#ifdef SEGCIRCLE_FENCE
  // A lane of all ones is a NaN.
  const auto differ = upper.lanes() != lower.lanes();
  const FencedVector result(reinterpret_cast<FencedVector::Lanes>(
      reinterpret_cast<decltype(differ)>(upper.lanes()) | differ));
  return {result.x(), result.y()};
#else
  return {known_if(upper.x() == lower.x(), upper.x()), known_if(upper.y() == lower.y(), upper.y())};
#endif
}

}  // namespace segcircle::detail
