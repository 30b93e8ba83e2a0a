// Stands in for the library's header of this name, with a word of three bits. So few numbers fit in
// a few such words that a test can try them all.
#pragma once

#include <array>
#include <compare>

#include "segcircle/detail/arithmetic/sign.hpp"

namespace segcircle::detail {

inline constexpr int word_bits = 3;
inline constexpr int word_base = 1 << word_bits;

constexpr int smaller(int a, int b) { return a < b ? a : b; }
constexpr int larger(int a, int b) { return a < b ? b : a; }

/// It wraps round, as an unsigned integer does.
class Word {
 public:
  Word() = default;
  Word(int value) : value_(value & (word_base - 1)) {}

  [[nodiscard]] int value() const { return value_; }
  [[nodiscard]] int as_signed() const {
    return value_ < word_base / 2 ? value_ : value_ - word_base;
  }
  explicit operator Sign() const { return static_cast<Sign>(value_); }

  friend Word operator+(Word a, Word b) { return a.value_ + b.value_; }
  friend Word operator-(Word a, Word b) { return a.value_ - b.value_; }
  friend Word operator*(Word a, Word b) { return a.value_ * b.value_; }
  friend Word operator&(Word a, Word b) { return a.value_ & b.value_; }
  friend Word operator^(Word a, Word b) { return a.value_ ^ b.value_; }
  friend Word operator~(Word a) { return ~a.value_; }
  friend Word operator>>(Word a, int shift) { return a.value_ >> shift; }
  Word& operator|=(Word b) { return *this = value_ | b.value_; }
  friend std::strong_ordering operator<=>(Word a, Word b) = default;

 private:
  int value_ = 0;
};

struct TwoWords {
  Word low, high;
};

inline TwoWords in_two_words(int value) { return {value, value >> word_bits}; }

inline TwoWords multiply_words(Word a, Word b, Word c = 0, Word d = 0) {
  return in_two_words(a.value() * b.value() + c.value() + d.value());
}

inline TwoWords multiply_signed(Word a, Word b) {
  return in_two_words(a.as_signed() * b.as_signed());
}

inline Word add_with_carry(Word a, Word b, Word& carry) {
  const TwoWords sum = in_two_words(a.value() + b.value() + carry.value());
  carry = sum.high;
  return sum.low;
}

inline Word subtract_with_borrow(Word a, Word b, Word& borrow) {
  const int difference = a.value() - b.value() - borrow.value();
  borrow = difference < 0 ? 1 : 0;
  return difference;
}

}  // namespace segcircle::detail
