// Signs, as a kind of number reports them.
#pragma once

#include <array>

#include "segcircle/detail/arithmetic/compiler.hpp"
#include "segcircle/detail/arithmetic/vectors.hpp"

namespace segcircle::detail {

enum class Sign { negative, zero, positive, undecided };

SEGCIRCLE_INLINE Sign opposite(Sign sign) noexcept {
  if (sign == Sign::zero || sign == Sign::undecided) return sign;
  return sign == Sign::positive ? Sign::negative : Sign::positive;
}

/// With no branch on which way either goes.
SEGCIRCLE_INLINE Sign product_of(Sign a, Sign b) noexcept {
  if (a == Sign::undecided || b == Sign::undecided) return Sign::undecided;
  return static_cast<Sign>((static_cast<int>(a) - 1) * (static_cast<int>(b) - 1) + 1);
}

/// A term β√γ, as its sign and its square.
template <class Number>
struct Radical {
  Sign sign;
  Number square;
};

/// For γ > 0.
template <class Beta, class Gamma>
SEGCIRCLE_INLINE auto radical(const Beta& beta, const Gamma& gamma) noexcept {
  return Radical<decltype(square(beta) * gamma)>{sign_of(beta), square(beta) * gamma};
}

/// The sign of α + β√γ. Where the terms may pull apart, the one with the larger square wins.
template <class Alpha, class Number>
SEGCIRCLE_INLINE Sign sign_of_sum(const Alpha& alpha, const Radical<Number>& root) noexcept {
  const Sign first = sign_of(alpha);
  // Long numbers save their squares where they can. For short ones, the branch would cost more.
  if (sizeof(Number) > 64 && (root.sign == first || root.sign == Sign::zero)) return first;
  const Sign excess = sign_of(root.square - square(alpha));
  if (excess == Sign::zero || excess == Sign::undecided) return root.sign == first ? first : excess;
  return std::array{first, root.sign}[excess == Sign::positive];
}

}  // namespace segcircle::detail
