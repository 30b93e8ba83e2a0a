// Reciprocals and roots, correctly rounded under any flags. A fence is not enough for these: a
// flag may put an approximation in the place of the operation itself.
#pragma once

#include <cmath>

#include "segcircle/detail/arithmetic/error_free.hpp"
#include "segcircle/detail/arithmetic/surd.hpp"

#if defined(SEGCIRCLE_FENCE) && defined(__aarch64__)
#define SEGCIRCLE_DIVIDE(a, b) __asm__("fdiv %d0, %d0, %d1" : "+w"(a) : "w"(b))
#define SEGCIRCLE_TAKE_ROOT(a) __asm__("fsqrt %d0, %d0" : "+w"(a))
#elif defined(SEGCIRCLE_FENCE) && defined(__AVX__)
#define SEGCIRCLE_DIVIDE(a, b) __asm__("vdivsd {%1, %0, %0|%0, %0, %1}" : "+x"(a) : "x"(b))
#define SEGCIRCLE_TAKE_ROOT(a) __asm__("vsqrtsd %0, %0, %0" : "+x"(a))
#elif defined(SEGCIRCLE_FENCE) && defined(__SSE2__)
#define SEGCIRCLE_DIVIDE(a, b) __asm__("divsd {%1, %0|%0, %1}" : "+x"(a) : "x"(b))
#define SEGCIRCLE_TAKE_ROOT(a) __asm__("sqrtsd %0, %0" : "+x"(a))
#endif

namespace segcircle::detail {

// Both take a positive number of moderate size, and are off by at most u = 2⁻⁵³ of the result.

#ifdef SEGCIRCLE_DIVIDE

SEGCIRCLE_INLINE double inverse_of(double a) noexcept {
  double inverse = 1;
  SEGCIRCLE_DIVIDE(inverse, a);
  return inverse;
}

SEGCIRCLE_INLINE double sqrt_of(double a) noexcept {
  SEGCIRCLE_TAKE_ROOT(a);
  return a;
}

#else

/// Whether |c − a·b| < `limit`. With no `asm`, the compiler's result is checked by its remainder.
inline bool leaves_less_than(Fenced limit, double c, double a, double b) noexcept {
  return magnitude_bits(Unfused::remainder(FencedPair(c), FencedPair(a), FencedPair(b)).x()) <
         bits_of(limit.value());
}

inline double inverse_of(double a) noexcept {
  const double inverse = Fenced(1 / a).value();
  return leaves_less_than(Fenced(0x1p-53), 1, a, inverse) ? inverse
                                                          : nearest_double(reciprocal(exact_of(a)));
}

inline double sqrt_of(double a) noexcept {
  const double root = Fenced(std::sqrt(a)).value();
  if (leaves_less_than(Fenced(a) * Fenced(0x1p-52), a, root, root)) return root;
  const auto exact = exact_of(a);
  return nearest_double(square_root(exact, false));
}

#endif

}  // namespace segcircle::detail
