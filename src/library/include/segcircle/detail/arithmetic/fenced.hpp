// Arithmetic that is done as written, one rounding an operation, under any compiler flags.
#pragma once

#include <algorithm>
#include <cstdint>

#include "segcircle/detail/arithmetic/bits.hpp"
#include "segcircle/detail/arithmetic/compiler.hpp"

namespace segcircle::detail {

/// A double whose history the optimiser cannot see, so it can neither fuse nor reorder across it.
class Fenced {
 public:
  SEGCIRCLE_INLINE Fenced() noexcept : Fenced(0) {}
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

/// Of any accuracy, since a caller's flags may turn a division into an estimate.
SEGCIRCLE_INLINE Fenced rough_quotient(Fenced a, Fenced b) noexcept {
  return a * Fenced(1 / b.value());
}

#if defined(SEGCIRCLE_FENCE) && (defined(__FMA__) || defined(__ARM_FEATURE_FMA))
#define SEGCIRCLE_FUSED_FILTER

// Where the caller's own code may fuse, the filter does. That only saves a rounding.

SEGCIRCLE_INLINE Fenced multiply_add(Fenced a, Fenced b, Fenced c) noexcept {
  return Fenced(__builtin_fma(a.value(), b.value(), c.value()));
}
SEGCIRCLE_INLINE Fenced multiply_subtract(Fenced a, Fenced b, Fenced c) noexcept {
  return Fenced(__builtin_fma(a.value(), b.value(), -c.value()));
}
SEGCIRCLE_INLINE Fenced twice_less(Fenced a, Fenced b) noexcept {
  return multiply_subtract(a, Fenced(2), b);
}

#endif

#ifdef SEGCIRCLE_FENCE

/// Two fenced doubles in one register, so that they share each instruction.
class FencedPair {
 public:
  using Lanes [[gnu::vector_size(16)]] = double;
  using Bits [[gnu::vector_size(16)]] = Word;

  SEGCIRCLE_INLINE explicit FencedPair(Lanes lanes) noexcept : lanes_(lanes) {
    SEGCIRCLE_FENCE(lanes_);
  }
  SEGCIRCLE_INLINE FencedPair(double x, double y) noexcept : FencedPair(Lanes{x, y}) {}
  SEGCIRCLE_INLINE explicit FencedPair(double both) noexcept : FencedPair(both, both) {}
  SEGCIRCLE_INLINE FencedPair() noexcept : FencedPair(0, 0) {}

  [[nodiscard]] SEGCIRCLE_INLINE Lanes lanes() const noexcept { return lanes_; }
  [[nodiscard]] SEGCIRCLE_INLINE double x() const noexcept { return lanes_[0]; }
  [[nodiscard]] SEGCIRCLE_INLINE double y() const noexcept { return lanes_[1]; }

  SEGCIRCLE_INLINE FencedPair operator+(FencedPair b) const noexcept {
    return FencedPair(lanes_ + b.lanes_);
  }
  SEGCIRCLE_INLINE FencedPair operator-(FencedPair b) const noexcept {
    return FencedPair(lanes_ - b.lanes_);
  }
  SEGCIRCLE_INLINE FencedPair operator*(FencedPair b) const noexcept {
    return FencedPair(lanes_ * b.lanes_);
  }

  /// With these bits of each lane kept, and then those flipped.
  [[nodiscard]] SEGCIRCLE_INLINE FencedPair masked(Word keep_x, Word keep_y, Word flip_x,
                                                   Word flip_y) const noexcept {
    return FencedPair(
        reinterpret_cast<Lanes>((bits() & Bits{keep_x, keep_y}) ^ Bits{flip_x, flip_y}));
  }

  SEGCIRCLE_INLINE FencedPair operator^(FencedPair b) const noexcept {
    return FencedPair(reinterpret_cast<Lanes>(bits() ^ b.bits()));
  }
  SEGCIRCLE_INLINE FencedPair operator|(FencedPair b) const noexcept {
    return FencedPair(reinterpret_cast<Lanes>(bits() | b.bits()));
  }

  /// Zero in the other lanes.
  [[nodiscard]] SEGCIRCLE_INLINE FencedPair where_below(FencedPair limit) const noexcept {
    const auto below = reinterpret_cast<Bits>(lanes_ < limit.lanes_);
    return FencedPair(reinterpret_cast<Lanes>(bits() & below));
  }

  /// The greater, for lanes that have only an exponent's bits. No mode or flag affects it.
  [[nodiscard]] SEGCIRCLE_INLINE FencedPair with_greater_exponent(FencedPair b) const noexcept {
    using Quarters [[gnu::vector_size(16)]] = std::int16_t;
    const auto left = reinterpret_cast<Quarters>(lanes_);
    const auto right = reinterpret_cast<Quarters>(b.lanes_);
    return FencedPair(reinterpret_cast<Lanes>(left > right ? left : right));
  }

 private:
  [[nodiscard]] SEGCIRCLE_INLINE Bits bits() const noexcept {
    return reinterpret_cast<Bits>(lanes_);
  }

  Lanes lanes_;
};

#else

class FencedPair {
 public:
  FencedPair(double x, double y) noexcept : x_(x), y_(y) {}
  explicit FencedPair(double both) noexcept : FencedPair(both, both) {}
  FencedPair() noexcept = default;

  [[nodiscard]] double x() const noexcept { return x_.value(); }
  [[nodiscard]] double y() const noexcept { return y_.value(); }

  FencedPair operator+(FencedPair b) const noexcept { return {x_ + b.x_, y_ + b.y_}; }
  FencedPair operator-(FencedPair b) const noexcept { return {x_ - b.x_, y_ - b.y_}; }
  FencedPair operator*(FencedPair b) const noexcept { return {x_ * b.x_, y_ * b.y_}; }

  [[nodiscard]] FencedPair masked(Word keep_x, Word keep_y, Word flip_x,
                                  Word flip_y) const noexcept {
    return {from_bits((bits_of(x()) & keep_x) ^ flip_x),
            from_bits((bits_of(y()) & keep_y) ^ flip_y)};
  }

  FencedPair operator^(FencedPair b) const noexcept {
    return masked(~Word{0}, ~Word{0}, bits_of(b.x()), bits_of(b.y()));
  }
  FencedPair operator|(FencedPair b) const noexcept {
    return masked(~bits_of(b.x()), ~bits_of(b.y()), bits_of(b.x()), bits_of(b.y()));
  }

  [[nodiscard]] FencedPair where_below(FencedPair limit) const noexcept {
    return masked(x() < limit.x() ? ~Word{0} : 0, y() < limit.y() ? ~Word{0} : 0, 0, 0);
  }

  [[nodiscard]] FencedPair with_greater_exponent(FencedPair b) const noexcept {
    return {from_bits(larger(bits_of(x()), bits_of(b.x()))),
            from_bits(larger(bits_of(y()), bits_of(b.y())))};
  }

 private:
  FencedPair(Fenced x, Fenced y) noexcept : x_(x), y_(y) {}

  Fenced x_, y_;
};

#endif

SEGCIRCLE_INLINE FencedPair lesser(FencedPair a, FencedPair b) noexcept {
#if defined(SEGCIRCLE_FENCE) && defined(__SSE2__)
  return FencedPair(__builtin_ia32_minpd(a.lanes(), b.lanes()));
#else
  return {a.x() < b.x() ? a.x() : b.x(), a.y() < b.y() ? a.y() : b.y()};
#endif
}

SEGCIRCLE_INLINE FencedPair greater(FencedPair a, FencedPair b) noexcept {
#if defined(SEGCIRCLE_FENCE) && defined(__SSE2__)
  return FencedPair(__builtin_ia32_maxpd(a.lanes(), b.lanes()));
#else
  return {a.x() > b.x() ? a.x() : b.x(), a.y() > b.y() ? a.y() : b.y()};
#endif
}

SEGCIRCLE_INLINE FencedPair absolute(FencedPair a) noexcept {
  return a.masked(~sign_bit, ~sign_bit, 0, 0);
}

SEGCIRCLE_INLINE FencedPair operator-(FencedPair a) noexcept {
  return a.masked(~Word{0}, ~Word{0}, sign_bit, sign_bit);
}

SEGCIRCLE_INLINE FencedPair with_x_negated(FencedPair a) noexcept {
  return a.masked(~Word{0}, ~Word{0}, sign_bit, 0);
}

SEGCIRCLE_INLINE FencedPair swapped(FencedPair a) noexcept { return {a.y(), a.x()}; }

/// The sign bit of x, and above it that of y.
SEGCIRCLE_INLINE unsigned sign_bits(FencedPair a) noexcept {
#if defined(SEGCIRCLE_FENCE) && defined(__SSE2__)
  return static_cast<unsigned>(__builtin_ia32_movmskpd(a.lanes()));
#else
  return static_cast<unsigned>(bits_of(a.x()) >> 63 | bits_of(a.y()) >> 63 << 1);
#endif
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
