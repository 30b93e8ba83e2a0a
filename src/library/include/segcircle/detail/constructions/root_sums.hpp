// Rounds (√a + √b + √c) / δ − r, where each root may have either sign. As in construct.hpp, an
// estimate comes first, and exact numbers settle what it cannot.
#pragma once

#include <array>
#include <optional>

#include "segcircle/detail/constructions/construct.hpp"

namespace segcircle::detail {

template <class Delta, class Number, class... Squares>
SEGCIRCLE_INLINE bool round_roots(Estimating& round, double& out, const Delta& delta,
                                  const Number& r, const Radical<Squares>&... terms) noexcept {
  const auto can_take = [](const auto& term) {
    return term.sign == Sign::zero || (term.sign != Sign::undecided && has_root(term.square));
  };
  if (!has_reciprocal(delta) || !(can_take(terms) && ...)) return false;
  const auto root_of = [](const auto& term) {
    using Value = decltype(square_root(term.square, false));
    return term.sign == Sign::zero ? Value{}
                                   : square_root(term.square, term.sign == Sign::negative);
  };
  round(out, (root_of(terms) + ...) * reciprocal(delta) - r);
  return true;
}

/// (α + √a + √b + √c) / δ exactly, with δ > 0.
struct RootSum {
  using Square = Exact<10 * double_bits + 64>;

  Exact<5 * double_bits + 64> alpha;
  std::array<Radical<Square>, 3> roots;
  Exact<4 * double_bits + 64> delta;

  /// Of δ times its excess over `limit`.
  [[nodiscard]] Measure beyond(const Exact<double_bits>& limit) const noexcept {
    return measure(alpha - limit * delta, roots[0], roots[1], roots[2]);
  }
};

template <class Delta, class Number, class... Squares>
bool round_roots(std::optional<RootSum>& kept, double& /*out*/, const Delta& delta, const Number& r,
                 const Radical<Squares>&... terms) noexcept {
  using Square = RootSum::Square;
  kept.emplace(
      RootSum{-(r * delta),
              {{{terms.sign, terms.sign == Sign::zero ? Square() : Square(terms.square)}...}},
              delta});
  return true;
}

/// For input that is finite.
template <class Formula, class Query>
SEGCIRCLE_NOINLINE RootSum exact_roots(Formula formula, const Query& query) noexcept {
  std::optional<RootSum> kept;
  double unused = 0;
  formula(query.in(AsExact()), unused, kept);
  return kept.value_or(RootSum{});
}

template <class Formula, class Query>
SEGCIRCLE_NOINLINE double rounded_roots(Formula formula, const Query& query) noexcept {
  double out = 0;
  if (estimate(formula, query, out)) return out;
  const RootSum sum = exact_roots(formula, query);
  return nearest_double(sum.beyond({}), measure(sum.delta),
                        [&](const auto& midpoint) { return sum.beyond(midpoint).sign; });
}

}  // namespace segcircle::detail
