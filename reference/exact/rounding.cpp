#include "rounding.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace segcircle::reference {
namespace {

/// Within 1 of log₂ |value|.
int exponent_of(const Fraction& value) {
  return static_cast<int>(msb(abs(value.numerator))) - static_cast<int>(msb(value.denominator)) +
         value.exponent;
}

struct Division {
  Integer whole;
  bool is_exact;
};

/// |value| / 2^`unit`, rounded down.
Division in_units(const Fraction& value, int unit) {
  const int shift = value.exponent - unit;
  Integer whole;
  Integer rest;
  divide_qr(abs(value.numerator) << std::max(shift, 0), value.denominator << std::max(-shift, 0),
            whole, rest);
  return {whole, rest == 0};
}

/// Newton's method, from above. Boost's own finds one bit at a time.
Integer floor_of_root(const Integer& square) {
  Integer root = Integer(1) << (msb(square) / 2 + 1);
  for (Integer next = (root + square / root) / 2; next < root; next = (root + square / root) / 2)
    root = next;
  return root;
}

}  // namespace

double nearest_double(const Fraction& value) {
  if (value.sign() == 0) return 0;
  // Count in half ulps: 54 bits, or fewer among the subnormals.
  int half_ulp = std::max(exponent_of(value) - 54, -1075);
  Division halves = in_units(value, half_ulp);
  if (halves.whole >> 54 != 0) halves = in_units(value, ++half_ulp);
  auto ulps = static_cast<std::uint64_t>(halves.whole >> 1);
  if (bit_test(halves.whole, 0) && (!halves.is_exact || ulps % 2 == 1)) ++ulps;
  return ulps == 0 ? 0 : value.sign() * std::ldexp(static_cast<double>(ulps), half_ulp + 1);
}

SquareRoot::SquareRoot(Fraction square) : square_(std::move(square)) {
  if (square_.sign() > 0) enclose(100);
}

void SquareRoot::enclose(int bits) {
  const int unit = exponent_of(square_) / 2 - bits;
  const Integer root = floor_of_root(in_units(square_, 2 * unit).whole);
  lower_ = {root, 1, unit};
  upper_ = {root + 1, 1, unit};
  bits_ = bits;
}

void SquareRoot::close_if_rational() {
  const int odd = square_.exponent & 1;
  const Fraction root(floor_of_root(square_.numerator * square_.denominator << odd),
                      square_.denominator, (square_.exponent - odd) / 2);
  if (root * root == square_) lower_ = upper_ = root;
}

double SquareRoot::nearest_double(const Fraction& u, const Fraction& v) {
  // With an irrational root the sum is no midpoint, so the two ends come to round alike.
  for (bool may_be_rational = true;; may_be_rational = false) {
    const double one_end = reference::nearest_double(u + v * lower_);
    if (one_end == reference::nearest_double(u + v * upper_)) return one_end;
    enclose(4 * bits_);
    if (may_be_rational) close_if_rational();
  }
}

}  // namespace segcircle::reference
