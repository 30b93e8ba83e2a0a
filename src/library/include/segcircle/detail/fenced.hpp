// Arithmetic that is done as written, one rounding an operation, under any compiler flags.
#pragma once

#include "segcircle/detail/bits.hpp"
#include "segcircle/detail/compiler.hpp"

namespace segcircle::detail {

/// A double whose history the optimiser cannot see, so it can neither fuse nor reorder across it.
class Fenced {
 public:
  SEGCIRCLE_INLINE explicit Fenced(double value) noexcept : value_(value) {
#ifdef SEGCIRCLE_FENCE
    SEGCIRCLE_FENCE(value_);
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

#ifdef SEGCIRCLE_FENCE

/// Two fenced doubles in one register, so that x and y share each instruction.
class FencedVector {
 public:
  using Lanes [[gnu::vector_size(16)]] = double;

  SEGCIRCLE_INLINE explicit FencedVector(Lanes lanes) noexcept : lanes_(lanes) {
    SEGCIRCLE_FENCE(lanes_);
  }
  SEGCIRCLE_INLINE FencedVector(double x, double y) noexcept : FencedVector(Lanes{x, y}) {}

  [[nodiscard]] SEGCIRCLE_INLINE Lanes lanes() const noexcept { return lanes_; }
  [[nodiscard]] SEGCIRCLE_INLINE double x() const noexcept { return lanes_[0]; }
  [[nodiscard]] SEGCIRCLE_INLINE double y() const noexcept { return lanes_[1]; }

  SEGCIRCLE_INLINE FencedVector operator+(FencedVector b) const noexcept {
    return FencedVector(lanes_ + b.lanes_);
  }
  SEGCIRCLE_INLINE FencedVector operator-(FencedVector b) const noexcept {
    return FencedVector(lanes_ - b.lanes_);
  }
  SEGCIRCLE_INLINE FencedVector operator*(FencedVector b) const noexcept {
    return FencedVector(lanes_ * b.lanes_);
  }

 private:
  Lanes lanes_;
};

#else

class FencedVector {
 public:
  FencedVector(double x, double y) noexcept : x_(x), y_(y) {}

  [[nodiscard]] double x() const noexcept { return x_.value(); }
  [[nodiscard]] double y() const noexcept { return y_.value(); }

  FencedVector operator+(FencedVector b) const noexcept { return {x_ + b.x_, y_ + b.y_}; }
  FencedVector operator-(FencedVector b) const noexcept { return {x_ - b.x_, y_ - b.y_}; }
  FencedVector operator*(FencedVector b) const noexcept { return {x_ * b.x_, y_ * b.y_}; }

 private:
  FencedVector(Fenced x, Fenced y) noexcept : x_(x), y_(y) {}

  Fenced x_, y_;
};

#endif

SEGCIRCLE_INLINE Fenced dot(FencedVector a, FencedVector b) noexcept {
  const FencedVector terms = a * b;
  return Fenced(terms.x() + terms.y());
}

/// Whether operations keep 53 bits. A program can set the x87 unit to keep 24.
SEGCIRCLE_INLINE bool has_full_precision() noexcept {
#ifdef SEGCIRCLE_FENCE
  return true;
#else
  return (bits_of((Fenced(1) + Fenced(0x1p-52)).value()) & 1) != 0;
#endif
}

}  // namespace segcircle::detail
