// Arithmetic that is done as written, one rounding an operation, under any compiler flags.
#pragma once

#include "segcircle/detail/bits.hpp"
#include "segcircle/detail/compiler.hpp"

namespace segcircle::detail {

/// A double whose history the optimiser cannot see, so it can neither fuse nor reorder across it.
class Fenced {
 public:
  SEGCIRCLE_INLINE explicit Fenced(double value) noexcept : value_(value) {
#ifdef SEGCIRCLE_DOUBLE_REGISTER
    __asm__("" : SEGCIRCLE_DOUBLE_REGISTER(value_));
#else
    const volatile double stored = value;
    value_ = stored;
#endif
  }

  [[nodiscard]] SEGCIRCLE_INLINE double value() const noexcept { return value_; }

 private:
  double value_;
};

SEGCIRCLE_INLINE Fenced operator+(Fenced a, Fenced b) noexcept {
  return Fenced(a.value() + b.value());
}
SEGCIRCLE_INLINE Fenced operator-(Fenced a, Fenced b) noexcept {
  return Fenced(a.value() - b.value());
}
SEGCIRCLE_INLINE Fenced operator*(Fenced a, Fenced b) noexcept {
  return Fenced(a.value() * b.value());
}
SEGCIRCLE_INLINE Fenced lesser(Fenced a, Fenced b) noexcept {
  return Fenced(a.value() < b.value() ? a.value() : b.value());
}
SEGCIRCLE_INLINE Fenced greater(Fenced a, Fenced b) noexcept {
  return Fenced(a.value() > b.value() ? a.value() : b.value());
}

#ifdef SEGCIRCLE_DOUBLE_REGISTER

/// Two fenced doubles in one register, so that x and y share each instruction.
class FencedVector {
 public:
  SEGCIRCLE_INLINE FencedVector(double x, double y) noexcept : FencedVector(Lanes{x, y}) {}

  SEGCIRCLE_INLINE FencedVector operator-(FencedVector other) const noexcept {
    return FencedVector(lanes_ - other.lanes_);
  }

  [[nodiscard]] SEGCIRCLE_INLINE Fenced dot(FencedVector other) const noexcept {
    const FencedVector terms(lanes_ * other.lanes_);
    return Fenced(terms.lanes_[0] + terms.lanes_[1]);
  }

 private:
  using Lanes [[gnu::vector_size(16)]] = double;

  SEGCIRCLE_INLINE explicit FencedVector(Lanes lanes) noexcept : lanes_(lanes) {
    __asm__("" : SEGCIRCLE_DOUBLE_REGISTER(lanes_));
  }

  Lanes lanes_;
};

#else

class FencedVector {
 public:
  FencedVector(double x, double y) noexcept : x_(x), y_(y) {}

  FencedVector operator-(FencedVector other) const noexcept {
    return {(x_ - other.x_).value(), (y_ - other.y_).value()};
  }

  [[nodiscard]] Fenced dot(FencedVector other) const noexcept {
    return x_ * other.x_ + y_ * other.y_;
  }

 private:
  Fenced x_, y_;
};

#endif

/// Whether operations keep 53 bits. A program can set the x87 unit to keep 24.
SEGCIRCLE_INLINE bool has_full_precision() noexcept {
#ifdef SEGCIRCLE_DOUBLE_REGISTER
  return true;
#else
  return (bits_of((Fenced(1) + Fenced(0x1p-52)).value()) & 1) != 0;
#endif
}

}  // namespace segcircle::detail
