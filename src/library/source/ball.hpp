// Numbers known to about 60 bits, with an exponent that cannot overflow or underflow. Each
// operation encloses its exact result: see "The ball stage" in docs/derivation.md.
#pragma once

#include <algorithm>
#include <cstdint>

#include "sign.hpp"
#include "words.hpp"

namespace segcircle::detail {

static_assert((std::int64_t{-3} >> 1) == -2, "a right shift must round down");

/// Some number in (`middle` ± `error`)·2^`exponent`. Between operations |`middle`| + `error` is
/// zero or lies in [2⁶², 2⁶³).
struct Ball {
  std::int64_t middle;
  Word error;
  int exponent;
};

SEGCIRCLE_INLINE Word magnitude_of(std::int64_t value) noexcept {
  return negated_if(value < 0, static_cast<Word>(value));
}

/// Scales up to the full width, exactly.
SEGCIRCLE_INLINE Ball normalized(Word middle, Word error, int exponent) noexcept {
  // Below the exponent of any other number, so that adding zero costs no precision.
  constexpr int exponent_of_zero = -(1 << 20);
  const Word size = magnitude_of(static_cast<std::int64_t>(middle)) + error;
  if (size == 0) return {0, 0, exponent_of_zero};
  const int shift = leading_zeros(size) - 1;
  return {static_cast<std::int64_t>(middle << shift), error << shift, exponent - shift};
}

SEGCIRCLE_INLINE Ball ball_of(double value) noexcept {
  const Parts parts = parts_of(value);
  return normalized(negated_if(parts.negative, parts.significand), 0, parts.exponent);
}

/// Encloses `a` at a larger exponent.
SEGCIRCLE_INLINE Ball coarsened(const Ball& a, int exponent) noexcept {
  const int shift = std::min(exponent - a.exponent, word_bits - 1);
  const Word dropped = (Word{1} << shift) - 1;
  const bool inexact = (static_cast<Word>(a.middle) & dropped) != 0;
  return {a.middle >> shift, ((a.error + dropped) >> shift) + Word{inexact}, exponent};
}

SEGCIRCLE_INLINE Ball operator+(const Ball& a, const Ball& b) noexcept {
  const int exponent = std::max(a.exponent, b.exponent) + 2;  // Room for the carry.
  const Ball left = coarsened(a, exponent);
  const Ball right = coarsened(b, exponent);
  return normalized(static_cast<Word>(left.middle + right.middle), left.error + right.error,
                    exponent);
}

SEGCIRCLE_INLINE Ball operator-(const Ball& a, const Ball& b) noexcept {
  return a + Ball{-b.middle, b.error, b.exponent};
}

SEGCIRCLE_INLINE Ball operator*(const Ball& a, const Ball& b) noexcept {
  const Word left = magnitude_of(a.middle);
  const Word right = magnitude_of(b.middle);
  const Word middle = multiply_add(left, right).high;
  const TwoWords farthest = multiply_add(left + a.error, right + b.error);
  return normalized(negated_if((a.middle < 0) != (b.middle < 0), middle),
                    farthest.high + Word{farthest.low != 0} - middle,
                    a.exponent + b.exponent + word_bits);
}

SEGCIRCLE_INLINE Sign sign_of(const Ball& a) noexcept {
  if (magnitude_of(a.middle) > a.error) return a.middle < 0 ? Sign::negative : Sign::positive;
  return a.error == 0 ? Sign::zero : Sign::undecided;
}

}  // namespace segcircle::detail
