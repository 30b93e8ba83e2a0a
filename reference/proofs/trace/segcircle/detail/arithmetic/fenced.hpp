// Stands in for the library's header of this name: each operation is written down, not done.
#pragma once

#include <stdexcept>

#include "segcircle/detail/arithmetic/vectors.hpp"
#include "terms.hpp"

namespace segcircle::trace {

/// As in Syntax.v.
enum class Fusing { unfused, fused, unfused_batch };

struct Machine {
  Fusing fusing = Fusing::unfused;
  std::vector<double> reads;  ///< The numbers whose bits were looked at.

  [[nodiscard]] Text read_ago(std::size_t count) const {
    return term_in(reads.at(reads.size() - count));
  }
};

inline Machine& machine() {
  static Machine only;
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

  [[nodiscard]] double value() const { return trace::machine().reads.emplace_back(value_); }
  [[nodiscard]] trace::Text term() const { return trace::term_in(value_); }

 private:
  double value_ = 0;
};

inline Fenced operator+(Fenced a, Fenced b) { return Fenced::of("Add", a, b); }
inline Fenced operator-(Fenced a, Fenced b) { return Fenced::of("Sub", a, b); }
inline Fenced operator*(Fenced a, Fenced b) { return Fenced::of("Mul", a, b); }
inline Fenced lesser(Fenced a, Fenced b) { return Fenced::of("Min", a, b); }
inline Fenced greater(Fenced a, Fenced b) { return Fenced::of("Max", a, b); }

inline Fenced multiply_add(Fenced a, Fenced b, Fenced c) {
  if (trace::machine().fusing == trace::Fusing::fused) return Fenced::of("Fma", a, b, c);
  return multiply_add<Fenced>(a, b, c);
}

inline Fenced multiply_subtract(Fenced a, Fenced b, Fenced c) {
  if (trace::machine().fusing != trace::Fusing::fused) return multiply_subtract<Fenced>(a, b, c);
  return Fenced::of("Fma", a, b, Fenced::of("Neg", c));
}

template <class Number>
Number twice_less(const Number& a, const Number& b) noexcept;

inline Fenced twice_less(Fenced a, Fenced b) {
  if (trace::machine().fusing == trace::Fusing::unfused) return twice_less<Fenced>(a, b);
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

 private:
  static Fenced masked(Fenced a, Word keep, Word flip) {
    if (((~keep | flip) & ~sign_bit) != 0) throw std::logic_error("only a sign can be masked");
    if (keep == ~sign_bit) a = Fenced::of("Abs", a);
    return flip == sign_bit ? Fenced::of("Neg", a) : a;
  }

  Fenced x_, y_;
};

inline FencedPair with_x_negated(FencedPair a) { return a.masked(~Word{0}, ~Word{0}, sign_bit, 0); }

inline bool has_full_precision() { return true; }

}  // namespace segcircle::detail
