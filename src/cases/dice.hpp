// Random numbers that are the same on every platform, which the standard distributions are not.
// C++ leaves the order of operands and arguments open: roll at most once in an expression, or
// between braces.
#pragma once

#include <cmath>
#include <cstdint>

#include "segcircle/types.hpp"

namespace segcircle::cases {

/// SplitMix64 (Steele, Lea and Flood, 2014), which costs nothing to seed for each case.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : state_(seed) {}

  std::uint64_t bits() {
    std::uint64_t z = state_ += 0x9e3779b97f4a7c15;
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
    z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
    return z ^ (z >> 31);
  }

  /// From `low` to `high`, both included.
  template <class Integer>
  Integer between(Integer low, Integer high) {
    return low + static_cast<Integer>(bits() % static_cast<std::uint64_t>(high - low + 1));
  }

  /// The same, as a double.
  double whole(std::int64_t low, std::int64_t high) {
    return static_cast<double>(between(low, high));
  }

  bool one_in(int count) { return between(1, count) == 1; }

  double sign() { return one_in(2) ? 1 : -1; }

  double real(double low, double high) {
    return low + (high - low) * (static_cast<double>(bits() >> 11) * 0x1p-53);
  }

  /// From 2^`low` up to 2^(`high` + 1), every exponent as likely.
  double magnitude(int low, int high) {
    const double significand = real(1, 2);
    return std::ldexp(significand, between(low, high));
  }

  /// Of length 1, up to rounding. Sine and cosine differ between platforms; a root does not.
  Vector direction() {
    while (true) {
      const Vector v{real(-1, 1), real(-1, 1)};
      const double length = std::sqrt(v.x * v.x + v.y * v.y);
      if (length > 0.25 && length < 1) return {v.x / length, v.y / length};
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace segcircle::cases
