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

SEGCIRCLE_INLINE std::uint64_t bits_of(double value) noexcept {
  std::uint64_t bits = 0;
  std::memcpy(&bits, &value, sizeof bits);
  return bits;
}

/// Orders as the magnitudes do, with infinity and then NaN last.
SEGCIRCLE_INLINE std::uint64_t magnitude_bits(double value) noexcept {
  return bits_of(value) & ~sign_bit;
}

}  // namespace segcircle::detail
