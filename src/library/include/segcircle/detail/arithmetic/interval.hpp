// Numbers known to about 60 bits, with an exponent that cannot overflow or underflow. Each
// operation encloses its exact result: see "The interval stage" in docs/error-analysis.md.
#pragma once

#include <algorithm>
#include <cstdint>

#include "segcircle/detail/arithmetic/sign.hpp"
#include "segcircle/detail/arithmetic/words.hpp"

namespace segcircle::detail {

static_assert((std::int64_t{-3} >> 1) == -2, "a right shift must round down");

/// Some number in (`middle` ± `error`)·2^`exponent`. Between operations |`middle`| + `error` is
/// zero or lies in [2⁶², 2⁶³).
struct Interval {
  std::int64_t middle = 0;
  Word error = 0;
  int exponent = -(1 << 20);  // Zero's is below any other, so that adding it costs no precision.
};

SEGCIRCLE_INLINE Word magnitude_of(std::int64_t value) noexcept {
  return negated_if(value < 0, static_cast<Word>(value));
}

/// Scales up to the full width, exactly.
SEGCIRCLE_INLINE Interval normalized(Word middle, Word error, int exponent) noexcept {
  const Word size = magnitude_of(static_cast<std::int64_t>(middle)) + error;
  if (size == 0) return {};
  const int shift = leading_zeros(size) - 1;
  return {static_cast<std::int64_t>(middle << shift), error << shift, exponent - shift};
}

SEGCIRCLE_INLINE Interval interval_of(double value) noexcept {
  const Parts parts = parts_of(value);
  return normalized(negated_if(parts.negative, parts.significand), 0, parts.exponent);
}

/// Encloses `a` at a larger exponent.
SEGCIRCLE_INLINE Interval coarsened(const Interval& a, int exponent) noexcept {
  const int shift = smaller(exponent - a.exponent, word_bits - 1);
  const Word dropped = (Word{1} << shift) - 1;
  const bool inexact = (static_cast<Word>(a.middle) & dropped) != 0;
  return {a.middle >> shift, ((a.error + dropped) >> shift) + Word{inexact}, exponent};
}

SEGCIRCLE_INLINE Interval operator+(const Interval& a, const Interval& b) noexcept {
  const int exponent = larger(a.exponent, b.exponent) + 2;  // Room for the carry.
  const Interval left = coarsened(a, exponent);
  const Interval right = coarsened(b, exponent);
  return normalized(static_cast<Word>(left.middle + right.middle), left.error + right.error,
                    exponent);
}

SEGCIRCLE_INLINE Interval operator-(const Interval& a) noexcept {
  return {-a.middle, a.error, a.exponent};
}

SEGCIRCLE_INLINE Interval operator-(const Interval& a, const Interval& b) noexcept {
  return a + -b;
}

SEGCIRCLE_INLINE Interval operator*(const Interval& a, const Interval& b) noexcept {
  const Word left = magnitude_of(a.middle);
  const Word right = magnitude_of(b.middle);
  const Word middle = multiply_words(left, right).high;
  const TwoWords farthest = multiply_words(left + a.error, right + b.error);
  return normalized(negated_if((a.middle < 0) != (b.middle < 0), middle),
                    farthest.high + Word{farthest.low != 0} - middle,
                    a.exponent + b.exponent + word_bits);
}

SEGCIRCLE_INLINE Sign sign_of(const Interval& a) noexcept {
  if (magnitude_of(a.middle) > a.error) return a.middle < 0 ? Sign::negative : Sign::positive;
  return a.error == 0 ? Sign::zero : Sign::undecided;
}

}  // namespace segcircle::detail
