// Integers of a few words, in two's complement. A product is as wide as both factors together.
#pragma once

#include <array>
#include <cstddef>

#include "sign.hpp"
#include "words.hpp"

namespace segcircle::detail {

/// The caller keeps sums and differences within `Size` words.
template <std::size_t Size>
struct Fixed {
  std::array<Word, Size> words;  // Least significant first.
};

/// All ones for a negative number, else zero.
template <std::size_t Size>
SEGCIRCLE_INLINE Word sign_mask(const Fixed<Size>& a) noexcept {
  return Word{0} - (a.words.back() >> (word_bits - 1));
}

template <std::size_t Size>
SEGCIRCLE_INLINE Sign sign_of(const Fixed<Size>& a) noexcept {
  Word any = 0;
  for (const Word word : a.words) any |= word;
  return static_cast<Sign>((1 + Word{any != 0}) & ~sign_mask(a));
}

template <std::size_t Size>
SEGCIRCLE_INLINE Fixed<Size> operator+(Fixed<Size> a, const Fixed<Size>& b) noexcept {
  Word carry = 0;
  for (std::size_t i = 0; i < Size; ++i) a.words[i] = add_with_carry(a.words[i], b.words[i], carry);
  return a;
}

template <std::size_t Size>
SEGCIRCLE_INLINE Fixed<Size> operator-(Fixed<Size> a, const Fixed<Size>& b) noexcept {
  Word borrow = 0;
  for (std::size_t i = 0; i < Size; ++i) {
    a.words[i] = subtract_with_borrow(a.words[i], b.words[i], borrow);
  }
  return a;
}

SEGCIRCLE_INLINE Fixed<2> operator*(const Fixed<1>& a, const Fixed<1>& b) noexcept {
  const TwoWords product = multiply_signed(a.words[0], b.words[0]);
  return {{product.low, product.high}};
}

/// Neither factor may be negative.
SEGCIRCLE_INLINE Fixed<4> operator*(const Fixed<2>& a, const Fixed<2>& b) noexcept {
  const TwoWords lowest = multiply_add(a.words[0], b.words[0]);
  const TwoWords left = multiply_add(a.words[0], b.words[1], lowest.high);
  const TwoWords right = multiply_add(a.words[1], b.words[0], left.low);
  const TwoWords highest = multiply_add(a.words[1], b.words[1], left.high, right.high);
  return {{lowest.low, right.low, highest.low, highest.high}};
}

SEGCIRCLE_INLINE Fixed<4> square(const Fixed<2>& a) noexcept {
  const Word mask = sign_mask(a);
  const Fixed<2> magnitude =
      Fixed<2>{{a.words[0] ^ mask, a.words[1] ^ mask}} - Fixed<2>{{mask, mask}};
  return magnitude * magnitude;
}

}  // namespace segcircle::detail
