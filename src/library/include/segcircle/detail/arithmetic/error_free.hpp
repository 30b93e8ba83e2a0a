// The rounding errors of sums and products, found exactly. They need rounding to nearest.
#pragma once

#include "segcircle/detail/arithmetic/fenced.hpp"

// Defining SEGCIRCLE_NO_FMA gives the code of a CPU without it, to test and measure.
#if defined(SEGCIRCLE_FENCE) && !defined(SEGCIRCLE_NO_FMA)
#define SEGCIRCLE_MAY_HAVE_FMA
#endif

namespace segcircle::detail {

/// a + b − `sum` exactly, where that is a + b rounded (Knuth).
template <class Lanes>
SEGCIRCLE_INLINE Lanes sum_error(const Lanes& a, const Lanes& b, const Lanes& sum) noexcept {
  const Lanes b_part = sum - a;
  return (a - (sum - b_part)) + (b - b_part);
}

/// The same for a − b.
template <class Lanes>
SEGCIRCLE_INLINE Lanes difference_error(const Lanes& a, const Lanes& b,
                                        const Lanes& difference) noexcept {
  const Lanes b_part = a - difference;
  return (a - (difference + b_part)) + (b_part - b);
}

/// Whether each operation is rounded once, to nearest, to 53 bits.
SEGCIRCLE_INLINE bool rounds_to_nearest() noexcept {
  const FencedPair sums = FencedPair(1) + FencedPair(0x1p-53L + 0x1p-105L, 0x1p-60);
  return bits_of(sums.x()) == bits_of(1.0) + 1 && bits_of(sums.y()) == bits_of(1.0);
}

/// Arithmetic for any CPU.
struct Unfused {
  using Lanes = FencedPair;

  /// a·b + c.
  SEGCIRCLE_INLINE static FencedPair add_product(FencedPair a, FencedPair b,
                                                 FencedPair c) noexcept {
    return a * b + c;
  }

  /// a·b − `product` exactly, where that is a·b rounded (Dekker, 1971).
  SEGCIRCLE_INLINE static FencedPair product_error(FencedPair a, FencedPair b,
                                                   FencedPair product) noexcept {
    const FencedPair a_upper = upper_half(a);
    const FencedPair b_upper = upper_half(b);
    const FencedPair a_lower = a - a_upper;
    const FencedPair b_lower = b - b_upper;
    return a_upper * b_upper - product + a_upper * b_lower + a_lower * b_upper + a_lower * b_lower;
  }

  /// c − a·b rounded once, where a·b is within a factor of two of c.
  SEGCIRCLE_INLINE static FencedPair remainder(FencedPair c, FencedPair a, FencedPair b) noexcept {
    const FencedPair product = a * b;
    return (c - product) - product_error(a, b, product);
  }

 private:
  SEGCIRCLE_INLINE static FencedPair upper_half(FencedPair a) noexcept {
    const FencedPair spread = a * FencedPair((1 << 27) + 1);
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

// For a function that is called only if `cpu_has_fma`.
#if defined(__aarch64__)
#define SEGCIRCLE_FMA_TARGET [[gnu::noinline]]
#elif defined(__clang__)
#define SEGCIRCLE_FMA_TARGET [[gnu::target("fma"), gnu::noinline]]
#else
// g++ would gather the results into wide stores, which costs more than it saves.
#define SEGCIRCLE_FMA_TARGET [[gnu::target("fma,prefer-vector-width=128"), gnu::noinline]]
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
  using Lanes = FencedPair;

  SEGCIRCLE_INLINE static FencedPair add_product(FencedPair a, FencedPair b,
                                                 FencedPair c) noexcept {
    FencedPair::Lanes sum = c.lanes();
    __asm__(SEGCIRCLE_MULTIPLY_ADD
            : "+" SEGCIRCLE_REGISTER(sum)
            : SEGCIRCLE_REGISTER(a.lanes()), SEGCIRCLE_REGISTER(b.lanes()));
    return FencedPair(sum);
  }

  SEGCIRCLE_INLINE static FencedPair remainder(FencedPair c, FencedPair a, FencedPair b) noexcept {
    FencedPair::Lanes rest = c.lanes();
    __asm__(SEGCIRCLE_MULTIPLY_SUBTRACT
            : "+" SEGCIRCLE_REGISTER(rest)
            : SEGCIRCLE_REGISTER(a.lanes()), SEGCIRCLE_REGISTER(b.lanes()));
    return FencedPair(rest);
  }

  SEGCIRCLE_INLINE static FencedPair product_error(FencedPair a, FencedPair b,
                                                   FencedPair product) noexcept {
#ifdef __aarch64__
    return add_product(a, b, -product);
#else
    FencedPair::Lanes error = product.lanes();
    __asm__("vfmsub231pd {%2, %1, %0|%0, %1, %2}" : "+x"(error) : "x"(a.lanes()), "x"(b.lanes()));
    return FencedPair(error);
#endif
  }
};

#endif

}  // namespace segcircle::detail
