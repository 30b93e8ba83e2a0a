// 64-bit words: the operations that C++17 lacks, and a double taken apart.
#pragma once

#include <algorithm>
#include <cstdint>

#include "segcircle/detail/bits.hpp"
#include "segcircle/detail/compiler.hpp"

namespace segcircle::detail {

using Word = std::uint64_t;

inline constexpr int word_bits = 64;

struct TwoWords {
  Word low, high;
};

/// a·b + c + d, which always fits.
SEGCIRCLE_INLINE TwoWords multiply_add(Word a, Word b, Word c = 0, Word d = 0) noexcept {
#if defined(SEGCIRCLE_GNU_EXTENSIONS) && defined(__SIZEOF_INT128__)
  const auto product = static_cast<__uint128_t>(a) * b;
  Word low = static_cast<Word>(product);
  Word high = static_cast<Word>(product >> word_bits);
#else
  constexpr Word half = 0xffffffff;
  const Word lower = (a >> 32) * (b & half) + ((a & half) * (b & half) >> 32);
  const Word upper = (a & half) * (b >> 32) + (lower & half);
  Word low = a * b;
  Word high = (a >> 32) * (b >> 32) + (lower >> 32) + (upper >> 32);
#endif
  low += c;
  high += Word{low < c};
  low += d;
  high += Word{low < d};
  return {low, high};
}

/// a·b, all in two's complement.
SEGCIRCLE_INLINE TwoWords multiply_signed(Word a, Word b) noexcept {
#if defined(SEGCIRCLE_GNU_EXTENSIONS) && defined(__SIZEOF_INT128__)
  const auto product = static_cast<__uint128_t>(__int128_t{static_cast<std::int64_t>(a)} *
                                                static_cast<std::int64_t>(b));
  return {static_cast<Word>(product), static_cast<Word>(product >> word_bits)};
#else
  // Read as unsigned, a negative factor is too large by 2⁶⁴.
  const TwoWords product = multiply_add(a, b);
  return {product.low, product.high - (a >> 63) * b - (b >> 63) * a};
#endif
}

/// a + b + carry. `carry` is 0 or 1, before and after.
SEGCIRCLE_INLINE Word add_with_carry(Word a, Word b, Word& carry) noexcept {
  const Word partial = a + b;
  const Word sum = partial + carry;
  carry = Word{partial < a} + Word{sum < partial};
  return sum;
}

/// a − b − borrow. `borrow` is 0 or 1, before and after.
SEGCIRCLE_INLINE Word subtract_with_borrow(Word a, Word b, Word& borrow) noexcept {
  const Word partial = a - b;
  const Word difference = partial - borrow;
  borrow = Word{a < b} + Word{partial < borrow};
  return difference;
}

/// `word` must not be zero.
SEGCIRCLE_INLINE int leading_zeros(Word word) noexcept {
#ifdef SEGCIRCLE_GNU_EXTENSIONS
  return __builtin_clzll(word);
#else
  int zeros = 0;
  for (int step = word_bits / 2; step > 0; step /= 2) {
    if ((word << zeros) >> (word_bits - step) == 0) zeros += step;
  }
  return zeros;
#endif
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
  const Word field = std::max<Word>(magnitude >> 52, 1);
  return {bits != magnitude, magnitude - ((field - 1) << 52), static_cast<int>(field) - 1075};
}

SEGCIRCLE_INLINE Parts parts_of(double value) noexcept { return parts_of_bits(bits_of(value)); }

}  // namespace segcircle::detail
