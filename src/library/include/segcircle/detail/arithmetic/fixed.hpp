// Integers of a few words, in two's complement. The type carries a bound, and each operation gives
// a type that holds its result, so nothing can overflow.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "segcircle/detail/arithmetic/sign.hpp"
#include "segcircle/detail/arithmetic/words.hpp"

namespace segcircle::detail {

/// Of magnitude below 2^`Bits`. One that is not `Signed` is never negative, which saves work.
template <int Bits, bool Signed = true>
struct Fixed {
  static constexpr std::size_t size = Bits / word_bits + 1;
  std::array<Word, size> words;  // Least significant first.

  /// All ones for a negative number, else zero.
  [[nodiscard]] SEGCIRCLE_INLINE Word sign_mask() const noexcept {
    return Signed ? Word{0} - (words.back() >> (word_bits - 1)) : 0;
  }

  SEGCIRCLE_INLINE Word operator[](std::size_t i) const noexcept {
    return i < size ? words[i] : sign_mask();
  }
};

template <int Bits, bool Signed>
SEGCIRCLE_INLINE Sign sign_of(const Fixed<Bits, Signed>& a) noexcept {
  Word any = 0;
  SEGCIRCLE_UNROLL
  for (const Word word : a.words) any |= word;
  return static_cast<Sign>((1 + Word{any != 0}) & ~a.sign_mask());
}

template <int A, bool S, int B, bool T>
SEGCIRCLE_INLINE auto operator+(const Fixed<A, S>& a, const Fixed<B, T>& b) noexcept {
  Fixed<larger(A, B) + 1, S || T> sum{};
  Word carry = 0;
  SEGCIRCLE_UNROLL
  for (std::size_t i = 0; i < sum.size; ++i) sum.words[i] = add_with_carry(a[i], b[i], carry);
  return sum;
}

template <int A, bool S, int B, bool T>
SEGCIRCLE_INLINE auto operator-(const Fixed<A, S>& a, const Fixed<B, T>& b) noexcept {
  Fixed<larger(A, B) + 1> rest{};
  Word borrow = 0;
  SEGCIRCLE_UNROLL
  for (std::size_t i = 0; i < rest.size; ++i) {
    rest.words[i] = subtract_with_borrow(a[i], b[i], borrow);
  }
  return rest;
}

/// −`a` where `mask` is all ones, and `a` where it is zero, as a `Result`.
template <class Result, int Bits, bool Signed>
SEGCIRCLE_INLINE Result negated_under(Word mask, const Fixed<Bits, Signed>& a) noexcept {
  static_assert(Result::size == Fixed<Bits>::size);
  Result result{};
  Word borrow = 0;
  SEGCIRCLE_UNROLL
  for (std::size_t i = 0; i < result.size; ++i) {
    result.words[i] = subtract_with_borrow(a[i] ^ mask, mask, borrow);
  }
  return result;
}

template <int Bits, bool Signed>
SEGCIRCLE_INLINE Fixed<Bits> operator-(const Fixed<Bits, Signed>& a) noexcept {
  return negated_under<Fixed<Bits>>(~Word{0}, a);
}

template <int Bits, bool Signed>
SEGCIRCLE_INLINE Fixed<Bits, false> magnitude(const Fixed<Bits, Signed>& a) noexcept {
  if constexpr (Signed) return negated_under<Fixed<Bits, false>>(a.sign_mask(), a);
  return {a.words};
}

/// |a·b|.
template <int A, bool S, int B, bool T>
SEGCIRCLE_INLINE auto product_of_magnitudes(const Fixed<A, S>& a, const Fixed<B, T>& b) noexcept {
  auto left = magnitude(a);
  auto right = magnitude(b);
  Fixed<A + B, false> product{};
  SEGCIRCLE_UNROLL
  for (std::size_t i = 0; i < left.size; ++i) {
    Word carry = 0;
    SEGCIRCLE_UNROLL
    for (std::size_t j = 0; j < right.size; ++j) {
      const TwoWords term = multiply_words(left[i], right[j], product[i + j], carry);
      product.words[i + j] = term.low;
      carry = term.high;
    }
    if (i + right.size < product.size) product.words[i + right.size] = carry;
  }
  return product;
}

template <int A, bool S, int B, bool T>
SEGCIRCLE_INLINE Fixed<A + B, S || T> operator*(const Fixed<A, S>& a,
                                                const Fixed<B, T>& b) noexcept {
  if constexpr (A + B < word_bits) {
    return {{a[0] * b[0]}};
  } else if constexpr (A < word_bits && B < word_bits) {
    const TwoWords product = multiply_signed(a[0], b[0]);
    return {{product.low, product.high}};
  } else if constexpr (!S && !T) {
    return product_of_magnitudes(a, b);
  } else {
    return negated_under<Fixed<A + B, S || T>>(a.sign_mask() ^ b.sign_mask(),
                                               product_of_magnitudes(a, b));
  }
}

template <int Bits, bool Signed>
SEGCIRCLE_INLINE Fixed<2 * Bits, false> square(const Fixed<Bits, Signed>& a) noexcept {
  if constexpr (Bits < word_bits) {
    return {(a * a).words};
  } else {
    return product_of_magnitudes(a, a);
  }
}

}  // namespace segcircle::detail
