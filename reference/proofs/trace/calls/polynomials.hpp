// The numbers of the three stages that work in words. Each is only its polynomial, and its sign is
// a step of the program.
#pragma once

#include <stdexcept>

#include "segcircle/detail/arithmetic/bits.hpp"
#include "segcircle/detail/arithmetic/sign.hpp"

namespace segcircle::detail {

inline constexpr int word_bits = 64;

struct Polynomial {
  trace::Text text = "Zero";
  trace::Text stage{};  ///< The step that takes its sign. A zero has none.

  Polynomial() = default;
  Polynomial(trace::Text own, trace::Text of) : text(std::move(own)), stage(std::move(of)) {}

  static Polynomial of(const char* name, const Polynomial& a, const Polynomial& b) {
    if (!b.stage.empty() && a.stage != b.stage) throw std::logic_error("two stages are mixed");
    return {trace::applied(name, a.text, b.text), a.stage};
  }
};

inline Polynomial operator+(const Polynomial& a, const Polynomial& b) {
  return Polynomial::of("Add", a, b);
}
inline Polynomial operator-(const Polynomial& a, const Polynomial& b) {
  return Polynomial::of("Sub", a, b);
}
inline Polynomial operator*(const Polynomial& a, const Polynomial& b) {
  return Polynomial::of("Mul", a, b);
}

template <std::derived_from<Polynomial> Number>
Polynomial square(const Number& a) {
  return {trace::applied("Square", a.text), a.stage};
}

inline Sign sign_of(const Polynomial& a) {
  return trace::Explorer::result_of<Sign>(trace::applied(a.stage, a.text));
}

using Interval = Polynomial;

inline Interval interval_of(double input) { return {trace::term_in(input), "InIntervals"}; }

struct AsExact {
  Polynomial operator()(double input) const { return {trace::term_in(input), "Exactly"}; }
};

template <int Bits>
struct Fixed : Polynomial {
  Fixed() = default;

  /// From the whole part of an input times a factor. The lane beside a radius holds 0, and is
  /// dropped.
  Fixed(std::initializer_list<Word> words) {
    const trace::Text steps = words.begin()->text(), head = "(Mul ";
    const std::size_t factor = steps.find(' ' + head);
    if (!steps.starts_with(head) || factor == trace::Text::npos)
      throw std::logic_error("not a grid: " + steps);
    text = steps.substr(head.size(), factor - head.size());
    stage = "OnGrid " + std::to_string(Bits) + steps.substr(factor, steps.size() - factor - 1);
  }
};

}  // namespace segcircle::detail
