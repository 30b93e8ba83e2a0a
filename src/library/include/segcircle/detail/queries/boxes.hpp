// Bounding boxes. Doubles are compared by their bits, for any mode.
#pragma once

#include "segcircle/detail/constructions/construct.hpp"
#include "segcircle/detail/queries/compiled.hpp"

namespace segcircle::detail {

template <class Point>
typename WorldOf<Point>::Box box_around(const Shot<Point>& shot) noexcept {
  const double infinity = from_bits(infinity_bits);
  if (find_problem(shot) != Problem::none)
    return {repeated<Point>(infinity), repeated<Point>(negated(infinity))};
  // One coordinate of the box's upper corner. The lower one is the same, in a mirror.
  const auto highest = [&](double start, double aim) {
    if (!shot.has_end()) return rank_of(aim) > 0 ? infinity : as_result(start);
    return sum_rounded_up(rank_of(start) > rank_of(aim) ? start : aim, shot.radius);
  };
  const auto lowest = [&](double start, double aim) {
    return negated(highest(negated(start), negated(aim)));
  };
  return {each_axis<Point>(lowest, shot.start, shot.aim),
          each_axis<Point>(highest, shot.start, shot.aim)};
}

}  // namespace segcircle::detail
