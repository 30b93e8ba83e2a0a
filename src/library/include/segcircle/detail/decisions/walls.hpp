// A mover against a wall, as four sweeps and a crossing: see "Walls" in docs/error-analysis.md.
#pragma once

#include <algorithm>

#include "segcircle/detail/decisions/close_calls.hpp"
#include "segcircle/detail/formulas/wall_predicates.hpp"
#include "segcircle/detail/queries/impacts.hpp"

namespace segcircle::detail {

/// The mover against the round cap at one end of the axis.
template <class Point>
SEGCIRCLE_INLINE Sweep<Point> against_cap(const Sweep<Point>& wall, const Point& end) noexcept {
  return {wall.start, wall.end, end, end, wall.radius, wall.other_radius};
}

/// The axis as a path, against the mover held still at `place`.
template <class Point>
SEGCIRCLE_INLINE Sweep<Point> axis_against(const Sweep<Point>& wall, const Point& place) noexcept {
  return {wall.other_start, wall.other_end, place, place, wall.other_radius, wall.radius};
}

/// Two segments that do not cross are nearest at an end of one of them.
template <class Point>
Contact contact_with_wall(const Sweep<Point>& wall) noexcept {
  const Contact at_ends = larger(
      larger(contact_of(against_cap(wall, wall.other_start)),
             contact_of(against_cap(wall, wall.other_end))),
      larger(contact_of(axis_against(wall, wall.start)), contact_of(axis_against(wall, wall.end))));
  const Contact if_crossing = has_no_reach(wall) ? Contact::touch : Contact::overlap;
  // Whether they cross is a coin toss, so it is not branched on.
  const int crosses = climb<PathsCross>(wall) == Sign::positive ? 1 : 0;
  return larger(at_ends, static_cast<Contact>(crosses * static_cast<int>(if_crossing)));
}

template <class Point>
bool ray_meets_wall(const Sweep<Point>& ray) noexcept {
  if (find_problem(ray) != Problem::none) return false;
  const auto meets_cap = [&](const Point& end) {
    return meets(Shot<Point>{ray.start, ray.end, end, ray.other_radius, true});
  };
  return meets_cap(ray.other_start) || meets_cap(ray.other_end) ||
         meets(axis_against(ray, ray.start)) || decide<RayCrosses>(ray) == Sign::positive;
}

template <class Point>
Relation relation_with_wall(const Sweep<Point>& wall) noexcept {
  const Contact contact = contact_with<Target::wall>(wall);
  if (!is_meeting(contact)) return relation_of(contact, Side::outside, Side::outside);
  return relation_of(contact, side_in(contact_of(axis_against(wall, wall.start))),
                     side_in(contact_of(axis_against(wall, wall.end))));
}

}  // namespace segcircle::detail
