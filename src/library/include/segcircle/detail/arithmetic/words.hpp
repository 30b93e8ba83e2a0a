// 64-bit words: the operations that C++17 lacks.
#pragma once

#include <cstdint>

#include "segcircle/detail/arithmetic/bits.hpp"
#include "segcircle/detail/arithmetic/compiler.hpp"

#if defined(SEGCIRCLE_GNU_EXTENSIONS) && defined(__x86_64__) && defined(__clang__)
#define SEGCIRCLE_SUBTRACT_WITH_BORROW __builtin_ia32_subborrow_u64
#elif defined(SEGCIRCLE_GNU_EXTENSIONS) && defined(__x86_64__) && __GNUC__ >= 8
#define SEGCIRCLE_SUBTRACT_WITH_BORROW __builtin_ia32_sbb_u64
// g++ would pass each 128-bit product through the stack.
#define SEGCIRCLE_WIDE_PRODUCT(instruction, low, high, factor) \
  __asm__(instruction " %2" : "+a"(low), "=d"(high) : "r"(factor) : "cc")
#endif

namespace segcircle::detail {

inline constexpr int word_bits = 64;

struct TwoWords {
  Word low, high;
};

/// a·b + c + d, which always fits.
SEGCIRCLE_INLINE TwoWords multiply_words(Word a, Word b, Word c = 0, Word d = 0) noexcept {
#ifdef SEGCIRCLE_WIDE_PRODUCT
  Word low = a;
  Word high = 0;
  SEGCIRCLE_WIDE_PRODUCT("mul", low, high, b);
#elif defined(SEGCIRCLE_GNU_EXTENSIONS) && defined(__SIZEOF_INT128__)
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
#ifdef SEGCIRCLE_WIDE_PRODUCT
  Word high = 0;
  SEGCIRCLE_WIDE_PRODUCT("imul", a, high, b);
  return {a, high};
#elif defined(SEGCIRCLE_GNU_EXTENSIONS) && defined(__SIZEOF_INT128__)
  const auto product = static_cast<__uint128_t>(__int128_t{static_cast<std::int64_t>(a)} *
                                                static_cast<std::int64_t>(b));
  return {static_cast<Word>(product), static_cast<Word>(product >> word_bits)};
#else
  // Read as unsigned, a negative factor is too large by 2⁶⁴.
  const TwoWords product = multiply_words(a, b);
  return {product.low, product.high - (a >> 63) * b - (b >> 63) * a};
#endif
}

/// a + b + carry. `carry` is 0 or 1, before and after.
SEGCIRCLE_INLINE Word add_with_carry(Word a, Word b, Word& carry) noexcept {
#ifdef SEGCIRCLE_SUBTRACT_WITH_BORROW
  unsigned long long sum = 0;
  carry = __builtin_ia32_addcarryx_u64(static_cast<unsigned char>(carry), a, b, &sum);
  return sum;
#else
  const Word partial = a + b;
  const Word sum = partial + carry;
  carry = Word{partial < a} + Word{sum < partial};
  return sum;
#endif
}

/// a − b − borrow. `borrow` is 0 or 1, before and after.
SEGCIRCLE_INLINE Word subtract_with_borrow(Word a, Word b, Word& borrow) noexcept {
#ifdef SEGCIRCLE_SUBTRACT_WITH_BORROW
  unsigned long long difference = 0;
  borrow = SEGCIRCLE_SUBTRACT_WITH_BORROW(static_cast<unsigned char>(borrow), a, b, &difference);
  return difference;
#else
  const Word partial = a - b;
  const Word difference = partial - borrow;
  borrow = Word{a < b} + Word{partial < borrow};
  return difference;
#endif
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

}  // namespace segcircle::detail
