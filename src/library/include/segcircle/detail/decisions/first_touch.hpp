// What a mover touches first, and how, for a sweep that meets its target.
#pragma once

#include <array>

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
SEGCIRCLE_INLINE FirstTouch<Point> touch_on_wall(const Sweep<Point>& wall) noexcept {
  const Side start = side_in(contact_of(axis_against(wall, wall.start)));
  const Part part = decide<FirstPart>(wall);
  // Which end, and which side, are coin tosses.
  const std::array ends{wall.other_start, wall.other_end};
  if (part != Part::foot) {
    const Point cap = ends[part == Part::end];
    return touch_on_ball(against_cap(wall, cap), Contact::touch, start);
  }
  const Sign height = decide<Height>(wall);
  const bool is_right = height == Sign::negative;
  FirstTouch<Point> touch{
      {wall.start, wall.end, ends[is_right], ends[!is_right], wall.radius, wall.other_radius},
      true,
      start,
      height != Sign::zero,
      true};
  if (start != Side::outside)
    touch.is_approaching = touch.has_normal && sets_off_inward(touch.sweep, true);
  return touch;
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
