// What the twofold numbers need of a fenced vector, beyond sums and products.
#pragma once

#include <cmath>
#include <cstdint>

#include "segcircle/detail/fenced.hpp"

// Defining SEGCIRCLE_NO_FMA gives the code of a CPU without it, to test and measure.
#if defined(SEGCIRCLE_FENCE) && !defined(SEGCIRCLE_NO_FMA)
#define SEGCIRCLE_MAY_HAVE_FMA
#endif

namespace segcircle::detail {

SEGCIRCLE_INLINE FencedVector both(double value) noexcept { return {value, value}; }

SEGCIRCLE_INLINE FencedVector swapped(FencedVector a) noexcept { return {a.y(), a.x()}; }

#ifdef SEGCIRCLE_FENCE

SEGCIRCLE_INLINE FencedVector absolute(FencedVector a) noexcept {
  using Bits [[gnu::vector_size(16)]] = std::uint64_t;
  return FencedVector(
      reinterpret_cast<FencedVector::Lanes>(reinterpret_cast<Bits>(a.lanes()) & ~sign_bit));
}

#else

inline FencedVector absolute(FencedVector a) noexcept {
  return {std::fabs(a.x()), std::fabs(a.y())};
}

#endif

/// Arithmetic for any CPU.
struct Unfused {
  /// a·b + c.
  SEGCIRCLE_INLINE static FencedVector add_product(FencedVector a, FencedVector b,
                                                   FencedVector c) noexcept {
    return a * b + c;
  }

  /// a·b − `product` exactly, where that is a·b rounded (Dekker, 1971).
  SEGCIRCLE_INLINE static FencedVector product_error(FencedVector a, FencedVector b,
                                                     FencedVector product) noexcept {
    const FencedVector a_upper = upper_half(a);
    const FencedVector b_upper = upper_half(b);
    const FencedVector a_lower = a - a_upper;
    const FencedVector b_lower = b - b_upper;
    return a_upper * b_upper - product + a_upper * b_lower + a_lower * b_upper + a_lower * b_lower;
  }

  /// c − a·b rounded once, where a·b is within a factor of two of c.
  SEGCIRCLE_INLINE static FencedVector remainder(FencedVector c, FencedVector a,
                                                 FencedVector b) noexcept {
    const FencedVector product = a * b;
    return (c - product) - product_error(a, b, product);
  }

 private:
  SEGCIRCLE_INLINE static FencedVector upper_half(FencedVector a) noexcept {
    const FencedVector spread = a * both((1 << 27) + 1);
    return spread - (spread - a);
  }
};

#ifdef SEGCIRCLE_MAY_HAVE_FMA

#ifdef __aarch64__
#define SEGCIRCLE_MULTIPLY_ADD "fmla %0.2d, %1.2d, %2.2d"
#define SEGCIRCLE_MULTIPLY_SUBTRACT "fmls %0.2d, %1.2d, %2.2d"
#define SEGCIRCLE_REGISTER "w"
#else
#define SEGCIRCLE_MULTIPLY_ADD "vfmadd231pd {%2, %1, %0|%0, %1, %2}"
#define SEGCIRCLE_MULTIPLY_SUBTRACT "vfnmadd231pd {%2, %1, %0|%0, %1, %2}"
#define SEGCIRCLE_REGISTER "x"
#endif

inline bool cpu_has_fma() noexcept {
#ifdef __aarch64__
  return true;
#else
  return __builtin_cpu_supports("fma");
#endif
}

/// The same, by fused multiply-add. Unlike an intrinsic, `asm` needs no compiler flag.
struct Fused {
  SEGCIRCLE_INLINE static FencedVector add_product(FencedVector a, FencedVector b,
                                                   FencedVector c) noexcept {
    FencedVector::Lanes sum = c.lanes();
    __asm__(SEGCIRCLE_MULTIPLY_ADD
            : "+" SEGCIRCLE_REGISTER(sum)
            : SEGCIRCLE_REGISTER(a.lanes()), SEGCIRCLE_REGISTER(b.lanes()));
    return FencedVector(sum);
  }

  SEGCIRCLE_INLINE static FencedVector remainder(FencedVector c, FencedVector a,
                                                 FencedVector b) noexcept {
    FencedVector::Lanes rest = c.lanes();
    __asm__(SEGCIRCLE_MULTIPLY_SUBTRACT
            : "+" SEGCIRCLE_REGISTER(rest)
            : SEGCIRCLE_REGISTER(a.lanes()), SEGCIRCLE_REGISTER(b.lanes()));
    return FencedVector(rest);
  }

  SEGCIRCLE_INLINE static FencedVector product_error(FencedVector a, FencedVector b,
                                                     FencedVector product) noexcept {
    return add_product(a, b, FencedVector(-product.lanes()));
  }
};

#endif

}  // namespace segcircle::detail
