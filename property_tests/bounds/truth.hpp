// The reference's fractions, as a kind of number that the library's formulas can take.
#pragma once

#include <memory>

#include "exact/rounding.hpp"
#include "segcircle/detail/arithmetic/sign.hpp"

namespace segcircle::test {

/// `plain` + `times_root`·√`radicand`. A formula takes one root, so all its numbers share that.
struct Truth {
  reference::Fraction plain{0}, times_root{0};
  std::shared_ptr<const reference::Fraction> radicand{};

  friend Truth operator-(const Truth& a) { return {-a.plain, -a.times_root, a.radicand}; }
  friend Truth operator-(const Truth& a, const Truth& b) { return a + -b; }

  friend Truth operator+(const Truth& a, const Truth& b) {
    return {a.plain + b.plain, a.times_root + b.times_root, a.radicand ? a.radicand : b.radicand};
  }

  friend Truth operator*(const Truth& a, const Truth& b) {
    if (!a.radicand) return {a.plain * b.plain, a.plain * b.times_root, b.radicand};
    return {a.plain * b.plain + a.times_root * b.times_root * *a.radicand,
            a.plain * b.times_root + a.times_root * b.plain, a.radicand};
  }
};

struct AsTruth {
  Truth operator()(double input) const { return {reference::Fraction(input)}; }
};

inline Truth complement(const Truth& a) { return AsTruth()(1) - a; }

inline double nearest_to(const Truth& a) {
  if (!a.radicand) return reference::nearest_double(a.plain);
  return reference::SquareRoot(*a.radicand).nearest_double(a.plain, a.times_root);
}

// The rest are for numbers with no root in them.

inline detail::Sign sign_of(const Truth& a) {
  return static_cast<detail::Sign>(a.plain.sign() + 1);
}

inline bool has_root(const Truth& a) { return a.plain.sign() >= 0; }
inline bool has_reciprocal(const Truth& a) { return a.plain.sign() > 0; }

inline Truth square_root(const Truth& a, bool negative) {
  return {reference::Fraction(0), reference::Fraction(negative ? -1 : 1),
          std::make_shared<const reference::Fraction>(a.plain)};
}

inline Truth reciprocal(const Truth& a) { return {reference::Fraction(1) / a.plain}; }

}  // namespace segcircle::test
