// The stages after the first filter, and the function that climbs them. Each stage runs a predicate
// in its own kind of number, and is right or `undecided`: see "After the first filter" in
// docs/derivation.md. `largest` is the query's `largest_input`, and is finite.
#pragma once

#include <cstdint>

#include "segcircle/detail/arithmetic/bounded.hpp"
#include "segcircle/detail/arithmetic/exact.hpp"
#include "segcircle/detail/arithmetic/fixed.hpp"
#include "segcircle/detail/arithmetic/interval.hpp"
#include "segcircle/detail/decisions/validity.hpp"

namespace segcircle::detail {

template <class Predicate, class Query>
using AnswerOf = decltype(Predicate::of(std::declval<Query>().in(AsExact())));

struct AsBounded {
  SEGCIRCLE_INLINE BoundedInput operator()(double input) const noexcept { return {Fenced(input)}; }
};

/// Decides what is clear in doubles, as a small circle far away is.
template <class Predicate, class Query>
SEGCIRCLE_INLINE AnswerOf<Predicate, Query> second_filter(const Query& query,
                                                          Word largest) noexcept {
  if (largest >= bits_of(power_of_two(bounded_input_bits)) || !has_full_precision()) {
    return AnswerOf<Predicate, Query>::undecided;
  }
  return Predicate::of(query.in(AsBounded()));
}

/// Inputs as whole numbers of steps, each below 2^`Bits`.
template <int Bits>
struct OnGrid {
  Fenced step, steps_in_one;
  Word lost = 0;

  SEGCIRCLE_INLINE Fixed<Bits> operator()(double input) noexcept {
    const auto steps = static_cast<std::int64_t>((Fenced(input) * steps_in_one).value());
    // The way back is exact in every mode, so it shows whether the way here was.
    lost |= bits_of((Fenced(static_cast<double>(steps)) * step).value()) ^ bits_of(input);
    return {{static_cast<Word>(steps)}};
  }
};

/// Decides whenever the inputs lie on one grid, ties included, unless its step is subnormal.
template <class Predicate, class Query>
SEGCIRCLE_INLINE AnswerOf<Predicate, Query> grid_stage(const Query& query, Word largest) noexcept {
  // Any width is right. This is the widest that keeps d in one word, and L in two.
  constexpr int bits = word_bits - dimension_of<decltype(query.start)> - int{is_sweep<Query>};
  const int step = parts_of_bits(largest).exponent + 53 - bits;
  if (step < -1022) return AnswerOf<Predicate, Query>::undecided;
  OnGrid<bits> grid{Fenced(power_of_two(step)), Fenced(power_of_two(-step))};
  const auto in = query.in(grid);
  if ((grid.lost & ~sign_bit) != 0) return AnswerOf<Predicate, Query>::undecided;
  return Predicate::of(in);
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

/// `undecided` only for input that is not finite.
template <class Predicate, class Query>
SEGCIRCLE_NOINLINE AnswerOf<Predicate, Query> decide(const Query& query) noexcept {
  constexpr auto undecided = AnswerOf<Predicate, Query>::undecided;
  const Word largest = largest_input(query);
  if (largest >= infinity_bits) return undecided;
  auto answer = second_filter<Predicate>(query, largest);
  if (answer == undecided) answer = grid_stage<Predicate>(query, largest);
  if (answer == undecided) answer = interval_stage<Predicate>(query);
  if (answer == undecided) answer = exact_stage<Predicate>(query);
  return answer;
}

}  // namespace segcircle::detail
