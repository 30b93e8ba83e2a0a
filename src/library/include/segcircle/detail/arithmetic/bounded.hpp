// Doubles that know their own error, in any rounding direction, flushed or not: see "The second
// filter" in docs/error-analysis.md.
#pragma once

#include <algorithm>

#include "segcircle/detail/arithmetic/fenced.hpp"
#include "segcircle/detail/arithmetic/sign.hpp"

namespace segcircle::detail {

/// A computed value v in x, and in y a size M, which is about what |v| would be had nothing
/// cancelled. The true number is below 2^`Bits`, and within K·(ε·M + λ·2^`Bits`) of v, where an
/// operation errs by at most ε = 2⁻⁵² of its result, plus λ = 2⁻¹⁰²⁰.
template <int K, int Bits>
struct Bounded {
  static_assert(Bits < 1000 && K < 1000, "it could overflow, or terms in K²ε² could matter");
  FencedPair value_and_size;
};

/// Inputs must be below two to this power.
inline constexpr int bounded_input_bits = 120;

/// An input. It takes a size only where it is used, since a sum of two has a sharper one.
struct BoundedInput {
  Fenced value;
};

template <int Bits>
SEGCIRCLE_INLINE Bounded<2, Bits> with_own_size(Fenced value) noexcept {
  return {FencedPair(value.value()).masked(~Word{0}, ~sign_bit, 0, 0)};
}

SEGCIRCLE_INLINE auto operator+(BoundedInput a, BoundedInput b) noexcept {
  return with_own_size<bounded_input_bits + 1>(a.value + b.value);
}

SEGCIRCLE_INLINE auto operator-(BoundedInput a, BoundedInput b) noexcept {
  return with_own_size<bounded_input_bits + 1>(a.value - b.value);
}

SEGCIRCLE_INLINE auto square(BoundedInput a) noexcept {
  return with_own_size<2 * bounded_input_bits>(a.value * a.value);
}

/// The larger index is inherited, and the rounding adds 1. Here and below, 1 more is slack.
template <int J, int A, int K, int B>
SEGCIRCLE_INLINE Bounded<larger(J, K) + 2, larger(A, B) + 1> operator+(Bounded<J, A> a,
                                                                       Bounded<K, B> b) noexcept {
  return {a.value_and_size + b.value_and_size};
}

template <int K, int Bits>
SEGCIRCLE_INLINE Bounded<K, Bits> operator-(Bounded<K, Bits> a) noexcept {
  return {with_x_negated(a.value_and_size)};
}

template <int J, int A, int K, int B>
SEGCIRCLE_INLINE auto operator-(Bounded<J, A> a, Bounded<K, B> b) noexcept {
  return a + -b;
}

/// Each factor's error is scaled by the other's size, and the rounding adds 1.
template <int J, int A, int K, int B>
SEGCIRCLE_INLINE Bounded<J + K + 2, A + B> operator*(Bounded<J, A> a, Bounded<K, B> b) noexcept {
  return {a.value_and_size * b.value_and_size};
}

/// An error ξ moves a square by ξ·(2v + ξ), so its size is M·(|v| + K·ε·M). That is far below M²
/// where v has cancelled, as a × d has for a small circle far away.
template <int K, int Bits>
SEGCIRCLE_INLINE Bounded<2 * K + 2, 2 * Bits> square(Bounded<K, Bits> a) noexcept {
  const FencedPair both = a.value_and_size;
  if constexpr (K == 2) return {both * both};
  const FencedPair value = FencedPair(both.x()).masked(~Word{0}, ~sign_bit, 0, 0);
  return {both * (value + both * FencedPair(0, K * 0x1p-52))};
}

/// Twice the bound on its error, which covers the bound's own roundings, and M's.
template <int K, int Bits>
SEGCIRCLE_INLINE Fenced doubt_of(Bounded<K, Bits> a) noexcept {
  constexpr double underflow = K * constant_power_of_two(Bits - 1019);
  return Fenced(a.value_and_size.y()) * Fenced(K * 0x1p-51) + Fenced(underflow);
}

/// Never zero.
template <int K, int Bits>
SEGCIRCLE_INLINE Sign sign_of(Bounded<K, Bits> a) noexcept {
  const Fenced bound = doubt_of(a);
  const Word value = bits_of(a.value_and_size.x());
  if (!SEGCIRCLE_LIKELY((value & ~sign_bit) > bits_of(bound.value()))) return Sign::undecided;
  return static_cast<Sign>(2 - 2 * (value >> 63));
}

}  // namespace segcircle::detail
