// The sign and rough size of an exact sum of square roots: see "Sums of roots" in
// docs/error-analysis.md. Only the sign must be right. The size is a guess that saves time.
#pragma once

#include <cmath>

#include "segcircle/detail/arithmetic/bits.hpp"
#include "segcircle/detail/arithmetic/exact.hpp"

namespace segcircle::detail {

/// About `significand`·2^`exponent`, with a significand from 1 to 2.
struct Rough {
  double significand;
  int exponent;
};

/// For a `value` that is positive and normal.
inline Rough rough(double value, int exponent) noexcept {
  const Word bits = bits_of(value);
  return {from_bits((bits & ~infinity_bits) | bits_of(1.0)),
          exponent + static_cast<int>(bits >> 52) - 1023};
}

inline Rough operator/(const Rough& a, const Rough& b) noexcept {
  return rough(static_cast<double>(a.significand / b.significand), a.exponent - b.exponent);
}

inline Rough operator+(const Rough& a, const Rough& b) noexcept {
  const int exponent = larger(a.exponent, b.exponent);
  const auto aligned = [exponent](const Rough& term) {
    return term.significand * power_of_two(larger(term.exponent - exponent, -200));
  };
  return rough(static_cast<double>(aligned(a) + aligned(b)), exponent);
}

struct Measure {
  Sign sign;
  Rough size;  ///< Of its magnitude, unless that is zero.
};

SEGCIRCLE_NOINLINE inline Measure measure(Extent number, const Word* words) noexcept {
  if (number.size == 0) return {Sign::zero, {1, 0}};
  const Word* const top = words + number.size - 1;
  const double next = number.size > 1 ? static_cast<double>(top[-1]) : 0;
  const double leading = static_cast<double>(*top) + next * 0x1p-64;
  return {number.negative ? Sign::negative : Sign::positive,
          rough(leading, word_bits * (number.high() - 1))};
}

template <int Bits>
Measure measure(const Exact<Bits>& a) noexcept {
  return measure(a.extent, a.words.data());
}

template <class Number>
Measure measure(const Radical<Number>& root) noexcept {
  const Rough square = measure(root.square).size;
  const int odd = square.exponent & 1;
  return {root.sign, rough(static_cast<double>(std::sqrt(square.significand * (1 + odd))),
                           (square.exponent - odd) / 2)};
}

/// Of a + b. Terms that pull apart would cancel, but their sum is (a² − b²) / (a − b). `excess()`
/// measures a² − b², which has fewer roots.
template <class Excess>
Measure measure_sum(const Measure& a, const Measure& b, Excess excess) noexcept {
  if (a.sign == Sign::zero) return b;
  if (b.sign == Sign::zero) return a;
  if (a.sign == b.sign) return {a.sign, a.size + b.size};
  const Measure squares = excess();
  return {product_of(a.sign, squares.sign), squares.size / (a.size + b.size)};
}

/// α + √a, where here and below a root may have either sign.
template <int Bits, class A>
Measure measure(const Exact<Bits>& alpha, const Radical<A>& a) noexcept {
  return measure_sum(measure(alpha), measure(a), [&] { return measure(square(alpha) - a.square); });
}

/// 2·α·√a.
template <int Bits, class A>
auto twice_product(const Exact<Bits>& alpha, const Radical<A>& a) noexcept {
  auto product = radical(doubled(alpha), a.square);
  product.sign = product_of(product.sign, a.sign);
  return product;
}

/// α + √a + √b.
template <int Bits, class A, class B>
Measure measure(const Exact<Bits>& alpha, const Radical<A>& a, const Radical<B>& b) noexcept {
  return measure_sum(measure(alpha, a), measure(b), [&] {
    return measure(square(alpha) + a.square - b.square, twice_product(alpha, a));
  });
}

/// α + √a + √b + √c. A root whose sign is zero must have a square of zero.
template <int Bits, class A>
SEGCIRCLE_NOINLINE Measure measure(const Exact<Bits>& alpha, const Radical<A>& a,
                                   const Radical<A>& b, const Radical<A>& c) noexcept {
  const Measure last_two =
      measure_sum(measure(b), measure(c), [&] { return measure(b.square - c.square); });
  return measure_sum(measure(alpha, a), last_two, [&] {
    const auto product = doubled(doubled(b.square * c.square));
    return measure(
        square(alpha) + a.square - b.square - c.square, twice_product(alpha, a),
        Radical<std::decay_t<decltype(product)>>{opposite(product_of(b.sign, c.sign)), product});
  });
}

}  // namespace segcircle::detail
