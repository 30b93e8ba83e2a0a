// Four doubles in one AVX2 register, as the lanes of twofold numbers. Each lane is another case.
//
// The kernel's formulas belong to no target, so they cannot take these functions in. Instead both
// are flattened into a caller that has the target. So these are `inline`, but not always.
#pragma once

#include <immintrin.h>

#include "segcircle/detail/arithmetic/twofold.hpp"

#define SEGCIRCLE_AVX2 [[gnu::target("avx2,fma")]]

namespace segcircle::detail {

/// Fenced, as a `FencedPair` is.
struct Quad {
  __m256d all;

  SEGCIRCLE_AVX2 Quad() noexcept : all(_mm256_setzero_pd()) {}
  SEGCIRCLE_AVX2 Quad(__m256d lanes) noexcept : all(lanes) { SEGCIRCLE_FENCE(all); }
  SEGCIRCLE_AVX2 explicit Quad(double each) noexcept : all(_mm256_set1_pd(each)) {}

  // By default g++ would copy the two halves in turn, and the next load would stall.
  // NOLINTBEGIN(modernize-use-equals-default, cert-oop54-cpp)
  SEGCIRCLE_AVX2 Quad(const Quad& other) noexcept : all(other.all) {}
  SEGCIRCLE_AVX2 Quad& operator=(const Quad& other) noexcept {
    all = other.all;
    return *this;
  }
  // NOLINTEND(modernize-use-equals-default, cert-oop54-cpp)
};

using QuadIn = const Quad&;

SEGCIRCLE_AVX2 inline Quad operator+(QuadIn a, QuadIn b) noexcept { return a.all + b.all; }
SEGCIRCLE_AVX2 inline Quad operator-(QuadIn a, QuadIn b) noexcept { return a.all - b.all; }
SEGCIRCLE_AVX2 inline Quad operator*(QuadIn a, QuadIn b) noexcept { return a.all * b.all; }
SEGCIRCLE_AVX2 inline Quad operator-(QuadIn a) noexcept { return -a.all; }
SEGCIRCLE_AVX2 inline Quad negated_if(bool negative, QuadIn a) noexcept {
  return negative ? -a : a;
}
SEGCIRCLE_AVX2 inline Quad absolute(QuadIn a) noexcept {
  return _mm256_andnot_pd(_mm256_set1_pd(from_bits(sign_bit)), a.all);
}
SEGCIRCLE_AVX2 inline Quad lesser(QuadIn a, QuadIn b) noexcept {
  return _mm256_min_pd(a.all, b.all);
}

// No flag can put an approximation in the place of `asm`.

SEGCIRCLE_AVX2 inline Quad roots_of(QuadIn a) noexcept {
  __m256d roots = a.all;
  __asm__("vsqrtpd %0, %0" : "+x"(roots));
  return roots;
}
SEGCIRCLE_AVX2 inline Quad inverses_of(QuadIn a) noexcept {
  __m256d inverses = _mm256_set1_pd(1);
  __asm__("vdivpd {%1, %0, %0|%0, %0, %1}" : "+x"(inverses) : "x"(a.all));
  return inverses;
}

/// In every lane.
SEGCIRCLE_AVX2 inline bool is_above(QuadIn a, QuadIn b) noexcept {
  return _mm256_movemask_pd(_mm256_cmp_pd(a.all, b.all, _CMP_GT_OQ)) == 0b1111;
}

SEGCIRCLE_AVX2 inline Quad nan_where_unequal(QuadIn a, QuadIn b) noexcept {
  return _mm256_or_pd(a.all, _mm256_cmp_pd(a.all, b.all, _CMP_NEQ_UQ));
}

/// As `Fused`.
struct FusedQuads {
  using Lanes = Quad;

  SEGCIRCLE_AVX2 static Quad add_product(QuadIn a, QuadIn b, QuadIn c) noexcept {
    return _mm256_fmadd_pd(a.all, b.all, c.all);
  }
  SEGCIRCLE_AVX2 static Quad remainder(QuadIn c, QuadIn a, QuadIn b) noexcept {
    return _mm256_fnmadd_pd(a.all, b.all, c.all);
  }
  SEGCIRCLE_AVX2 static Quad product_error(QuadIn a, QuadIn b, QuadIn product) noexcept {
    return _mm256_fmsub_pd(a.all, b.all, product.all);
  }
};

}  // namespace segcircle::detail
