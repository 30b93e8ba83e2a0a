// From exact numbers to the nearest doubles, by long division and integer square roots.
#pragma once

#include <vector>

#include "fraction.hpp"

namespace segcircle::reference {

/// A tie goes to the even double, and zero is +0.
double nearest_double(const Fraction& value);

/// The square root of a fraction, enclosed as tightly as need be.
class SquareRoot {
 public:
  explicit SquareRoot(Fraction square);

  /// The nearest double to u + v·√square.
  [[nodiscard]] double nearest_double(const Fraction& u, const Fraction& v);

 private:
  void enclose(int bits);
  void close_if_rational();

  Fraction square_;
  Fraction lower_{0}, upper_{0};
  int bits_ = 0;
};

/// A fraction, plus any number of terms v·√square.
class RootSum {
 public:
  explicit RootSum(Fraction rational) : rational_(std::move(rational)) {}
  static RootSum root(const Fraction& v, const Fraction& square);

  friend RootSum operator+(RootSum a, const RootSum& b);
  friend RootSum operator*(const Fraction& k, RootSum a);
  friend RootSum operator-(const RootSum& a, const RootSum& b) { return a + Fraction(-1) * b; }

  [[nodiscard]] int sign() const;
  [[nodiscard]] double nearest_double() const;

 private:
  struct Term {
    Fraction v, square;
  };

  [[nodiscard]] RootSum reduced() const;
  template <class Read>
  auto read_when_sure(Read read) const;

  Fraction rational_;
  std::vector<Term> terms_;
};

}  // namespace segcircle::reference
