// Stands in for the library's header of this name: each operation is written down, not done.
#pragma once

#include "segcircle/detail/arithmetic/bits.hpp"
#include "segcircle/detail/arithmetic/vectors.hpp"
#include "terms.hpp"

namespace segcircle::trace {

/// As in Syntax.v.
enum class Fusing { unfused, fused, unfused_batch };

inline Fusing& fusing() {
  static Fusing only = Fusing::unfused;
  return only;
}

}  // namespace segcircle::trace

namespace segcircle::detail {

class Fenced {
 public:
  Fenced() = default;
  explicit Fenced(double value) : value_(value) {}

  template <class... Operands>
  static Fenced of(const char* operation, Operands... operands) {
    return Fenced(trace::double_for(trace::applied(operation, operands.term()...)));
  }

  [[nodiscard]] double value() const { return value_; }
  [[nodiscard]] trace::Text term() const { return trace::term_in(value_); }

 private:
  double value_ = 0;
};

inline Fenced operator+(Fenced a, Fenced b) { return Fenced::of("Add", a, b); }
inline Fenced operator-(Fenced a, Fenced b) { return Fenced::of("Sub", a, b); }
inline Fenced operator*(Fenced a, Fenced b) { return Fenced::of("Mul", a, b); }
inline Fenced lesser(Fenced a, Fenced b) { return Fenced::of("Min", a, b); }
inline Fenced greater(Fenced a, Fenced b) { return Fenced::of("Max", a, b); }
inline Fenced rough_quotient(Fenced a, Fenced b) { return Fenced::of("Quotient", a, b); }

inline Fenced multiply_add(Fenced a, Fenced b, Fenced c) {
  if (trace::fusing() == trace::Fusing::fused) return Fenced::of("Fma", a, b, c);
  return multiply_add<Fenced>(a, b, c);
}

inline Fenced multiply_subtract(Fenced a, Fenced b, Fenced c) {
  if (trace::fusing() != trace::Fusing::fused) return multiply_subtract<Fenced>(a, b, c);
  return Fenced::of("Fma", a, b, Fenced::of("Neg", c));
}

template <class Number>
Number twice_less(const Number& a, const Number& b) noexcept;

inline Fenced twice_less(Fenced a, Fenced b) {
  if (trace::fusing() == trace::Fusing::unfused) return twice_less<Fenced>(a, b);
  return multiply_subtract(a, Fenced(2), b);
}

class FencedPair {
 public:
  FencedPair() = default;
  FencedPair(Fenced x, Fenced y) : x_(x), y_(y) {}
  FencedPair(double x, double y) : x_(x), y_(y) {}
  explicit FencedPair(double both) : FencedPair(both, both) {}

  [[nodiscard]] double x() const { return x_.value(); }
  [[nodiscard]] double y() const { return y_.value(); }

  FencedPair operator+(FencedPair b) const { return {x_ + b.x_, y_ + b.y_}; }
  FencedPair operator-(FencedPair b) const { return {x_ - b.x_, y_ - b.y_}; }
  FencedPair operator*(FencedPair b) const { return {x_ * b.x_, y_ * b.y_}; }

  [[nodiscard]] FencedPair masked(Word keep_x, Word keep_y, Word flip_x, Word flip_y) const {
    return {masked(x_, keep_x, flip_x), masked(y_, keep_y, flip_y)};
  }

  FencedPair operator^(FencedPair b) const { return by_lane(b, std::bit_xor{}); }
  FencedPair operator|(FencedPair b) const { return by_lane(b, std::bit_or{}); }
  [[nodiscard]] FencedPair with_greater_exponent(FencedPair b) const {
    return by_lane(b, [](Word left, Word right) { return larger(left, right); });
  }

 private:
  /// A change of the sign alone stays a term.
  static Fenced masked(Fenced a, Word keep, Word flip) {
    if (((~keep | flip) & ~sign_bit) != 0)
      return Fenced(from_bits((bits_of(a.value()) & keep) ^ flip));
    if (keep == ~sign_bit) a = Fenced::of("Abs", a);
    return flip == sign_bit ? Fenced::of("Neg", a) : a;
  }

  template <class Operation>
  [[nodiscard]] FencedPair by_lane(FencedPair b, Operation operation) const {
    return {from_bits(operation(bits_of(x()), bits_of(b.x()))),
            from_bits(operation(bits_of(y()), bits_of(b.y())))};
  }

  Fenced x_, y_;
};

inline FencedPair absolute(FencedPair a) { return a.masked(~sign_bit, ~sign_bit, 0, 0); }
inline FencedPair with_x_negated(FencedPair a) { return a.masked(~Word{0}, ~Word{0}, sign_bit, 0); }
inline FencedPair swapped(FencedPair a) { return {a.y(), a.x()}; }

inline unsigned sign_bits(FencedPair a) {
  const unsigned low = (bits_of(a.x()) & sign_bit) != 0 ? 1 : 0;
  return (bits_of(a.y()) & sign_bit) != 0 ? low + 2 : low;
}

inline FencedPair lesser(FencedPair a, FencedPair b) {
  return {lesser(Fenced(a.x()), Fenced(b.x())), lesser(Fenced(a.y()), Fenced(b.y()))};
}
inline FencedPair greater(FencedPair a, FencedPair b) {
  return {greater(Fenced(a.x()), Fenced(b.x())), greater(Fenced(a.y()), Fenced(b.y()))};
}

inline bool has_full_precision() { return true; }

}  // namespace segcircle::detail
