// From exact numbers to the nearest doubles, by long division and integer square roots.
#pragma once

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

}  // namespace segcircle::reference
