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

/// The value of a polynomial in doubles, of at most this degree.
template <int Degree>
class Exact {
 public:
  explicit Exact(double value) noexcept {
    const Parts parts = parts_of(value);
    const int position = parts.exponent + word_bits * words_per_degree / 2;
    const TwoWords shifted = multiply_add(parts.significand, Word{1} << (position % word_bits));
    negative_ = parts.negative;
    low_ = position / word_bits - words_per_degree / 2;
    append(shifted.low);
    append(shifted.high);
    trim();
  }

  [[nodiscard]] Sign sign() const noexcept {
    if (size_ == 0) return Sign::zero;
    return negative_ ? Sign::negative : Sign::positive;
  }

  [[nodiscard]] Exact operator+(const Exact& other) const noexcept {
    return sum(other, other.negative_);
  }

  [[nodiscard]] Exact operator-(const Exact& other) const noexcept {
    return sum(other, !other.negative_);
  }

  template <int Other>
  [[nodiscard]] Exact<Degree + Other> operator*(const Exact<Other>& other) const noexcept {
    Exact<Degree + Other> product;
    product.negative_ = negative_ != other.negative_;
    product.low_ = low_ + other.low_;
    product.size_ = size_ + other.size_;
    std::fill_n(product.words_.begin(), other.size_, Word{0});
    for (std::size_t i = 0; i < size_; ++i) {
      Word carry = 0;
      for (std::size_t j = 0; j < other.size_; ++j) {
        const TwoWords term =
            multiply_add(words_[i], other.words_[j], product.words_[i + j], carry);
        product.words_[i + j] = term.low;
        carry = term.high;
      }
      product.words_[i + other.size_] = carry;
    }
    product.trim();
    return product;
  }

 private:
  template <int>
  friend class Exact;

  Exact() noexcept = default;

  [[nodiscard]] int high() const noexcept { return low_ + static_cast<int>(size_); }

  /// The word of weight 2^(64·`place`).
  [[nodiscard]] Word at(int place) const noexcept {
    const auto index = static_cast<std::size_t>(place - low_);
    return index < size_ ? words_[index] : 0;
  }

  /// Words come least significant first. Zeros at the low end are not stored.
  void append(Word word) noexcept {
    if (size_ == 0 && word == 0) {
      ++low_;
    } else {
      assert(size_ < words_.size());
      words_[size_++] = word;
    }
  }

  void trim() noexcept {
    while (size_ > 0 && words_[size_ - 1] == 0) --size_;
    if (size_ == 0) low_ = 0;
  }

  /// This plus the magnitude of `other` with the given sign.
  [[nodiscard]] Exact sum(const Exact& other, bool other_negative) const noexcept {
    const int low = std::min(low_, other.low_);
    int top = std::max(high(), other.high()) - 1;
    Exact result;
    result.low_ = low;
    Word carry = 0;
    if (negative_ == other_negative) {
      result.negative_ = negative_;
      for (int i = low; i <= top; ++i) result.append(add_with_carry(at(i), other.at(i), carry));
      if (carry != 0) result.append(carry);
    } else {
      while (top >= low && at(top) == other.at(top)) --top;
      const bool other_wins = at(top) < other.at(top);
      const Exact& larger = other_wins ? other : *this;
      const Exact& smaller = other_wins ? *this : other;
      result.negative_ = other_wins ? other_negative : negative_;
      for (int i = low; i <= top; ++i) {
        result.append(subtract_with_borrow(larger.at(i), smaller.at(i), carry));
      }
    }
    result.trim();
    return result;
  }

  // ±Σ words_[i]·2^(64·(low_ + i)). Clearing the words past size_ would cost more than the sums.
  bool negative_ = false;
  int low_ = 0;
  std::size_t size_ = 0;
  std::array<Word, std::size_t{words_per_degree} * Degree> words_;
};

template <int Degree>
Sign sign_of(const Exact<Degree>& a) noexcept {
  return a.sign();
}

}  // namespace segcircle::detail
