// Doubles as bit patterns. Unlike comparisons, these mean the same under -ffast-math and
// denormals-are-zero.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

#include "segcircle/detail/arithmetic/conversions.hpp"

namespace segcircle::detail {

static_assert(std::numeric_limits<double>::digits == 53 && sizeof(double) == sizeof(Word),
              "segcircle needs IEEE 754 binary64 doubles");

inline constexpr Word sign_bit = Word{1} << 63;
inline constexpr Word infinity_bits = Word{0x7ff} << 52;

// As `std::min` and `std::max`, whose names <windows.h> takes for macros.

template <class Value>
constexpr Value smaller(Value a, Value b) noexcept {
  return b < a ? b : a;
}
template <class Value>
constexpr Value larger(Value a, Value b) noexcept {
  return a < b ? b : a;
}

/// Asks for memory that will soon be read.
SEGCIRCLE_INLINE void prefetch([[maybe_unused]] const void* place,
                               [[maybe_unused]] std::size_t size) noexcept {
#if defined(SEGCIRCLE_GNU_EXTENSIONS) && !defined(SEGCIRCLE_DETAIL_WEB)
  for (std::size_t i = 0; i < size; i += 64)
    __builtin_prefetch(static_cast<const char*>(place) + i);
#endif
}

/// For `exponent` from −1022 to 1023.
SEGCIRCLE_INLINE double power_of_two(int exponent) noexcept {
  return from_bits(static_cast<Word>(exponent + 1023) << 52);
}

/// The same, at compile time.
constexpr double constant_power_of_two(int exponent) noexcept {
  double power = 1;
  for (; exponent < 0; ++exponent) power /= 2;
  for (; exponent > 0; --exponent) power *= 2;
  return power;
}

/// Orders as the magnitudes do, with infinity and then NaN last.
SEGCIRCLE_INLINE Word magnitude_bits(double value) noexcept { return bits_of(value) & ~sign_bit; }

SEGCIRCLE_INLINE bool is_finite(double value) noexcept {
  return magnitude_bits(value) < infinity_bits;
}
SEGCIRCLE_INLINE bool is_zero(double value) noexcept { return magnitude_bits(value) == 0; }

SEGCIRCLE_INLINE double not_a_number() noexcept { return from_bits(infinity_bits | Word{1} << 51); }

/// The sign bit alone is −0.
SEGCIRCLE_INLINE bool is_negative(double value) noexcept { return bits_of(value) > sign_bit; }

/// With −0 as +0, the only rounding that an input needs.
SEGCIRCLE_INLINE double as_result(double input) noexcept {
  return from_bits(is_zero(input) ? 0 : bits_of(input));
}

SEGCIRCLE_INLINE double negated(double value) noexcept {
  return as_result(from_bits(bits_of(value) ^ sign_bit));
}

/// −`word` if `negative`, in two's complement, with no branch to mispredict.
SEGCIRCLE_INLINE Word negated_if(bool negative, Word word) noexcept {
  const Word mask = Word{0} - Word{negative};
  return (word ^ mask) - mask;
}

/// Orders as the values do.
SEGCIRCLE_INLINE std::int64_t rank_of(double value) noexcept {
  return static_cast<std::int64_t>(negated_if(is_negative(value), magnitude_bits(value)));
}

/// A finite double as ±`significand`·2^`exponent`, with `significand` < 2⁵³.
struct Parts {
  bool negative;
  Word significand;
  int exponent;
};

SEGCIRCLE_INLINE Parts parts_of_bits(Word bits) noexcept {
  const Word magnitude = bits & ~sign_bit;
  // Subnormals have the exponent of the least normal numbers, and no implicit bit.
  const Word field = larger<Word>(magnitude >> 52, 1);
  return {bits != magnitude, magnitude - ((field - 1) << 52), static_cast<int>(field) - 1075};
}

SEGCIRCLE_INLINE Parts parts_of(double value) noexcept { return parts_of_bits(bits_of(value)); }

}  // namespace segcircle::detail
