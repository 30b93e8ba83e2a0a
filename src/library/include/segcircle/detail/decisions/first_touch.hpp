// What a mover touches first, and how, for a sweep that meets its target.
#pragma once

#include <utility>

#include "segcircle/detail/decisions/walls.hpp"

namespace segcircle::detail {

template <class Point>
struct FirstTouch {
  /// Against a ball, which may be a wall's cap; or against a side, with the mover on the left.
  Sweep<Point> sweep;
  bool is_side;
  Side start;
  bool has_normal;
  bool is_approaching;
};

/// Whether the sweep's start moves toward the ball or the side.
template <class Point>
SEGCIRCLE_INLINE bool sets_off_inward(const Sweep<Point>& sweep, bool is_side) noexcept {
  if constexpr (dimension_of<Point> == 2) {
    if (is_side) return decide<Descent>(sweep) == Sign::positive;
  }
  return decide<Heading>(sweep) == Sign::positive;
}

/// `contact` may be less than the true one.
template <class Point>
SEGCIRCLE_INLINE FirstTouch<Point> touch_on_ball(const Sweep<Point>& sweep, Contact contact,
                                                 Side start) noexcept {
  if (start != Side::outside) {
    return {sweep, false, start, !coincide(sweep.start, sweep.other_start),
            sets_off_inward(sweep, false)};
  }
  // A path that only touches may be a graze, or may end just as it arrives.
  return {sweep, false, start, !has_no_reach(sweep),
          contact == Contact::overlap || decide<Discriminant>(sweep) == Sign::positive};
}

template <class Point>
SEGCIRCLE_INLINE FirstTouch<Point> touch_on_wall(Sweep<Point> wall) noexcept {
  const Side start = side_in(contact_of(axis_against(wall, wall.start)));
  const Sign height = decide<Height>(wall);
  if (height == Sign::negative) std::swap(wall.other_start, wall.other_end);
  const Sweep<Point> from_start = axis_against(wall, wall.start);
  // From within r of the axis's line, only the nearest part can be touched first.
  const bool is_in_line =
      start != Side::outside || decide<Discriminant>(from_start) != Sign::negative;
  const Part part = is_in_line ? decide<NearestPart>(from_start) : decide<PartReached>(wall);
  if (part != Part::foot) {
    const Point cap = part == Part::start ? wall.other_start : wall.other_end;
    return touch_on_ball(against_cap(wall, cap), Contact::touch, start);
  }
  const bool has_normal = height != Sign::zero;
  return {wall, true, start, has_normal,
          start == Side::outside || (has_normal && sets_off_inward(wall, true))};
}

template <Target target, class Point>
SEGCIRCLE_INLINE FirstTouch<Point> first_touch(const Sweep<Point>& sweep,
                                               Contact contact) noexcept {
  if constexpr (target == Target::wall) {
    return touch_on_wall(sweep);
  } else {
    return touch_on_ball(sweep, contact, side_of_start(sweep));
  }
}

}  // namespace segcircle::detail
