// Rationals that are never reduced. The reference's formulas are too short for common factors to
// pile up, and finding them is nearly all that Boost's own rationals cost.
#pragma once

#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>
#include <cmath>
#include <cstdint>
#include <utility>

namespace segcircle::reference {

using Integer = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<512>,
                                              boost::multiprecision::et_off>;

/// `numerator` / `denominator` · 2^`exponent`, with `denominator` > 0.
struct Fraction {
  Integer numerator;
  Integer denominator = 1;
  int exponent = 0;

  Fraction(Integer top, Integer bottom, int power_of_two)
      : numerator(std::move(top)), denominator(std::move(bottom)), exponent(power_of_two) {}

  explicit Fraction(int value) : numerator(value) {}

  explicit Fraction(double value) {
    numerator = static_cast<std::int64_t>(std::frexp(value, &exponent) * 0x1p53);
    exponent -= 53;
  }

  [[nodiscard]] int sign() const { return numerator.sign(); }

  friend Fraction operator-(const Fraction& a) { return {-a.numerator, a.denominator, a.exponent}; }

  friend Fraction operator+(const Fraction& a, const Fraction& b) {
    if (a.sign() == 0) return b;
    if (b.sign() == 0) return a;
    const int lower = std::min(a.exponent, b.exponent);
    const Integer left = a.numerator << (a.exponent - lower);
    const Integer right = b.numerator << (b.exponent - lower);
    if (a.denominator == b.denominator) return {left + right, a.denominator, lower};
    return {left * b.denominator + right * a.denominator, a.denominator * b.denominator, lower};
  }

  friend Fraction operator-(const Fraction& a, const Fraction& b) { return a + -b; }

  friend Fraction operator*(const Fraction& a, const Fraction& b) {
    return {a.numerator * b.numerator, a.denominator * b.denominator, a.exponent + b.exponent};
  }

  friend Fraction operator/(const Fraction& a, const Fraction& b) {
    return a * Fraction(b.denominator * b.sign(), abs(b.numerator), -b.exponent);
  }

  friend bool operator==(const Fraction& a, const Fraction& b) { return (a - b).sign() == 0; }
  friend bool operator<(const Fraction& a, const Fraction& b) { return (a - b).sign() < 0; }
};

}  // namespace segcircle::reference
