// Runs a formula of formulas/meeting.hpp.
#pragma once

#include "segcircle/detail/constructions/construct.hpp"
#include "segcircle/detail/formulas/meeting.hpp"

namespace segcircle::detail {

/// With zeros where a formula may write nothing. For `{}`, g++ would use a slow string instruction.
template <class Point>
SEGCIRCLE_INLINE void zero_the_vectors(Meeting<Point>& meeting) noexcept {
  meeting.normal = meeting.reflected = meeting.mirrored_end = meeting.touch = {};
}

/// A bounce often leaves a coordinate of the motion as it is, or only flips it. That coordinate is
/// a difference of inputs, which is too often a midpoint between doubles to leave to the exact
/// stage. The estimate gives a zero in the normal only where the true one has it.
template <class Query>
void fill_in_plain_reflections(const Query& query, Meeting<PointOf<Query>>& meeting) noexcept {
  using Point = PointOf<Query>;
  int zeros = 0;
  for (const double each : coordinates_of(meeting.normal)) zeros += int{is_zero(each)};
  if (zeros == 0) return;
  const bool only_flips = zeros == dimension_of<Point> - 1 && is_target_still(query);
  const auto reflect = [only_flips](double normal, double motion, double estimate) {
    if (is_zero(normal)) return motion;
    return only_flips ? negated(motion) : estimate;
  };
  meeting.reflected =
      each_axis<Point>(reflect, meeting.normal, rounded_direction(query), meeting.reflected);
}

template <class Formula, class Query>
SEGCIRCLE_NOINLINE void complete_meeting(Formula formula, const Query& query,
                                         Meeting<PointOf<Query>>& meeting) noexcept {
  if (formula.wanted.reflected && any_unknown(meeting.reflected))
    fill_in_plain_reflections(query, meeting);
  if (!formula.wanted.always_t && !is_finite(meeting.t)) meeting.t = -1;
  if (any_unknown(meeting)) complete(formula, query, meeting);
}

template <class Formula, class Query>
SEGCIRCLE_INLINE Meeting<PointOf<Query>> construct_meeting(Formula formula,
                                                           const Query& query) noexcept {
  Meeting<PointOf<Query>> meeting;
  zero_the_vectors(meeting);
  if (!estimate(formula, query, meeting)) complete_meeting(formula, query, meeting);
  return meeting;
}

}  // namespace segcircle::detail
