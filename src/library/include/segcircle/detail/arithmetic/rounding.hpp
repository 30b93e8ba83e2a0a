// Rounds (α + β√γ) / δ exactly: see "Exact rounding" in docs/error-analysis.md.
#pragma once

#include <algorithm>
#include <cmath>

#include "segcircle/detail/arithmetic/bits.hpp"
#include "segcircle/detail/arithmetic/exact.hpp"

namespace segcircle::detail {

/// (α + β√γ) / δ with δ > 0, where α has at most this degree in the inputs. A few such types hold
/// the numbers of every formula, so that few functions round and compare them all.
template <int Degree>
struct ExactValue {
  using Numerator = Exact<Degree * double_bits + 64>;
  using RootTerm = Radical<Exact<2 * Degree * double_bits + 128>>;
  using Denominator = Exact<(Degree - 1) * double_bits + 64>;

  Numerator alpha;
  RootTerm root;
  Denominator delta;
};

/// About `significand`·2^`exponent`.
struct Rough {
  double significand;
  int exponent;
};

/// The magnitude, with a significand from 1 to 2⁶⁴. Not for zero.
template <int Bits>
Rough rough(const Exact<Bits>& a) noexcept {
  const Word* const top = a.words.data() + a.extent.size - 1;
  const double next = a.extent.size > 1 ? static_cast<double>(top[-1]) : 0;
  const double leading = static_cast<double>(*top) + next * 0x1p-64;
  return {leading, word_bits * (a.extent.high() - 1)};
}

inline Rough operator/(const Rough& a, const Rough& b) noexcept {
  const double quotient = a.significand / b.significand;
  return {quotient, a.exponent - b.exponent};
}

/// |α| + |β√γ|, for terms that are not both zero.
template <class Numerator, class RootTerm>
Rough rough_sum(const Numerator& alpha, const RootTerm& root) noexcept {
  if (root.sign == Sign::zero) return rough(alpha);
  const Rough squared = rough(root.square);
  const Rough second{std::sqrt(squared.significand), squared.exponent / 2};
  if (sign_of(alpha) == Sign::zero) return second;
  const Rough first = rough(alpha);
  const int exponent = larger(first.exponent, second.exponent);
  const auto aligned = [exponent](const Rough& term) -> double {
    return term.significand * power_of_two(larger(term.exponent - exponent, -200));
  };
  const double sum = aligned(first) + aligned(second);
  return {sum, exponent};
}

struct SignAndSize {
  Sign sign;
  Rough size;
};

/// Of α + β√γ. Terms that pull apart would cancel, but their sum is (α² − β²γ) / (α − β√γ).
template <class Numerator, class RootTerm>
SignAndSize measure(const Numerator& alpha, const RootTerm& root) noexcept {
  const Sign first = sign_of(alpha);
  if (first != opposite(root.sign)) {
    return {first == Sign::zero ? root.sign : first, rough_sum(alpha, root)};
  }
  const auto excess = root.square - square(alpha);
  if (sign_of(excess) == Sign::zero) return {Sign::zero, {}};
  return {excess.extent.negative ? first : root.sign, rough(excess) / rough_sum(alpha, root)};
}

/// The least bit pattern of a magnitude that `is_below` the value no more, searched outward from
/// `guess`. A poor guess costs only time.
template <class IsBelow>
Word first_not_below(const Rough& guess, IsBelow is_below) noexcept {
  constexpr auto infinity = static_cast<std::int64_t>(infinity_bits);
  const std::int64_t shift = std::clamp(guess.exponent, -1500, 1500) * (std::int64_t{1} << 52);
  const auto start = static_cast<std::int64_t>(bits_of(guess.significand));
  std::int64_t probe = shift > infinity - start ? infinity : start + shift;
  std::int64_t below = -1;
  std::int64_t above = infinity;
  for (std::int64_t step = 1; above - below > 1; step += smaller(step, infinity - step)) {
    probe = std::clamp(probe, below + 1, above - 1);
    const bool go_up = is_below(static_cast<Word>(probe));
    (go_up ? below : above) = probe;
    const std::int64_t stride = smaller(step, (above - below) / 2);
    probe += go_up ? stride : -stride;
  }
  return static_cast<Word>(above);
}

/// A tie goes to the even double.
template <int Degree>
SEGCIRCLE_NOINLINE double nearest_double(const ExactValue<Degree>& value) noexcept {
  const auto& alpha = value.alpha;
  const auto& root = value.root;
  const auto& delta = value.delta;
  const SignAndSize sum = measure(alpha, root);
  if (sum.sign == Sign::zero) return 0;
  const bool negative = sum.sign == Sign::negative;
  const Word magnitude = first_not_below(sum.size / rough(delta), [&](Word bits) {
    const Parts below = parts_of_bits(bits);
    const auto midpoint = exact_of(Parts{negative, 2 * below.significand + 1, below.exponent - 1});
    const Sign beyond = sign_of_sum(alpha - midpoint * delta, root);
    return beyond == Sign::zero ? bits % 2 == 1 : beyond == sum.sign;
  });
  return from_bits(magnitude | (negative && magnitude != 0 ? sign_bit : 0));
}

/// The sign of a − b, though their roots differ: see "Ordering hits" in docs/error-analysis.md.
template <int Degree>
SEGCIRCLE_NOINLINE Sign compare(const ExactValue<Degree>& a, const ExactValue<Degree>& b) noexcept {
  // Over one denominator, it is (lead + first) − second.
  const auto scaled = [](const auto& root, const auto& factor) {
    return Radical<decltype(root.square * square(factor))>{root.sign, root.square * square(factor)};
  };
  const auto lead = a.alpha * b.delta - b.alpha * a.delta;
  const auto first = scaled(a.root, b.delta);
  const auto second = scaled(b.root, a.delta);
  const Sign left = sign_of_sum(lead, first);
  if (left == Sign::zero) return opposite(second.sign);
  if (left != second.sign) return left;
  // The two sides have one sign, so compare their squares.
  auto middle = radical(doubled(lead), first.square);
  middle.sign = product_of(middle.sign, first.sign);
  const Sign excess = sign_of_sum(square(lead) + first.square - second.square, middle);
  return left == Sign::positive ? excess : opposite(excess);
}

}  // namespace segcircle::detail
