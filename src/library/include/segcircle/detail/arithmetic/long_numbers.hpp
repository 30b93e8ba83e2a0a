// Sums and products of numbers of any length, in storage that the caller provides.
#pragma once

#include <algorithm>
#include <utility>

#include "segcircle/detail/arithmetic/words.hpp"

namespace segcircle::detail {

/// The number ±Σ words[i]·2^(64·(low + i)), for i below `size`. Its top word is not zero.
struct Extent {
  int low = 0;
  int size = 0;
  bool negative = false;

  [[nodiscard]] int high() const noexcept { return low + size; }
};

/// The word of weight 2^(64·`place`).
SEGCIRCLE_INLINE Word word_at(int place, Extent number, const Word* words) noexcept {
  const auto index = static_cast<unsigned>(place - number.low);
  return index < static_cast<unsigned>(number.size) ? words[index] : 0;
}

/// Words come least significant first. Zeros at the low end are not stored.
SEGCIRCLE_INLINE void append(Word word, Extent& number, Word* words) noexcept {
  words[number.size] = word;
  const bool is_kept = number.size > 0 || word != 0;
  number.size += int{is_kept};
  number.low += int{!is_kept};
}

SEGCIRCLE_INLINE Extent trimmed(Extent number, const Word* words) noexcept {
  while (number.size > 0 && words[number.size - 1] == 0) --number.size;
  return number;
}

// Each writes the result's words to `out`.

SEGCIRCLE_NOINLINE inline Extent copy_words(Extent a, const Word* a_words, Word* out) noexcept {
  for (int i = 0; i < a.size; ++i) out[i] = a_words[i];
  return a;
}

SEGCIRCLE_NOINLINE inline Extent long_sum(Extent a, const Word* a_words, Extent b,
                                          const Word* b_words, Word* out) noexcept {
  // A zero has no place of its own.
  if (a.size == 0) a.low = b.low;
  if (b.size == 0) b.low = a.low;
  const int low = smaller(a.low, b.low);
  int top = larger(a.high(), b.high()) - 1;
  Extent result{low, 0, a.negative};
  Word carry = 0;
  if (a.negative == b.negative) {
    for (int i = low; i <= top; ++i) {
      append(add_with_carry(word_at(i, a, a_words), word_at(i, b, b_words), carry), result, out);
    }
    if (carry != 0) append(carry, result, out);
    return result;
  }
  while (top >= low && word_at(top, a, a_words) == word_at(top, b, b_words)) --top;
  if (word_at(top, a, a_words) < word_at(top, b, b_words)) {
    std::swap(a, b);
    std::swap(a_words, b_words);
    result.negative = a.negative;
  }
  for (int i = low; i <= top; ++i) {
    append(subtract_with_borrow(word_at(i, a, a_words), word_at(i, b, b_words), carry), result,
           out);
  }
  return trimmed(result, out);
}

SEGCIRCLE_NOINLINE inline Extent long_product(Extent a, const Word* a_words, Extent b,
                                              const Word* b_words, Word* out) noexcept {
  if (a.size == 0 || b.size == 0) return {};
  for (int i = 0; i < a.size; ++i) {
    Word carry = 0;
    for (int j = 0; j < b.size; ++j) {
      const TwoWords term = multiply_words(a_words[i], b_words[j], i > 0 ? out[i + j] : 0, carry);
      out[i + j] = term.low;
      carry = term.high;
    }
    out[i + b.size] = carry;
  }
  const int size = a.size + b.size;
  return {a.low + b.low, size - int{out[size - 1] == 0}, a.negative != b.negative};
}

}  // namespace segcircle::detail
