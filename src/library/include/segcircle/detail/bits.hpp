// Doubles as bit patterns. Unlike comparisons, these mean the same under -ffast-math and
// denormals-are-zero.
#pragma once

#include <cstdint>
#include <cstring>
#include <limits>

#include "segcircle/detail/compiler.hpp"

namespace segcircle::detail {

static_assert(std::numeric_limits<double>::digits == 53 && sizeof(double) == sizeof(std::uint64_t),
              "segcircle needs IEEE 754 binary64 doubles");

inline constexpr std::uint64_t sign_bit = std::uint64_t{1} << 63;
inline constexpr std::uint64_t infinity_bits = std::uint64_t{0x7ff} << 52;

/// Hides where `bits` came from. Clang would otherwise turn a test of them back into a comparison
/// of doubles, to which a subnormal may be zero.
SEGCIRCLE_INLINE std::uint64_t fenced_bits(std::uint64_t bits) noexcept {
#if defined(SEGCIRCLE_DETAIL_WEB)
  return bits;
#elif defined(SEGCIRCLE_GNU_EXTENSIONS)
  if (!__builtin_constant_p(bits)) __asm__("" : "+r"(bits));
  return bits;
#else
  const volatile std::uint64_t stored = bits;
  return stored;
#endif
}

SEGCIRCLE_INLINE std::uint64_t bits_of(double value) noexcept {
  std::uint64_t bits = 0;
  std::memcpy(&bits, &value, sizeof bits);
  return fenced_bits(bits);
}

SEGCIRCLE_INLINE double from_bits(std::uint64_t bits) noexcept {
  bits = fenced_bits(bits);
  double value = 0;
  std::memcpy(&value, &bits, sizeof value);
  return value;
}

/// For `exponent` from −1022 to 1023.
SEGCIRCLE_INLINE double power_of_two(int exponent) noexcept {
  return from_bits(static_cast<std::uint64_t>(exponent + 1023) << 52);
}

/// Orders as the magnitudes do, with infinity and then NaN last.
SEGCIRCLE_INLINE std::uint64_t magnitude_bits(double value) noexcept {
  return bits_of(value) & ~sign_bit;
}

SEGCIRCLE_INLINE bool is_finite(double value) noexcept {
  return magnitude_bits(value) < infinity_bits;
}
SEGCIRCLE_INLINE bool is_zero(double value) noexcept { return magnitude_bits(value) == 0; }

/// The sign bit alone is −0.
SEGCIRCLE_INLINE bool is_negative(double value) noexcept { return bits_of(value) > sign_bit; }

}  // namespace segcircle::detail
