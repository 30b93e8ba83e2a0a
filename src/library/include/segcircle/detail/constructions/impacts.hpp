// The numbers of an impact, and the rest of the way after it.
#pragma once

#include <algorithm>
#include <optional>

#include "segcircle/detail/constructions/bounces.hpp"
#include "segcircle/detail/decisions/first_touch.hpp"

namespace segcircle::detail {

template <class Point>
SEGCIRCLE_INLINE Meeting<Point> meeting_on_side(const FirstTouch<Point>& touch,
                                                Wanted wanted) noexcept {
  // Along an axis the mirror only flips a sign, and d is too often a midpoint between doubles to
  // leave to the exact stage.
  const Sweep<Point>& wall = touch.sweep;
  const bool is_level = rank_of(wall.other_start.y) == rank_of(wall.other_end.y);
  const bool is_upright = rank_of(wall.other_start.x) == rank_of(wall.other_end.x);
  const bool only_flips = wanted == Wanted::reflection && (is_level || is_upright);
  if (only_flips) wanted = Wanted::normal;
  Meeting<Point> meeting;
  clear_the_optional(meeting);
  if (touch.start == Side::outside) {
    construct(AtSide<false>{wanted}, wall, meeting);
  } else {
    construct(AtSide<true>{wanted}, wall, meeting);
  }
  if (only_flips) {
    const Point d = rounded_direction(wall);
    meeting.reflected = is_level ? Point{d.x, negated(d.y)} : Point{negated(d.x), d.y};
  }
  return meeting;
}

template <class Point>
SEGCIRCLE_NOINLINE Meeting<Point> meeting_of(const FirstTouch<Point>& touch,
                                             Wanted wanted) noexcept {
  const Point start = touch.sweep.start;
  if (touch.start != Side::outside && !touch.has_normal) {
    return {0, as_result(start), {}, {}, {}, as_result(start)};
  }
  if constexpr (dimension_of<Point> == 2) {
    if (touch.is_side) return meeting_on_side(touch, wanted);
  }
  if (touch.start == Side::outside) return meeting_at(touch.sweep, Root::entry, wanted);
  Meeting<Point> meeting = construct(AtStart{wanted}, touch.sweep);
  meeting.t = 0;
  meeting.place = as_result(start);
  return meeting;
}

template <Target target, class Impact, class Point>
std::optional<Impact> impact_within(const Sweep<Point>& sweep, Contact contact) noexcept {
  using Vector = decltype(Impact::normal);
  const FirstTouch<Point> touch = first_touch<target>(sweep, contact);
  const Meeting<Point> meeting =
      meeting_of(touch, touch.is_approaching ? Wanted::reflection : Wanted::normal);
  return Impact{meeting.t,
                meeting.place,
                meeting.touch,
                as<Vector>(meeting.normal),
                as<Vector>(touch.is_approaching ? meeting.reflected : rounded_direction(sweep)),
                touch.is_approaching,
                touch.start == Side::inside};
}

/// Its ulp is 2^`shift` times that of the largest of `floor` and the coordinates, or nearly.
template <class Point>
double coarser(const Point& point, double floor, int shift) noexcept {
  Word largest = larger(magnitude_bits(floor), Word{1} << 52);
  each_axis<Point>(
      [&](double value) {
        largest = larger(largest, magnitude_bits(value));
        return value;
      },
      point);
  return from_bits(smaller(largest + (static_cast<Word>(shift) << 52), infinity_bits - 1));
}

/// `place` moved back toward `start`, where the way was clear of everything: by two ulps along the
/// axis of most motion, and by one or two along any other that has some.
template <class Point>
Point stepped_back(const Point& place, const Point& start, double floor) noexcept {
  const double size = coarser(place, floor, 0);
  const auto motion = each_axis<Point>(rounded_difference, place, start);
  const Word half_the_most = magnitude_bits(coarser(motion, 0, 0)) - (Word{1} << 52);
  const Point once = toward(place, start, size);
  const auto pick = [&](double along, double one_step, double two_steps) {
    return magnitude_bits(along) > half_the_most ? two_steps : one_step;
  };
  return each_axis<Point>(pick, motion, once, toward(once, start, size));
}

/// See "Bounces" in docs/error-analysis.md: a wall is convex too.
template <Target target, class Point>
std::optional<Sweep<Point>> rebound_within(const Sweep<Point>& sweep, Contact contact) noexcept {
  FirstTouch<Point> touch = first_touch<target>(sweep, contact);
  if (!touch.is_approaching) return std::nullopt;
  const Meeting<Point> meeting = meeting_of(touch, Wanted::mirrored_end);
  const double floor =
      from_bits(larger(magnitude_bits(sweep.radius), magnitude_bits(sweep.other_radius)));
  const auto stepped_out = [&](const Point& point) {
    return outward(point, meeting.normal, coarser(point, floor, 0));
  };
  const auto comes_back = [&](const Sweep<Point>& rest) {
    if (touch.start == Side::outside) return is_meeting(contact_with<target>(rest));
    touch.sweep.end = rest.end;
    return sets_off_inward(touch.sweep, touch.is_side);
  };
  const auto rest_from = [&](const Point& start) {
    Sweep<Point> rest = sweep;
    rest.start = start;
    rest.end = meeting.mirrored_end;
    // Rounding could keep a rest of a few ulps rattling in a corner for ever, so those only shrink.
    const bool is_short = coincide(toward(rest.end, start, coarser(start, floor, 12)), start);
    if (is_short) rest.end = toward(rest.end, start, coarser(start, floor, 2));
    // It may also have turned a graze inward, or left the end inside.
    if (comes_back(rest)) rest.end = is_short ? start : stepped_out(rest.end);
    return rest;
  };
  if (touch.start != Side::outside) return rest_from(meeting.place);
  // In a corner, a step along this wall's normal would stay on the other wall. A step back leaves
  // both, but at a graze it may not clear this one.
  const Point back = stepped_back(meeting.place, sweep.start, floor);
  const Sweep<Point> rest = rest_from(back);
  return comes_back(rest) ? rest_from(stepped_out(meeting.place)) : rest;
}

}  // namespace segcircle::detail
