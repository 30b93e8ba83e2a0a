// Which of two hits or impacts comes first: see "Ordering hits" in docs/error-analysis.md.
#pragma once

#include "segcircle/detail/queries/casts.hpp"

namespace segcircle::detail {

/// For a cast that hits.
template <class Query>
SEGCIRCLE_NOINLINE Unrounded time_of_hit(const Query& query, StartInside start_inside) noexcept {
  const Outcome outcome = outcome_of(query, contact_of(query), side_of_start(query), start_inside);
  if (outcome.moment == Moment::start) return exact_value<5>(exact_of(0.0));
  return time_of(touch_of(query, outcome.moment));
}

template <class First, class Second>
Sign compare_times(const First& first, const Second& second, StartInside start_inside) noexcept {
  return compare(time_of_hit(first, start_inside), time_of_hit(second, start_inside));
}

}  // namespace segcircle::detail
