// Each stage by itself. The benchmark counts which one decides, and the tests check them all.
#pragma once

#include <algorithm>
#include <array>

#include "segcircle/detail/decisions/first_filter.hpp"
#include "segcircle/detail/decisions/stages.hpp"
#include "segcircle/detail/formulas/predicates.hpp"

namespace segcircle::bench {

enum Stage : std::size_t { first_filter, second_filter, grid, interval, exact };

inline constexpr std::array stage_names{"First filter", "Second filter", "Grid", "Interval",
                                        "Exact"};

/// What each stage makes of a valid query. The first filter knows only the margin.
template <class Predicate = detail::Margin, class Query>
auto answers_of_stages(const Query& query) {
  using Answer = detail::AnswerOf<Predicate, Query>;
  Answer first = Answer::undecided;
  if constexpr (std::is_same_v<Predicate, detail::Margin>) {
    const detail::Guess guess = detail::guess_path(query.in(detail::AsFenced()));
    if (guess.is_certain) first = guess.is_negative ? Answer::negative : Answer::positive;
  }
  const detail::FencedPair scale = detail::scale_of(query);
  return std::array{first, detail::second_filter<Predicate>(query, scale),
                    detail::grid_stage<Predicate>(query, scale),
                    detail::interval_stage<Predicate>(query),
                    detail::exact_stage<Predicate>(query)};
}

template <class Answer>
Stage deciding_stage(const std::array<Answer, 5>& answers) {
  const auto decides = [](Answer answer) { return answer != Answer::undecided; };
  return static_cast<Stage>(std::ranges::find_if(answers, decides) - answers.begin());
}

}  // namespace segcircle::bench
