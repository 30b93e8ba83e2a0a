// What keeps the slab test from losing a hit: see "Scenes" in docs/error-analysis.md.
#pragma once

#include <cmath>

#include "segcircle/detail/arithmetic/bits.hpp"

namespace segcircle::detail {

/// With no number beyond this, nothing in the test overflows.
inline constexpr double tame_limit = 0x1p300L;

/// What stands for a slower motion along an axis, so that its reciprocal is finite.
inline constexpr double least_speed = 0x1p-650L;

/// Times begin here and not at 0, so that a box which holds the start is entered before it is left.
inline constexpr double before_the_start = -0x1p-900L;

/// NaN is not.
template <class... Numbers>
bool are_tame(Numbers... numbers) noexcept {
  return ((magnitude_bits(numbers) <= bits_of(tame_limit)) && ...);
}

/// A half width about `center`, grown by 32ε of both and by all that underflow or `least_speed` can
/// lose.
inline double padded(double half, double center) noexcept {
  return half + ((std::abs(center) + half) * 0x1p-47 + 1 / tame_limit);
}

}  // namespace segcircle::detail
