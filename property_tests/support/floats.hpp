#pragma once

#include <algorithm>
#include <cmath>

namespace segcircle::test {

/// Without a cast, which an optimiser could drop here as well as in the code under test.
inline bool is_a_float(double number) {
  if (number == 0) return true;
  const int exponent = std::ilogb(number);
  const double units = std::ldexp(number, 23 - std::max(exponent, -126));
  return exponent < 128 && units == std::trunc(units);
}

}  // namespace segcircle::test
