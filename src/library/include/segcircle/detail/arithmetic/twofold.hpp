// Numbers of about 106 bits that know their own error: see "The estimate" in
// docs/error-analysis.md. They need rounding to nearest, and sizes far from overflow and underflow.
#pragma once

#include <algorithm>

#include "segcircle/detail/arithmetic/division.hpp"
#include "segcircle/detail/arithmetic/error_free.hpp"
#include "segcircle/detail/arithmetic/sign.hpp"

namespace segcircle::detail {

/// Two doubles, or for an array of cases more.
template <class Cpu>
using LanesOf = typename Cpu::Lanes;

// What the numbers below ask of their lanes, beside arithmetic. In a pair, a scalar fills both.

SEGCIRCLE_INLINE bool is_above(FencedPair a, FencedPair b) noexcept { return a.x() > b.x(); }
SEGCIRCLE_INLINE FencedPair roots_of(FencedPair a) noexcept { return FencedPair(sqrt_of(a.x())); }
SEGCIRCLE_INLINE FencedPair inverses_of(FencedPair a) noexcept {
  return FencedPair(inverse_of(a.x()));
}

SEGCIRCLE_INLINE FencedPair negated_if(bool negative, FencedPair a) noexcept {
  const Word sign = negative ? sign_bit : 0;
  return a.masked(~Word{0}, ~Word{0}, sign, sign);
}

/// A lane of all ones is a NaN.
SEGCIRCLE_INLINE FencedPair nan_where_unequal(FencedPair a, FencedPair b) noexcept {
#ifdef SEGCIRCLE_FENCE
  auto differ = a.lanes() != b.lanes();
  return FencedPair(
      reinterpret_cast<FencedPair::Lanes>(reinterpret_cast<decltype(differ)>(a.lanes()) | differ));
#else
  return {from_bits(a.x() == b.x() ? bits_of(a.x()) : ~Word{0}),
          from_bits(a.y() == b.y() ? bits_of(a.y()) : ~Word{0})};
#endif
}

/// A vector of the plane, or a scalar. With u = 2⁻⁵³ and M for `size`, each number is
/// within K²·u²·M of `high` + `low`, where |`high`| ≤ (1 + K²·u)·M and |`low`| ≤ K·u·M. An input
/// has K = 0. Beside each operation is its error, in units of u²·M.
template <class Cpu, int K>
struct Twofold {
  LanesOf<Cpu> high, low, size;
};

/// The same arithmetic, for a formula of so high a degree that its products could underflow.
template <class Cpu>
struct Guarded : Cpu {};

template <class Cpu>
inline constexpr bool is_guarded = false;
template <class Cpu>
inline constexpr bool is_guarded<Guarded<Cpu>> = true;

/// A guarded size is zero, or else at least 2⁻⁴⁰⁰. The next product's size is then so far above
/// what underflow can lose that the bound covers it.
template <class Cpu>
SEGCIRCLE_INLINE LanesOf<Cpu> guarded(const LanesOf<Cpu>& size) noexcept {
  if constexpr (!is_guarded<Cpu>) return size;
  constexpr double least = 0x1p-400L, lift = 0x1p700L;
  // The sum keeps a NaN or an infinity, which tells of an overflow.
  return size + lesser(size * LanesOf<Cpu>(lift), LanesOf<Cpu>(least));
}

template <class Cpu>
struct AsTwofold {
  SEGCIRCLE_INLINE Twofold<Cpu, 0> operator()(double x, double y) const noexcept {
    const LanesOf<Cpu> high(x, y);
    return {high, {}, absolute(high)};
  }
  SEGCIRCLE_INLINE Twofold<Cpu, 0> operator()(double input) const noexcept {
    const LanesOf<Cpu> high(input);
    return {high, {}, absolute(high)};
  }
};

template <class Cpu, int K>
SEGCIRCLE_INLINE Twofold<Cpu, K> operator-(const Twofold<Cpu, K>& a) noexcept {
  return {-a.high, -a.low, a.size};
}

template <class Cpu, int K>
SEGCIRCLE_INLINE Twofold<Cpu, K> doubled(const Twofold<Cpu, K>& a) noexcept {
  return {a.high + a.high, a.low + a.low, a.size + a.size};
}

/// Of two inputs, exact. Otherwise K² inherited from the larger index K, and 2K + 1 rounded.
template <class Cpu, int J, int K>
SEGCIRCLE_INLINE auto sum_of(const Twofold<Cpu, J>& a, const Twofold<Cpu, K>& b,
                             const LanesOf<Cpu>& high, const LanesOf<Cpu>& error,
                             const LanesOf<Cpu>& lows) noexcept {
  if constexpr (J + K == 0) {
    return Twofold<Cpu, 1>{high, error, absolute(high)};
  } else {
    return Twofold<Cpu, larger(J, K) + 2>{high, error + lows, a.size + b.size};
  }
}

template <class Cpu, int J, int K>
SEGCIRCLE_INLINE auto operator+(const Twofold<Cpu, J>& a, const Twofold<Cpu, K>& b) noexcept {
  const auto high = a.high + b.high;
  return sum_of(a, b, high, sum_error(a.high, b.high, high), J == 0 ? b.low : a.low + b.low);
}

template <class Cpu, int J, int K>
SEGCIRCLE_INLINE auto operator-(const Twofold<Cpu, J>& a, const Twofold<Cpu, K>& b) noexcept {
  const auto high = a.high - b.high;
  return sum_of(a, b, high, difference_error(a.high, b.high, high), a.low - b.low);
}

/// 1 − a.
template <class Cpu, int K>
SEGCIRCLE_INLINE auto complement(const Twofold<Cpu, K>& a) noexcept {
  return AsTwofold<Cpu>()(1) - a;
}

/// J² + K² inherited, J·K dropped, and 3(J + K) + 2 rounded.
template <class Cpu, int J, int K>
SEGCIRCLE_INLINE Twofold<Cpu, J + K + 2> operator*(const Twofold<Cpu, J>& a,
                                                   const Twofold<Cpu, K>& b) noexcept {
  const auto high = a.high * b.high;
  LanesOf<Cpu> low = Cpu::product_error(a.high, b.high, high);
  if constexpr (K > 0) low = Cpu::add_product(a.high, b.low, low);
  if constexpr (J > 0) low = Cpu::add_product(a.low, b.high, low);
  return {high, low, guarded<Cpu>(a.size * b.size)};
}

/// 2K² inherited, and 6K + 1 rounded. Its size is far below a·a's where `a` has cancelled, as the
/// cross product has for a small circle far away. Up to K = 1, nothing has.
template <class Cpu, int K>
SEGCIRCLE_INLINE Twofold<Cpu, 2 * K + 2> square(const Twofold<Cpu, K>& a) noexcept {
  const auto high = a.high * a.high;
  const auto error = Cpu::product_error(a.high, a.high, high);
  if constexpr (K == 0) return {high, error, guarded<Cpu>(high)};
  if constexpr (K == 1)
    return {high, Cpu::add_product(a.high + a.high, a.low, error), guarded<Cpu>(high)};
  return {
      high, Cpu::add_product(a.high + a.high + a.low, a.low, error),
      guarded<Cpu>(Cpu::add_product(a.size, LanesOf<Cpu>(K * 0x1p-53), absolute(a.high)) * a.size)};
}

/// Whether a scalar that is known not to be negative is far enough from zero for `square_root`.
template <class Cpu, int K>
SEGCIRCLE_INLINE bool has_root(const Twofold<Cpu, K>& a) noexcept {
  return is_above(a.high + a.low, a.size * LanesOf<Cpu>(0x1p-100));
}

/// ±√a, of size M / √a. K² inherited, and 11 dropped and rounded.
template <class Cpu, int K>
SEGCIRCLE_INLINE Twofold<Cpu, K + 4> square_root(const Twofold<Cpu, K>& a, bool negative) noexcept {
  const auto high = a.high + a.low;
  const auto root = roots_of(high);
  const auto signed_root = negated_if(negative, root);
  const auto half_inverse = signed_root * inverses_of(high + high);
  const auto rest = Cpu::remainder(high, root, root) + sum_error(a.high, a.low, high);
  return {signed_root, rest * half_inverse, (a.size + a.size) * absolute(half_inverse)};
}

/// Whether a scalar is positive, and has cancelled little enough for `reciprocal`.
template <class Cpu, int K>
SEGCIRCLE_INLINE bool has_reciprocal(const Twofold<Cpu, K>& a) noexcept {
  return is_above(a.high, a.size * LanesOf<Cpu>(0x1p-30));
}

/// Of size M² / `high`³. K² inherited, (K + 1)² dropped, and 3K + 2 rounded.
template <class Cpu, int K>
SEGCIRCLE_INLINE Twofold<Cpu, 2 * K + 3> reciprocal(const Twofold<Cpu, K>& a) noexcept {
  const auto inverse = inverses_of(a.high);
  LanesOf<Cpu> rest = Cpu::remainder(LanesOf<Cpu>(1), a.high, inverse);
  if constexpr (K > 0) rest = rest - a.low * inverse;
  return {inverse, rest * inverse,
          guarded<Cpu>(K > 1 ? square(a.size * inverse) * inverse : inverse)};
}

template <class Cpu, int K>
SEGCIRCLE_INLINE Twofold<Cpu, K> swapped(const Twofold<Cpu, K>& a) noexcept {
  return {swapped(a.high), swapped(a.low), swapped(a.size)};
}

template <class Cpu, int J, int K>
SEGCIRCLE_INLINE auto dot(const Twofold<Cpu, J>& a, const Twofold<Cpu, K>& b) noexcept {
  const auto terms = a * b;
  return terms + swapped(terms);
}

template <class Cpu, int K>
SEGCIRCLE_INLINE auto squared_length(const Twofold<Cpu, K>& a) noexcept {
  const auto terms = square(a);
  return terms + swapped(terms);
}

template <class Cpu, int K>
SEGCIRCLE_INLINE Twofold<Cpu, K> turned_left(const Twofold<Cpu, K>& a) noexcept {
  return {with_x_negated(swapped(a.high)), with_x_negated(swapped(a.low)), swapped(a.size)};
}

template <class Cpu, int J, int K>
SEGCIRCLE_INLINE auto cross(const Twofold<Cpu, J>& a, const Twofold<Cpu, K>& b) noexcept {
  return dot(turned_left(a), b);
}

/// Twice the bound, which also covers the rounding of `low` ± this.
template <class Cpu, int K>
SEGCIRCLE_INLINE LanesOf<Cpu> doubt_of(const Twofold<Cpu, K>& a) noexcept {
  static_assert(K != 1 && K < 1000, "the bounds leave out terms in K·u");
  return a.size * LanesOf<Cpu>(K * K * 0x1p-105);
}

template <class Cpu, int K>
SEGCIRCLE_INLINE Sign sign_of(const Twofold<Cpu, K>& a) noexcept {
  if ((a.high + (a.low - doubt_of(a))).x() > 0) return Sign::positive;
  if ((a.high + (a.low + doubt_of(a))).x() < 0) return Sign::negative;
  return is_zero(a.size.x()) ? Sign::zero : Sign::undecided;
}

/// In each lane the nearest double to the true number, or a NaN. Rounding is monotonic, so what
/// both ends of an interval round to, all of it does.
template <class Cpu, int K>
SEGCIRCLE_INLINE LanesOf<Cpu> rounded(const Twofold<Cpu, K>& a) noexcept {
  const auto doubt = doubt_of(a);
  const auto upper = a.high + (a.low + doubt);
  const auto lower = a.high + (a.low - doubt);
  return nan_where_unequal(upper, lower);
}

}  // namespace segcircle::detail
