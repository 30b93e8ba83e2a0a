// Exact sums and products of doubles, on the stack. The type carries the degree, which fixes the
// capacity: see "The exact stage" in docs/derivation.md. The work done depends only on the span
// of the bits that are set.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>

#include "sign.hpp"
#include "words.hpp"

namespace segcircle::detail {

/// 2⁻¹⁰⁸⁸ to 2¹⁰⁸⁸: every bit of every double, and 64 more for carries.
inline constexpr int words_per_degree = 34;

/// The number ±Σ words[i]·2^(64·(low + i)), for i below `size`. Its top word is not zero.
struct Extent {
  int low = 0;
  int size = 0;
  bool negative = false;

  [[nodiscard]] int high() const noexcept { return low + size; }
};

// Each writes the result's words to `out`.
SEGCIRCLE_COMPILED Extent add_words(Extent a, const Word* a_words, Extent b, const Word* b_words,
                                    Word* out) noexcept;
SEGCIRCLE_COMPILED Extent multiply_words(Extent a, const Word* a_words, Extent b,
                                         const Word* b_words, Word* out) noexcept;

/// About `significand`·2^`exponent`.
struct Rough {
  double significand;
  int exponent;
};

/// The value of a polynomial in doubles, of at most this degree.
template <int Degree>
class Exact {
 public:
  SEGCIRCLE_INLINE explicit Exact(double value) noexcept : Exact(parts_of(value)) {}

  /// Halfway from the magnitude of these bits to the next, with the given sign.
  static Exact midpoint_above(Word bits, bool negative) noexcept {
    const Parts parts = parts_of_bits(bits);
    return Exact(Parts{negative, 2 * parts.significand + 1, parts.exponent - 1});
  }

  // Copies only the words in use.
  Exact(const Exact& other) noexcept : extent_(other.extent_) {
    std::copy_n(other.words_.begin(), extent_.size, words_.begin());
  }
  Exact& operator=(const Exact&) = delete;
  ~Exact() = default;

  [[nodiscard]] Sign sign() const noexcept {
    if (extent_.size == 0) return Sign::zero;
    return extent_.negative ? Sign::negative : Sign::positive;
  }

  /// The magnitude, with a significand from 1 to 2⁶⁴. Not for zero.
  [[nodiscard]] Rough rough() const noexcept {
    const Word* const top = words_.data() + extent_.size - 1;
    const double next = extent_.size > 1 ? static_cast<double>(top[-1]) : 0;
    const double leading = static_cast<double>(*top) + next * 0x1p-64;
    return {leading, word_bits * (extent_.high() - 1)};
  }

  [[nodiscard]] Exact negated_if(bool condition) const noexcept {
    Exact result = *this;
    result.extent_.negative = extent_.negative != condition;
    return result;
  }

  [[nodiscard]] Exact operator-() const noexcept { return negated_if(true); }

  template <int Other>
  [[nodiscard]] auto operator+(const Exact<Other>& other) const noexcept {
    return combined<std::max(Degree, Other)>(add_words, other.extent_, other.words_.data());
  }

  template <int Other>
  [[nodiscard]] auto operator-(const Exact<Other>& other) const noexcept {
    const Extent opposite{other.extent_.low, other.extent_.size, !other.extent_.negative};
    return combined<std::max(Degree, Other)>(add_words, opposite, other.words_.data());
  }

  template <int Other>
  [[nodiscard]] auto operator*(const Exact<Other>& other) const noexcept {
    return combined<Degree + Other>(multiply_words, other.extent_, other.words_.data());
  }

 private:
  template <int>
  friend class Exact;

  Exact() noexcept = default;

  SEGCIRCLE_INLINE explicit Exact(const Parts& parts) noexcept {
    const int position = parts.exponent + word_bits * words_per_degree / 2;
    const auto [lower, upper] = multiply_add(parts.significand, Word{1} << (position % word_bits));
    words_[0] = lower != 0 ? lower : upper;
    words_[1] = upper;
    extent_ = {position / word_bits - words_per_degree / 2 + int{lower == 0},
               int{lower != 0} + int{upper != 0}, parts.negative};
  }

  template <int Result, class Operation>
  Exact<Result> combined(Operation operation, Extent other,
                         const Word* other_words) const noexcept {
    Exact<Result> result;
    result.extent_ = operation(extent_, words_.data(), other, other_words, result.words_.data());
    assert(static_cast<std::size_t>(result.extent_.size) <= result.words_.size());
    return result;
  }

  Extent extent_;
  // Clearing the words that are not in use would cost more than the arithmetic.
  std::array<Word, std::size_t{words_per_degree} * Degree> words_;
};

template <int Degree>
Sign sign_of(const Exact<Degree>& a) noexcept {
  return a.sign();
}

}  // namespace segcircle::detail
