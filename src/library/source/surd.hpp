// Rounds (α + β√γ) / δ exactly: see "Exact rounding" in docs/derivation.md.
#pragma once

#include <algorithm>
#include <cmath>

#include "exact.hpp"
#include "segcircle/detail/bits.hpp"

namespace segcircle::detail {

inline Sign opposite(Sign sign) noexcept {
  if (sign == Sign::zero) return sign;
  return sign == Sign::positive ? Sign::negative : Sign::positive;
}

/// The term β√γ, as its sign and its square.
template <int Degree>
struct Radical {
  Sign sign;
  Exact<Degree> square;
};

template <int B, int G>
Radical<2 * B + G> radical(const Exact<B>& beta, const Exact<G>& gamma) noexcept {
  return {gamma.sign() == Sign::zero ? Sign::zero : beta.sign(), beta * beta * gamma};
}

/// The sign of α + β√γ. Only where the terms pull apart are their squares compared.
template <int A, int R>
Sign sign_of_sum(const Exact<A>& alpha, const Radical<R>& root) noexcept {
  if (root.sign == Sign::zero) return alpha.sign();
  if (alpha.sign() != opposite(root.sign)) return root.sign;
  const Sign excess = (root.square - alpha * alpha).sign();
  return root.sign == Sign::positive ? excess : opposite(excess);
}

inline Rough operator/(const Rough& a, const Rough& b) noexcept {
  const double quotient = a.significand / b.significand;
  return {quotient, a.exponent - b.exponent};
}

/// |α + β√γ|, with no cancellation. Not for zero.
template <int A, int R>
Rough rough_sum(const Exact<A>& alpha, const Radical<R>& root) noexcept {
  if (root.sign == Sign::zero) return alpha.rough();
  const Rough square = root.square.rough();
  const Rough second{std::sqrt(square.significand), square.exponent / 2};
  if (alpha.sign() == Sign::zero) return second;
  const Rough first = alpha.rough();
  const int exponent = std::max(first.exponent, second.exponent);
  const auto aligned = [exponent](const Rough& term) {
    return term.significand * power_of_two(std::max(term.exponent - exponent, -200));
  };
  const Rough sum{aligned(first) + aligned(second), exponent};
  return alpha.sign() == root.sign ? sum : (root.square - alpha * alpha).rough() / sum;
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
  for (std::int64_t step = 1; above - below > 1; step += std::min(step, infinity - step)) {
    probe = std::clamp(probe, below + 1, above - 1);
    const bool go_up = is_below(static_cast<Word>(probe));
    (go_up ? below : above) = probe;
    const std::int64_t stride = std::min(step, (above - below) / 2);
    probe += go_up ? stride : -stride;
  }
  return static_cast<Word>(above);
}

/// The nearest double to (`alpha` + `root`) / `delta`, for `delta` > 0. A tie goes to the even one.
template <int A, int R, int D>
double round_surd(const Exact<A>& alpha, const Radical<R>& root, const Exact<D>& delta) noexcept {
  const Sign sign = sign_of_sum(alpha, root);
  if (sign == Sign::zero) return 0;
  const bool negative = sign == Sign::negative;
  const Word magnitude = first_not_below(rough_sum(alpha, root) / delta.rough(), [&](Word bits) {
    const Exact<1> midpoint = Exact<1>::midpoint_above(bits, negative);
    const Sign beyond = sign_of_sum(alpha - midpoint * delta, root);
    return beyond == Sign::zero ? bits % 2 == 1 : beyond == sign;
  });
  return from_bits(magnitude | (negative && magnitude != 0 ? sign_bit : 0));
}

template <int A, int D>
double round_ratio(const Exact<A>& alpha, const Exact<D>& delta) noexcept {
  return round_surd(alpha, Radical<1>{Sign::zero, Exact<1>(0)}, delta);
}

}  // namespace segcircle::detail
