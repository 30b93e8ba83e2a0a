// Exact sums and products of doubles, on the stack. The type carries a bound, which fixes the
// capacity: see "The exact stage" in docs/error-analysis.md. The work done depends only on the span
// of the bits that are set.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>

#include "segcircle/detail/arithmetic/long_numbers.hpp"
#include "segcircle/detail/arithmetic/sign.hpp"

namespace segcircle::detail {

/// Every double, and every midpoint of two, is a multiple of 2⁻¹⁰⁷⁵, and far below 2¹⁰⁷⁵.
inline constexpr int double_bits = 1075;

/// A product may write one word more than it keeps.
constexpr std::size_t capacity_for(std::size_t bits) noexcept {
#ifdef SEGCIRCLE_DETAIL_SMALL
  // With few sizes, an operation's many instances compile alike, and become one.
  constexpr std::size_t step = std::size_t{16} * double_bits;
  bits = (bits + step - 1) / step * step;
#endif
  return 2 * ((bits + word_bits - 1) / word_bits) + 1;
}

/// A multiple of 2^−`Bits`, of magnitude below 2^`Bits`.
template <int Bits>
struct Exact {
  Extent extent;
  std::array<Word, capacity_for(Bits)> words;

  // Zero. Clearing or copying the words that are not in use would cost more than the arithmetic.
  inline Exact() noexcept { words[0] = 0; }
  inline Exact(const Exact& other) noexcept { copy(other); }
  Exact& operator=(const Exact&) = delete;
  ~Exact() = default;

  template <int Fewer>
  inline Exact(const Exact<Fewer>& other) noexcept {
    static_assert(Fewer < Bits, "it could overflow");
    copy(other);
  }

 private:
  template <int Other>
  inline void copy(const Exact<Other>& other) noexcept {
    extent = copy_words(other.extent, other.words.data(), words.data());
  }
};

inline Exact<double_bits> exact_of(const Parts& parts) noexcept {
  constexpr int lowest = -(double_bits / word_bits + 1);
  const int position = parts.exponent - word_bits * lowest;
  const auto [lower, upper] = multiply_words(parts.significand, Word{1} << (position % word_bits));
  Exact<double_bits> result;
  result.words[0] = lower != 0 ? lower : upper;
  result.words[1] = upper;
  result.extent = {position / word_bits + lowest + int{lower == 0},
                   int{lower != 0} + int{upper != 0}, parts.negative};
  return result;
}

inline Exact<double_bits> exact_of(double value) noexcept { return exact_of(parts_of(value)); }

struct AsExact {
  inline Exact<double_bits> operator()(double input) const noexcept { return exact_of(input); }
};

/// ±1.
inline Exact<1> exact_one(bool negative = false) noexcept {
  Exact<1> one;
  one.words[0] = 1;
  one.extent = {0, 1, negative};
  return one;
}

template <int Bits>
inline Sign sign_of(const Exact<Bits>& a) noexcept {
  if (a.extent.size == 0) return Sign::zero;
  return a.extent.negative ? Sign::negative : Sign::positive;
}

inline Extent opposite(const Extent& a) noexcept { return {a.low, a.size, !a.negative}; }

template <int Bits, int A, int B, class Operation>
inline Exact<Bits> combined(Operation operation, const Exact<A>& a, const Exact<B>& b,
                            Extent b_extent) noexcept {
  Exact<Bits> result;
  result.extent =
      operation(a.extent, a.words.data(), b_extent, b.words.data(), result.words.data());
  assert(static_cast<std::size_t>(result.extent.size) < result.words.size());
  return result;
}

template <int A, int B>
inline auto operator+(const Exact<A>& a, const Exact<B>& b) noexcept {
  return combined<larger(A, B) + 1>(long_sum, a, b, b.extent);
}

template <int A, int B>
inline auto operator-(const Exact<A>& a, const Exact<B>& b) noexcept {
  return combined<larger(A, B) + 1>(long_sum, a, b, opposite(b.extent));
}

template <int A, int B>
inline auto operator*(const Exact<A>& a, const Exact<B>& b) noexcept {
  return combined<A + B>(long_product, a, b, b.extent);
}

template <int Bits>
inline Exact<Bits> operator-(const Exact<Bits>& a) noexcept {
  Exact<Bits> result = a;
  result.extent = opposite(a.extent);
  return result;
}

}  // namespace segcircle::detail
