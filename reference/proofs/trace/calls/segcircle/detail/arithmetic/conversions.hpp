// Stands in for the library's header of this name. A word is a constant, or else stands for what
// was done to make it, and each comparison of such a word is a fork.
#pragma once

#include <stdexcept>
#include <type_traits>
#include <utility>

#include "explorer.hpp"
#include "segcircle/detail/arithmetic/compiler.hpp"

namespace segcircle::detail {

class Word {
 public:
  constexpr Word() = default;
  template <class Integer, std::enable_if_t<std::is_integral_v<Integer>, int> = 0>
  constexpr Word(Integer bits) : bits_(static_cast<std::uint64_t>(bits)) {}

  [[nodiscard]] constexpr std::uint64_t pattern() const { return bits_; }
  [[nodiscard]] constexpr bool is_constant() const { return !trace::is_marked(bits_); }
  [[nodiscard]] trace::Text text() const {
    return is_constant() ? trace::applied("Literal", std::to_string(bits_)) : trace::text_in(bits_);
  }

  /// Only a sign may be made from a word that is no constant.
  template <class Target>
  constexpr explicit operator Target() const {
    if (is_constant()) return static_cast<Target>(bits_);
    if (!std::is_enum_v<Target>) throw std::logic_error("a word became a plain integer");
    int value = 0;
    while (value < 3 && *this != value) ++value;
    return static_cast<Target>(value);
  }

  friend constexpr Word operator~(Word a) { return a ^ ~std::uint64_t{0}; }
  friend constexpr Word operator&(Word a, Word b) { return of("And", a, b, a.bits_ & b.bits_); }
  friend constexpr Word operator|(Word a, Word b) { return of("Or", a, b, a.bits_ | b.bits_); }
  friend constexpr Word operator^(Word a, Word b) {
    return b.bits_ == 0 ? a : of("Xor", a, b, a.bits_ ^ b.bits_);
  }
  friend constexpr Word operator+(Word a, Word b) { return of("Plus", a, b, a.bits_ + b.bits_); }
  friend constexpr Word operator-(Word a, Word b) { return of("Minus", a, b, a.bits_ - b.bits_); }
  friend constexpr Word operator*(Word a, Word b) { return of("Times", a, b, a.bits_ * b.bits_); }
  friend constexpr Word operator<<(Word a, int b) { return of("ShiftLeft", a, b, a.bits_ << b); }
  friend constexpr Word operator>>(Word a, int b) { return of("ShiftRight", a, b, a.bits_ >> b); }
  /// In one order, so that both lanes of a scale come out as the same word.
  friend constexpr Word larger(Word a, Word b) {
    if (b.bits_ < a.bits_) std::swap(a, b);
    return of("Greater", a, b, b.bits_);
  }
  Word& operator|=(Word b) { return *this = *this | b; }

  friend constexpr bool operator==(Word a, Word b) {
    return test("Same", a, b, a.bits_ == b.bits_);
  }
  friend constexpr bool operator<(Word a, Word b) { return test("Below", a, b, a.bits_ < b.bits_); }
  friend constexpr bool operator>(Word a, Word b) { return b < a; }
  friend constexpr bool operator>=(Word a, Word b) { return !(a < b); }
  friend constexpr bool operator<=(Word a, Word b) { return !(b < a); }

 private:
  static constexpr Word of(const char* name, Word a, Word b, std::uint64_t of_constants) {
    if (a.is_constant() && b.is_constant()) return of_constants;
    return trace::pattern_for(trace::applied("Op", trace::Text(name), a.text(), b.text()));
  }

  static constexpr bool test(const char* name, Word a, Word b, bool of_constants) {
    if (a.is_constant() && b.is_constant()) return of_constants;
    return trace::Explorer::holds(trace::applied(name, a.text(), b.text()));
  }

  std::uint64_t bits_ = 0;
};

/// What the text of a double starts with, if it was made from a word.
inline const trace::Text made_from = "from ";

inline Word bits_of(double value) {
  const Word held = trace::pattern_of(value);
  if (held.is_constant()) return held;
  const trace::Text text = held.text();
  return trace::pattern_for(text.starts_with(made_from) ? text.substr(made_from.size())
                                                        : trace::applied("BitsOf", text));
}

inline double from_bits(Word bits) {
  return bits.is_constant() ? trace::double_with(bits.pattern())
                            : trace::double_for(made_from + bits.text());
}

/// It keeps the term, for `Fixed` to read.
inline Word truncated(double value) { return trace::pattern_for(trace::term_in(value)); }

}  // namespace segcircle::detail
