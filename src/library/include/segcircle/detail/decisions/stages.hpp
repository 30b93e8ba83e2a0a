// The stages after the first filter, and the function that climbs them. Each stage runs a predicate
// in its own kind of number, and is right or `undecided`: see "After the first filter" in
// docs/error-analysis.md. `scale` is the query's `scale_of`, and is finite.
#pragma once

#include <cstdint>
#include <type_traits>
#include <utility>

#include "segcircle/detail/arithmetic/bounded.hpp"
#include "segcircle/detail/arithmetic/exact.hpp"
#include "segcircle/detail/arithmetic/fixed.hpp"
#include "segcircle/detail/arithmetic/interval.hpp"
#include "segcircle/detail/decisions/validity.hpp"
#include "segcircle/detail/formulas/predicates.hpp"
#include "segcircle/detail/formulas/remembered.hpp"

namespace segcircle::detail {

template <class Predicate, class Query>
using AnswerOf = decltype(Predicate::of(std::declval<Query>().in(AsExact())));

struct AsBounded {
  SEGCIRCLE_INLINE BoundedInput operator()(double input) const noexcept { return {Fenced(input)}; }
};

/// Decides what is clear in doubles, as a small circle far away is.
template <class Predicate, class Query>
SEGCIRCLE_INLINE AnswerOf<Predicate, Query> second_filter(const Query& query,
                                                          FencedPair scale) noexcept {
  if (bits_of(scale.x()) >= bits_of(power_of_two(bounded_input_bits)) || !has_full_precision()) {
    return AnswerOf<Predicate, Query>::undecided;
  }
  return Predicate::of(remembered(query.in(AsBounded())));
}

/// A margin has been through the first filter, which is about as sharp unless the radius is small.
template <class Predicate, class Query>
SEGCIRCLE_INLINE bool may_gain(const Query& query, FencedPair scale) noexcept {
  return !std::is_same_v<Predicate, Margin> ||
         magnitude_bits(query.radius) + (Word{10} << 52) < bits_of(scale.x());
}

/// Inputs as whole numbers of steps, each below 2^`Bits`.
template <int Bits>
struct OnGrid {
  FencedPair steps_in_one;
  FencedPair coarse;  ///< 2⁵³ steps. Doubles just below it lie a step apart.
  FencedPair lost{};

  SEGCIRCLE_INLINE Pair<Fixed<Bits>> operator()(double x, double y) noexcept {
    const FencedPair input(x, y);
    // In every mode, this gives a whole number of steps, and leaves one as it was.
    lost = lost | (((absolute(input) - coarse) + coarse) ^ input);
    const FencedPair steps = input * steps_in_one;
    return {{{truncated(steps.x())}}, {{truncated(steps.y())}}};
  }
  SEGCIRCLE_INLINE Fixed<Bits> operator()(double input) noexcept { return (*this)(input, 0).x; }
};

template <class Predicate, int Bits, class Query>
SEGCIRCLE_INLINE AnswerOf<Predicate, Query> on_grid(const Query& query, FencedPair scale) noexcept {
  constexpr double widest = constant_power_of_two(Bits - 2);
  constexpr double coarsest = constant_power_of_two(54 - Bits);
  // Flipping the exponent's bits gives 2 / scale.
  const FencedPair inverse = scale.masked(~Word{0}, ~Word{0}, infinity_bits, infinity_bits);
  OnGrid<Bits> grid{inverse * FencedPair(widest), scale * FencedPair(coarsest)};
  auto in = query.in(grid);
  if (!is_zero((grid.lost | swapped(grid.lost)).x())) return AnswerOf<Predicate, Query>::undecided;
  return Predicate::of(in);
}

/// Whether its low 32 bits are zero, as a small integer's are.
SEGCIRCLE_INLINE bool has_short_mantissa(double value) noexcept {
  return bits_of(value) << 32 == 0;
}

/// Decides whenever the inputs lie on one grid, ties included, unless its step is subnormal.
template <class Predicate, class Query>
SEGCIRCLE_INLINE AnswerOf<Predicate, Query> grid_stage(const Query& query,
                                                       FencedPair scale) noexcept {
  // Any width is right. This is the widest that keeps d in one word, and L in two.
  constexpr int wide = word_bits - dimension_of<decltype(query.start)> - int{has_two_radii<Query>};
  // This one keeps all of a margin in one word, for ties in small integers.
  constexpr int narrow = wide - 48;
  const Word exponent = bits_of(scale.x());
  if (exponent < bits_of(power_of_two(wide - 1023))) return AnswerOf<Predicate, Query>::undecided;
  if constexpr (std::is_same_v<Predicate, Margin>) {
    if (has_short_mantissa(query.radius) && exponent < bits_of(power_of_two(960))) {
      const Sign sign = on_grid<Margin, narrow>(query, scale);
      if (sign != Sign::undecided) return sign;
    }
  }
  return on_grid<Predicate, wide>(query, scale);
}

struct AsInterval {
  SEGCIRCLE_INLINE Interval operator()(double input) const noexcept { return interval_of(input); }
};

/// Decides at any mixture of scales, unless the case is within a few parts in 2⁵⁶ of a tie.
template <class Predicate, class Query>
SEGCIRCLE_NOINLINE AnswerOf<Predicate, Query> interval_stage(const Query& query) noexcept {
  return Predicate::of(query.in(AsInterval()));
}

/// Always decides.
template <class Predicate, class Query>
SEGCIRCLE_NOINLINE AnswerOf<Predicate, Query> exact_stage(const Query& query) noexcept {
  return Predicate::of(query.in(AsExact()));
}

/// Climbs the stages until one is sure. It is `undecided` only for input that is not finite.
template <class Predicate, class Query>
SEGCIRCLE_INLINE AnswerOf<Predicate, Query> climb(const Query& query) noexcept {
  constexpr auto undecided = AnswerOf<Predicate, Query>::undecided;
  const FencedPair scale = scale_of(query);
  if (bits_of(scale.x()) == infinity_bits) return undecided;
  auto answer = undecided;
  if (may_gain<Predicate>(query, scale)) answer = second_filter<Predicate>(query, scale);
  if (answer == undecided) answer = grid_stage<Predicate>(query, scale);
  if (answer == undecided) answer = interval_stage<Predicate>(query);
  if (answer == undecided) answer = exact_stage<Predicate>(query);
  return answer;
}

template <class Predicate, class Query>
SEGCIRCLE_NOINLINE AnswerOf<Predicate, Query> decide(const Query& query) noexcept {
  return climb<Predicate>(query);
}

}  // namespace segcircle::detail
